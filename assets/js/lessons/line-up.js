/** Line-up: picking a plot, asking afresh for each fault, and taking the generated data to Explore. */

import { addActions } from "../core/actions.js";
import { go } from "../core/dom.js";
import { ask } from "../core/engine.js";
import { set } from "../model/store.js";
import { openFile } from "../opening/open.js";
import { Lesson } from "./lesson.js";

/** @param {import("../core/live.js").Live} live */
export function attach(live) {
  const lesson = new Lesson(live);
  live.listeners.push(() => {
    // The data has changed on Explore since the pick.
    if (lesson.options.dealt !== live.frame?.facts.outdated) return;
    set(lesson.path, { ...lesson.options, revealed: false, pick: null, dealt: null });
  });
  addActions({
    "lesson-pick": (pick) =>
      lesson.options.revealed ||
      lesson.change({ pick, revealed: true, dealt: live.frame?.facts.deal ?? null }, `picking plot ${pick}`),
    "lesson-fault": (fault) => lesson.change({ fault, revealed: false, pick: null }, "changing “Fault”"),
    async "lesson-open"() {
      await openFile(new File([await ask("command/line-up-csv")], "Line-up (simulated).csv"));
      go("");
    },
  });
}
