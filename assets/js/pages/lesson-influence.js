/** Influence: Explore's live canvas, on the lesson's own points. */

import { forgetSteps } from "../core/store.js";
import { attachCanvas } from "../explore/canvas.js";
import { Editor } from "../explore/editor.js";
import { Lesson } from "../lessons/lesson.js";

/** @param {import("../core/live.js").Live} live */
export function attach(live) {
  const lesson = new Lesson(live);
  /** @param {Work} work @returns {Work} */
  const view = (work) => ({
    ...work,
    source: live.frame?.facts.source ?? work.source,
    pair: work.lessons.influence.pair,
    group: null,
  });
  attachCanvas(new Editor(live, `${lesson.path}.pair`, view));
  live.signal.addEventListener("abort", () => forgetSteps("lessons"));
}
