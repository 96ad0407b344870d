/** The Undo and Redo buttons and keys, which act on what the page in view shows, and say what they did. */

import { addActions, addKeys } from "../core/actions.js";
import { currentPage } from "../core/dom.js";
import { spelled } from "../core/keyboard.js";
import { say } from "../core/notices.js";
import { subjectsOn } from "./steps.js";
import { nextStep, onChange, travel } from "./store.js";

/** @typedef {import("./store.js").Way} Way */

const WAYS = {
  undo: { verb: "Undo", done: "Undid", keys: "Ctrl+Z" },
  redo: { verb: "Redo", done: "Redid", keys: "Ctrl+Shift+Z" },
};

/** @typedef {(way: Way) => {step?: {words: string}, obstacle?: {words: string}}} Stepping */
/** @typedef {{next: Stepping, travel: Stepping}} Past */

/** @type {Past | null} */
let pagesOwn = null;

/** For a page whose steps are not the document's, until it leaves. @param {Past} past @param {AbortSignal} signal */
export function lendHistory(past, signal) {
  pagesOwn = past;
  signal.addEventListener("abort", () => pagesOwn === past && (pagesOwn = null));
}

/** @param {string[]} subjects @returns {Past} */
const pastOf = (subjects) => ({
  next: (way) => nextStep(way, subjects),
  travel: (way) => travel(way, subjects),
});

const pastInView = () => pagesOwn ?? pastOf(subjectsOn(currentPage()));

/** @param {Way} way @param {{words: string}} [obstacle] */
const whyNot = (way, obstacle) =>
  obstacle ? `First ${way} ${obstacle.words}, on Explore.` : `Nothing to ${way} on this page.`;

/** Also called when a page arrives with new buttons. */
export function showHistory() {
  const past = pastInView();
  for (const way of /** @type {Way[]} */ (["undo", "redo"])) {
    const button = document.getElementById(way);
    const { step, obstacle } = past.next(way);
    const { verb, keys } = WAYS[way];
    const title = step && !obstacle ? `${verb} ${step.words} (${spelled(keys)})` : whyNot(way, obstacle);
    if (!button || button.title === title) continue;
    button.title = title;
    // With an obstacle it can still be pressed, to say why: a phone shows no titles.
    button.toggleAttribute("disabled", !step);
  }
}

/** @param {Way} way @param {string[] | null} [subjects] Those of the page in view, unless given. */
function take(way, subjects) {
  const { step, obstacle } = (subjects ? pastOf(subjects) : pastInView()).travel(way);
  say(step && !obstacle ? `${WAYS[way].done} ${step.words}.` : whyNot(way, obstacle));
}

export function listenToHistory() {
  const undo = (/** @type {string[] | null} */ subjects = null) => take("undo", subjects);
  const redo = () => take("redo");
  addActions({ undo, redo });
  addKeys({ "Ctrl+z": () => undo(), "Ctrl+Shift+z": redo, "Ctrl+y": redo });
  onChange(showHistory);
}
