/** Makes the plots of a region a live canvas: points to hover, select, add, drag and leave out. */

import { addActions } from "../../core/actions.js";
import { all, around } from "../../core/dom.js";
import { clearFocus, onChange, state } from "../../model/store.js";
import { plots } from "../../paint/plot.js";
import { echo } from "./echo.js";
import { hasRow, samePlot, UNEDITED } from "../../model/edits.js";
import { listenToKeys } from "./keys.js";
import { listenToPointer } from "./pointer.js";

/** A screen reader should hear where a drag ends, not every step of it. */
const SETTLED_MS = 400;

/** @param {import("./editor.js").Editor} editor */
export function attachCanvas(editor) {
  const { live } = editor;
  const scatter = plots.get("scatter");
  if (!scatter) return;
  for (const { id } of all(".plot", live.root)) {
    const plot = plots.get(id);
    if (plot) listenToPointer(editor, plot, plot === scatter);
  }
  listenToKeys(editor, scatter);
  live.root.addEventListener(
    "pointerdown",
    (event) => around(event, ".plot") && !editor.acceptsEdits() && event.stopPropagation(),
    { capture: true, signal: live.signal },
  );

  live.adjust = (id, figure) => {
    if (id !== "scatter" || !live.answered || !state.doc) return figure;
    const [answered, current] = [editor.view(live.answered), editor.view(state.doc)];
    return samePlot(answered, current) ? echo(figure, answered.pair, current) : figure;
  };
  onChange(() => {
    // Undo can take away the selected row, and L or Delete may come before the next frame.
    if (editor.selected !== null && !hasRow(editor.doc, editor.selected)) editor.select(null);
    live.paint();
    // The next press may come before the next paint, and must find the points where they now are.
    if (live.frame) scatter.traces = live.adjust("scatter", live.frame.plots.scatter).data;
  }, live.signal);

  const [announcer] = all(".announcer", live.root);
  let speaking = 0;
  live.listeners.push(({ facts }) => {
    clearTimeout(speaking);
    // The last words may be out of date, or give away what has just been hidden.
    if (announcer.textContent && announcer.textContent !== facts.spoken) announcer.textContent = "";
    speaking = setTimeout(() => {
      if (announcer.textContent !== facts.spoken) announcer.textContent = facts.spoken;
    }, SETTLED_MS);
    // A filter or a scale can hide the selected row, and Delete must not then act on a row that is not shown.
    if (facts.lost_row && facts.lost_row === editor.selected && live.answered === state.doc)
      editor.select(null);
  });
  live.signal.addEventListener("abort", clearFocus);

  addActions({
    "delete-point": () => editor.deleteSelected(),
    "leave-out-point": () => editor.leaveOutSelected(),
    "leave-out-flagged": () => editor.leaveOutFlagged(),
    "put-back": () => editor.putBack(),
    reset: () =>
      editor.change({ ...editor.pair, ...UNEDITED, x_axis: null, y_axis: null }, "resetting the points"),
  });
}
