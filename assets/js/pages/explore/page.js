/** The Explore page: the live canvas, and the controls that only this page has. */

import { addActions, addKeys } from "../../core/actions.js";
import { discardDrafts } from "../../core/fields.js";
import { outlierInView, samePlot } from "../../model/edits.js";
import { doc, onChange, read, set, state } from "../../model/store.js";
import { attachAxes } from "./axes.js";
import { attachCanvas } from "./canvas.js";
import { placeEditedNote } from "./edited.js";
import { Editor } from "./editor.js";
import { attachPointForm } from "./point-form.js";
import { attachPrediction } from "./prediction.js";
import { attachRows } from "./rows.js";
import { attachWorking } from "./working.js";

export const DIAGNOSTICS = ["residuals", "qq", "influence"];
export const PARTS = ["line", "numbers", ...DIAGNOSTICS];

/** A plot behind another tab is hidden too, so its key brings it out. @param {string} part */
function hideOrReveal(part) {
  const behind = DIAGNOSTICS.includes(part) && read("explore.tab") !== "plots";
  if (behind) set("explore.tab", "plots");
  set(`explore.${part}`, behind || !read(`explore.${part}`));
}

/** @param {import("../../core/live.js").Live} live */
export function attach(live) {
  const editor = new Editor(live);
  attachCanvas(editor);
  placeEditedNote(live);
  attachRows(editor);
  attachWorking(editor);
  attachPointForm(editor);
  attachAxes(editor);
  attachPrediction(live);

  // Text typed for one plot may mean something else on the next.
  let shown = state.doc;
  onChange(() => {
    if (shown && shown !== doc() && !samePlot(shown, doc())) discardDrafts(live.root);
    shown = state.doc;
  }, live.signal);

  const toggleOutlier = () =>
    outlierInView(editor.pair, editor.where) ? editor.removeOutlier() : editor.placeOutlier();

  addActions({
    "toggle-outlier": toggleOutlier,
    "place-outlier"(placement) {
      set("explore.placement", placement);
      return editor.placeOutlier();
    },
  });
  const reveals = PARTS.map((part, index) => [String(index + 1), () => hideOrReveal(part)]);
  addKeys({ o: toggleOutlier, ...Object.fromEntries(reveals) }, live.signal);
}
