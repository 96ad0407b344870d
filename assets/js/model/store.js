/** The document, its undo history, and the passing state of the screen. Every change goes through here. */

import { newest, subjectOf, supersedes } from "./steps.js";

/** @import { Step } from "./steps.js" */
/** @typedef {"undo" | "redo"} Way */
/** @typedef {{doc: Doc | null, undo?: Step[], redo?: Step[]}} Work */

const MOST_STEPS = 500;
const SCREEN = "screen.";

/** Values are replaced, never changed in place, so `===` tells whether something changed. */
export const state = {
  /** @type {Doc | null} Null until the first data has opened. */
  doc: null,
  /** @type {Record<string, any>} What is never saved, such as the hovered row. See app/ask.py. */
  screen: {},
};

/** @type {Record<Way, Step[]>} The next to be taken comes last. */
const steps = { undo: [], redo: [] };
const changes = new EventTarget();

/** The document, for code that runs only once data is open. */
export function doc() {
  if (!state.doc) throw new Error("No data is open yet.");
  return state.doc;
}

/** @param {() => void} listener @param {AbortSignal} [signal] */
export function onChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

function announce() {
  changes.dispatchEvent(new Event("change"));
}

/** See `setting_key` in components/ui/elements.py. @param {string} path */
const keysOf = (path) => path.split(".").map(decodeURIComponent);

/** @param {string} path Such as "explore.level" in the document, or "screen.hover". @returns {any} */
export function read(path) {
  const root = path.split(".")[0] === "screen" ? state : state.doc;
  return keysOf(path).reduce((/** @type {any} */ value, key) => value?.[key], root);
}

/** @param {any} root @param {string[]} keys @param {unknown} value @returns {any} */
function replaced(root, [key, ...rest], value) {
  return { ...root, [key]: rest.length ? replaced(root?.[key], rest, value) : value };
}

/**
 * Change a view setting or the screen. This is not an undo step.
 * @param {string} path @param {unknown} value
 */
export function set(path, value) {
  if ((read(path) ?? null) === value) return;
  if (path.startsWith(SCREEN)) state.screen = replaced(state.screen, keysOf(path).slice(1), value);
  else state.doc = replaced(doc(), keysOf(path), value);
  announce();
}

/** Have no row hovered or selected. */
export function clearFocus() {
  for (const name of ["hover", "near", "selected"]) set(SCREEN + name, null);
}

/** @param {Record<string, unknown>} patch @returns {Record<string, unknown>} What it replaced. */
function swapIn(patch) {
  const before = Object.fromEntries(Object.keys(patch).map((path) => [path, read(path)]));
  for (const [path, value] of Object.entries(patch)) state.doc = replaced(state.doc, keysOf(path), value);
  return before;
}

/** Python sends the lessons back whole, and what it left alone must stay out of a step. @param {[string, unknown]} entry */
const isNews = ([path, value]) =>
  !path.startsWith("lessons") || JSON.stringify(value) !== JSON.stringify(read(path));

/**
 * Replace parts of the document, as one undo step.
 * @param {object} patch Values by their paths, such as `{pair}` or `{"matrix.view": "plots"}`.
 * @param {string} words What this does, to follow "Undo": "moving row 12".
 * @param {object} [gesture] Successive edits with the same token, as in a drag, share a step and its words.
 */
export function edit(patch, words, gesture) {
  const from = state.doc;
  const news = Object.entries(patch).filter(isNews);
  if (news.every(([path, value]) => value === read(path))) return;
  const before = swapIn(Object.fromEntries(news));
  const last = steps.undo.at(-1);
  if (gesture && last?.gesture === gesture) last.before = { ...before, ...last.before };
  else if (from) {
    const step = { words, subject: subjectOf(Object.keys(before)), before, gesture };
    steps.undo = [...steps.undo, step].slice(-MOST_STEPS);
    steps.redo = steps.redo.filter((undone) => !supersedes(step, undone));
  }
  announce();
}

/** What `travel` would do. @param {Way} way @param {string[]} subjects */
export const nextStep = (way, subjects) => newest(steps[way], subjects);

/** Undo or redo the newest step about these subjects, unless it has an obstacle. @param {Way} way @param {string[]} subjects */
export function travel(way, subjects) {
  const { step, resting, obstacle } = nextStep(way, subjects);
  if (step && !obstacle) {
    steps[way] = steps[way].filter((other) => other !== step && !resting.includes(other));
    // Or a run of arrow keys could rejoin its old step, and leave a Redo that would overwrite it.
    for (const earlier of steps.undo) delete earlier.gesture;
    const { words, subject } = step;
    steps[way === "undo" ? "redo" : "undo"].push({ words, subject, before: swapIn(step.before) });
    announce();
  }
  return { step, obstacle };
}

/** Take back what a gesture has done, leaving nothing to redo. @param {object} gesture */
export function abandon(gesture) {
  const last = steps.undo.at(-1);
  if (last?.gesture !== gesture) return;
  steps.undo.pop();
  swapIn(last.before);
  announce();
}

/**
 * Put other work on the screen, with its own history or with none.
 * @param {Work} work @returns {Work} The work that was there.
 */
export function replaceWork({ doc, undo = [], redo = [] }) {
  const before = { doc: state.doc, ...steps };
  state.doc = doc;
  Object.assign(steps, { undo, redo });
  announce();
  return before;
}

/** Drop the steps about a subject, once what they changed is no longer shown. @param {string} subject */
export function forgetSteps(subject) {
  steps.undo = steps.undo.filter((step) => step.subject !== subject);
  steps.redo = steps.redo.filter((step) => step.subject !== subject);
  announce();
}
