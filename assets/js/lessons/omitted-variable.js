/** Omitted variable: which of the user's columns to hold fixed, and taking the model to Explore. */

import { addActions } from "../core/actions.js";
import { go } from "../core/dom.js";
import { ask } from "../core/engine.js";
import { doc } from "../model/store.js";
import { adopt, documentFor } from "../opening/open.js";
import { Lesson } from "./lesson.js";

/** The data and the model change together, so that one Undo brings back what was there. */
async function openInExplore() {
  const { source, csv, change } = await ask("command/omitted-variable-opening");
  const data = source ? await documentFor({ source }, csv && new Blob([csv])) : doc();
  const changed = await ask("command/change-model", { doc: data, args: change });
  // A source of its own gives it a record of its own, so the last model stays under Earlier work.
  const opened = { ...data, ...changed, source: { ...data.source } };
  adopt(opened, source ? undefined : `holding ${change.hold} fixed`);
  go("");
}

/** @param {import("../core/live.js").Live} live */
export function attach(live) {
  const lesson = new Lesson(live);
  addActions({
    // Not a plain setting: the saved column may be another table's, and the picker shows the one in use.
    "lesson-column": (column) => lesson.change({ column }, `holding ${column} fixed`),
    "lesson-open": openInExplore,
  });
}
