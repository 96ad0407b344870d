/** Presenting and answering a worksheet. Whoever does neither runs only this. */

import { addActions, inTurn } from "../../core/actions.js";
import { isEmbedded } from "../../core/dom.js";
import { addressed } from "../../shell/opening.js";
import { notePlace, placeInWorksheet } from "./place.js";

addActions({
  "present-worksheet": async (id) => (await import("./show.js")).present(id),
  "answer-worksheet": async (id) => (await import("./answering.js")).answer(id),
});

/** Call it once the page's own start is in the queue, so that the user's own work lies beneath the question. */
export function resumeAnswering() {
  const place = placeInWorksheet();
  if (!place || isEmbedded()) return;
  // An address that asks for something else is no reload.
  if (addressed()) return notePlace(null);
  inTurn(async () => (await import("./answering.js")).resume(place));
}
