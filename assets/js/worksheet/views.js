/** Takes a view from the screen, and puts one on it. */

import { currentPage, go } from "../core/dom.js";
import { launch } from "../core/launch.js";
import { clearFocus, doc, replaceWork, set, state } from "../model/store.js";
import { adopt, whileOpening } from "../opening/open.js";
import { autosave, keeper, tryToStore } from "../saving/autosave.js";
import { headerOf, openRecord } from "../saving/format.js";
import { removeRecord } from "../saving/records.js";
import { setsAside } from "../saving/work.js";

/** @type {import("../model/store.js").Work | null} The user's own work, while a pin has the screen. */
let putBy = null;
/** @type {Doc | null} The last view that was opened, as it was then. */
let opened = null;

/** @param {string} page */
export const isPinnable = (page) => /^(|matrix|lessons\/.+)$/.test(page);

export const canPin = () => Boolean(state.doc) && isPinnable(currentPage());

let lastPage = "";
const notePage = () => void (!putBy && isPinnable(currentPage()) && (lastPage = currentPage()));
notePage();
addEventListener("popstate", notePage);

/** What is on screen or, on a page that cannot be pinned, what last was. */
export const lastView = () => viewOnScreen(lastPage);

/** @param {string} [page] @returns {View} */
export const viewOnScreen = (page = currentPage()) => ({ page, document: doc() });

/** Checked by Python, and with any defaults that are newer than the pin. @param {View} view */
export async function restored({ document }) {
  const record = { id: "", text: headerOf(document), header: { ...document, saved: 0, page: "" } };
  return (await whileOpening("the pinned view", (signal) => openRecord(record, signal))).document;
}

/** @param {string} page */
function turnTo(page) {
  clearFocus();
  set("screen.first_row", 0);
  if (page !== currentPage()) go(page);
}

/**
 * Lend the screen to a view, with an undo history of its own. The autosave passes over whatever is done to it.
 * @param {View} view Its document is as `restored` gives it.
 */
export function showView({ page, document }) {
  autosave.paused = true;
  const last = replaceWork({ doc: document });
  putBy ??= last;
  turnTo(page);
}

/** Put another view on the lent screen, as one undo step. @param {View} view @param {string} words @param {string} said */
export async function changeView(view, words, said) {
  adopt(await restored(view), words, said);
  turnTo(view.page);
}

/** Take the screen back from `showView`. */
export function returnToOwnWork() {
  const own = putBy;
  putBy = null;
  autosave.paused = false;
  if (!own?.doc) return;
  replaceWork(own);
  turnTo(currentPage());
}

/** Open a view to work on, as one undo step. @param {View} view @param {string} words */
export async function openView(view, words) {
  const document = await restored(view);
  returnToOwnWork();
  // The last one leaves no record unless it was worked on: looking through fifty pins must not bury Earlier work.
  const onlySeen =
    opened && state.doc?.source === opened.source && !setsAside(state.doc, opened, launch.fresh);
  const id = onlySeen && keeper.id;
  adopt(document, words, onlySeen ? "" : undefined);
  opened = document;
  if (id) tryToStore(() => removeRecord({ id }));
  turnTo(view.page);
}
