/** Sampling: draws add to the pile until it is full, and then start a new one. */

import { addActions } from "../core/actions.js";
import { Lesson } from "./lesson.js";

/** @param {import("../core/live.js").Live} live */
export function attach(live) {
  const lesson = new Lesson(live);
  addActions({
    async "lesson-draw"({ more, few, most }) {
      const { draws, revealed } = lesson.options;
      const room = revealed ? most : few;
      // A full pile is the answer, so asking for one is the reveal.
      if (more > room) await lesson.step("next");
      else if (draws < room) lesson.change({ draws: Math.min(draws + more, room) }, "drawing more");
      else lesson.reseed({ draws: more });
    },
  });
}
