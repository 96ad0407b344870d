/**
 * The view alone, for a frame in a course's page or slides. It never touches the visitor's autosave. Its own
 * edits last as long as the tab, under its address, since the frames of one page share a tab's storage.
 */

import { isEmbedded } from "../core/dom.js";
import { launch } from "../core/launch.js";
import { onChange, state } from "../model/store.js";
import { adopt, show, whileOpening } from "../opening/open.js";
import { headerOf, openRecord } from "../saving/format.js";
import { thisTab } from "../saving/records.js";
import { addressed, addressedModel, launched, patiently, sample } from "./opening.js";

const PAUSE_MS = 250;

document.documentElement.classList.toggle("embedded", isEmbedded());

/** No file is stored, so edits to any file but the address's own cannot come back. @param {string} id @param {Doc} opened */
async function edited(id, opened) {
  const text = thisTab.get(id);
  const header = text && JSON.parse(text);
  if (!text || (header.source.kind === "file" && header.source.hash !== opened.source.hash)) return undefined;
  return whileOpening("your edits", (signal) => openRecord({ id, text, header }, signal));
}

/** @param {string} id */
function keepEdits(id) {
  let [written, timer] = [state.doc, 0];
  function write() {
    if (!state.doc || state.doc === written) return;
    written = state.doc;
    try {
      thisTab.put(id, headerOf(written));
    } catch {
      // Browsers often deny a frame any storage. A reload then gives the view as its author set it.
    }
  }
  onChange(() => {
    clearTimeout(timer);
    timer = setTimeout(write, PAUSE_MS);
  });
  addEventListener("pagehide", write);
}

export async function startEmbedded() {
  const id = `embed:${location.search}${location.hash}`;
  const remodel = addressedModel();
  const data = addressed() ?? (launch.opens ? launched : sample);
  const opened = await patiently(async () => (remodel ? remodel((await data()).document) : data()), "error");
  // Other data under the author's words would mislead, so a bad address shows only its fault.
  if (!opened) return;
  if ("worksheet" in opened)
    throw new Error("A worksheet cannot be embedded. Open its address without “embed”.");
  const kept = await patiently(() => edited(id, opened.document), "error");
  if (!kept) show(opened);
  else {
    // So that Undo goes back to the view as its author set it.
    state.doc = opened.document;
    adopt(kept.document, "your earlier edits", "");
  }
  keepEdits(id);
}
