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
    const { options, path } = lesson;
    if (!live.frame || !options.revealed) return;
    const { facts, flags } = live.frame;
    // The data has changed on Explore since the reveal.
    if (options.dealt === facts.outdated) set(path, { ...options, revealed: false, pick: null, dealt: null });
    // A reveal with no pick has yet to note which plots it was for.
    else if (options.dealt === null && facts.deal && flags.includes(`step-${options.step}`)) {
      set(`${path}.dealt`, facts.deal);
    }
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
