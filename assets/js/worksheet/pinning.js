/** Adds what is on screen to the worksheet, or puts it in place of a pin's view. */

import { inTurn } from "../core/actions.js";
import { currentPage } from "../core/dom.js";
import { ask } from "../core/engine.js";
import { dismiss, notify, say } from "../core/notices.js";
import { doc, onChange } from "../model/store.js";
import { sample } from "../shell/opening.js";
import { dataOf } from "./files.js";
import { askedIn, pinOf, withPinChanged } from "./sheet.js";
import { binder } from "./state.js";
import { lastView, openView } from "./views.js";

const NOTICE_MS = 5000;
let noticeTimer = 0;

/** A lesson that does not show the user's file must not take it along to a class. @returns {Promise<View>} */
async function viewToPin() {
  const { page, document: whole } = lastView();
  // Edits to other columns are not on screen, and may be the solution to a later question.
  const document = { ...whole, shelf: [], set_aside: [] };
  const view = { page, document };
  if (!page.startsWith("lessons/") || document.source.kind !== "file") return view;
  if ((await ask("command/thumbnail", { doc: document, args: { page } })).uses_data) return view;
  return { page, document: { ...(await sample()).document, lessons: document.lessons } };
}

/** @param {(sheet: Sheet) => Sheet} changed @param {string} words */
async function changeViews(changed, words) {
  binder.refresh();
  await dataOf(changed(binder.sheet));
  binder.change(changed, words);
}

/** @param {string} id */
export const numberOf = (id) => binder.sheet.pins.findIndex((pin) => pin.id === id) + 1;

/** Say what was done. Only the worksheet's own page has Undo for it. @param {string} text */
function announce(text) {
  if (currentPage() === "worksheet") return say(text);
  const step = binder.nextStep("undo");
  const run = () => inTurn(() => step === binder.nextStep("undo") && binder.travel("undo"));
  dismiss("pinned");
  notify("pinned", text, "note", { label: "Undo", run });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => dismiss("pinned"), NOTICE_MS);
}

addEventListener("popstate", () => dismiss("pinned"));

export async function pinScreen() {
  const pin = pinOf(await viewToPin());
  binder.leaveHandIn();
  await changeViews(
    (sheet) => ({ ...sheet, pins: sheet.pins.toSpliced(askedIn(sheet).length, 0, pin) }),
    "pinning a view",
  );
  const title = binder.sheet.title.trim();
  announce(`Pinned as number ${numberOf(pin.id)} of ${title ? `“${title}”` : "your worksheet"}.`);
}

/** @param {string} id */
export async function updatePin(id) {
  const [view, number] = [await viewToPin(), numberOf(id)];
  if (!number) throw new Error("That pin is no longer in the worksheet.");
  await changeViews((sheet) => withPinChanged(sheet, id, { view, draft: null }), `updating pin ${number}`);
  announce(`Pin ${number} now has this view.`);
}

/** Work on a pin's view. For as long as that is on screen, a notice offers to update the pin. @param {Pin} pin */
export async function openPin({ id, view }) {
  const number = numberOf(id);
  await openView(view, `opening pin ${number}`);
  const offer = { label: "Update the pin", run: () => inTurn(() => updatePin(id)) };
  notify("open-pin", `This is a copy of pin ${number}.`, "note", offer);
  const [{ source }, over] = [doc(), new AbortController()];
  over.signal.onabort = () => dismiss("open-pin");
  onChange(
    () => doc().source.hash + doc().source.name === source.hash + source.name || over.abort(),
    over.signal,
  );
  addEventListener("popstate", () => over.abort(), { signal: over.signal });
}
