/** Fit a line: handles on the line and on the parabola, and the best sum so far. */

import { Lesson } from "./lesson.js";
import { listenToSteering } from "./steer.js";
import { set } from "../model/store.js";
import { plots } from "../paint/plot.js";

/** @param {import("../core/live.js").Live} live */
export function attach(live) {
  const lesson = new Lesson(live);
  for (const id of ["line", "parabola"]) {
    const plot = plots.get(id);
    if (plot) listenToSteering(plot, (change, gesture) => lesson.change(change, "moving the line", gesture));
  }
  live.listeners.push(({ facts: { best } }) => {
    const record = lesson.options.best;
    // A frame can have been asked for before the newest record was set.
    if (best && (best.start !== record?.start || best.sum < record.sum)) set(`${lesson.path}.best`, best);
  });
}
