/**
 * Fields that take a number, a date or a time (`typed_field` in components/ui/elements.py). Frames fill them,
 * but never over what the user has typed, and only Python says what that text means.
 */

import { onChange, read, set } from "../model/store.js";
import { act, inTurn } from "./actions.js";
import { isDown } from "./connection.js";
import { all, around } from "./dom.js";
import { ask } from "./engine.js";
import { keyName } from "./keyboard.js";
import { say } from "./notices.js";

/** @typedef {HTMLInputElement} Field */
/** @typedef {{value: number | null, text: string, note: string, fault: string}} Meaning */

const FIELD = "input[data-reads]";
/** @type {Record<string, string>} */
const HISTORY_KEYS = { "Ctrl+z": "undo", "Ctrl+Shift+z": "redo", "Ctrl+y": "redo" };

/** @type {WeakSet<Field>} Those that hold typed text which has not been accepted yet. */
const drafts = new WeakSet();
/** @type {Set<Field>} Those whose text was refused. Every move of a drag looks through them. */
const refused = new Set();

/** @param {Field} field @param {boolean} isRefused */
function markRefused(field, isRefused) {
  refused[isRefused ? "add" : "delete"](field);
  if (isRefused) field.setAttribute("aria-invalid", "true");
  else field.removeAttribute("aria-invalid");
}

/** @param {ParentNode} root */
export const draftsIn = (root) => /** @type {Field[]} */ (all(FIELD, root)).filter((one) => drafts.has(one));

/** @param {Field} field @param {string} text */
function write(field, text) {
  if (field.value === text) return;
  field.value = text;
  // Someone who has just tabbed here is about to type over it.
  if (field === document.activeElement) field.select();
}

/** Show a frame's text, or keep it for when the draft is discarded. @param {Field} field @param {string} text */
export function fillField(field, text) {
  if (field.defaultValue !== text) field.defaultValue = text;
  if (!drafts.has(field)) write(field, text);
}

/** @param {Field} field @param {string} text */
function endDraft(field, text) {
  drafts.delete(field);
  markRefused(field, false);
  write(field, text);
}

/** @param {ParentNode} root */
export function discardDrafts(root) {
  for (const field of draftsIn(root)) endDraft(field, field.defaultValue);
}

/** @param {Field} field @returns {Promise<Meaning>} */
const meaningOf = ({ value, dataset }) =>
  ask("command/typed", { args: { text: value, reads: dataset.reads } });

/**
 * Give the drafts' values to `use`, by each field's `data-input`; an emptied field's is null. If one cannot be
 * read, or `use` throws, all stay as they were typed.
 * @param {Field[]} fields @param {(values: Record<string, number | null>) => unknown} use
 */
export async function acceptDrafts(fields, use) {
  if (!fields.length) return;
  const typed = fields.map(({ value }) => value);
  const meanings = await Promise.all(fields.map(meaningOf));
  const faulty = meanings.findIndex(({ fault }) => fault);
  if (faulty >= 0) {
    if (fields[faulty].value === typed[faulty]) markRefused(fields[faulty], true);
    throw new Error(meanings[faulty].fault);
  }
  await use(Object.fromEntries(fields.map(({ dataset }, at) => [dataset.input, meanings[at].value])));
  fields.forEach((field, at) => {
    if (field.value !== typed[at]) return;
    endDraft(field, meanings[at].text || (field.dataset.setting ? "" : field.defaultValue));
  });
  const notes = meanings.flatMap(({ note }) => note || []);
  if (notes.length) say(notes.join(" "));
}

/** A setting follows each keystroke that makes sense. @param {Field} field @param {string} setting */
async function follow(field, setting) {
  const { value, fault } = await meaningOf(field);
  if (!fault && drafts.has(field)) set(setting, value);
}

/** @param {Field} field @param {string} setting */
async function finish(field, setting) {
  if (!drafts.has(field)) return;
  try {
    await acceptDrafts([field], (values) => set(setting, Object.values(values)[0]));
  } finally {
    // The 12 that was followed on the way to "12abc" must not pass for its meaning.
    if (refused.has(field)) set(setting, null);
  }
}

export function listenToFields() {
  /** @param {string} type @param {(field: Field, setting: string | undefined, event: any) => void} listener */
  const on = (type, listener) =>
    addEventListener(
      type,
      (event) => {
        const field = /** @type {Field | null} */ (around(event, FIELD));
        if (field) listener(field, field.dataset.setting, event);
      },
      // Before a menu closes on Escape, which would accept its drafts.
      { capture: true },
    );

  on("input", (field, setting) => {
    drafts.add(field);
    markRefused(field, false);
    if (setting) inTurn(() => follow(field, setting));
  });
  on("focusout", (field, setting) => {
    if (setting && drafts.has(field)) inTurn(() => finish(field, setting));
  });
  on("keydown", (field, setting, event) => {
    const name = keyName(event);
    if (name === "Enter" && setting) inTurn(() => finish(field, setting));
    if (name === "Escape") {
      if (!setting) discardDrafts(field.form ?? document);
      if (!field.closest(".menu")) field.blur();
    }
    // With no typing to undo, the keys are for the edit that Enter has just made.
    if (name in HISTORY_KEYS && field.form && !draftsIn(field.form).length) {
      event.preventDefault();
      act(HISTORY_KEYS[name]);
    }
  });

  // What was typed while the server was away is still in its field, and must not stand beside an older answer.
  addEventListener("connectionchange", () => {
    for (const field of isDown() ? [] : draftsIn(document)) {
      const { setting } = field.dataset;
      if (setting) inTurn(() => (field === document.activeElement ? follow : finish)(field, setting));
    }
  });

  // Refused text gives way once its setting has a value by other means, such as a drag.
  onChange(() => {
    for (const field of refused) {
      const { setting } = field.dataset;
      if (!field.isConnected) refused.delete(field);
      else if (setting && read(setting) !== null) endDraft(field, field.defaultValue);
    }
  });
}
