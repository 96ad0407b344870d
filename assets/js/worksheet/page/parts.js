/** What the parts of the page share: fields that keep each keystroke, and questions for Python. */

import { Unreachable, whenBack } from "../../core/connection.js";
import { busy } from "../../core/busy.js";
import { report } from "../../core/notices.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** @type {WeakMap<Field, string>} */
const shown = new WeakMap();

/** Only if it differs, which leaves a field's caret and its own undo alone. @param {Field} field @param {string} text */
export function showText(field, text) {
  shown.set(field, text);
  if (field.value !== text) field.value = text;
}

/**
 * Keep each keystroke. One that is refused, as a paste past the limit is, is taken back whole and not cut short.
 * @param {Field} field @param {(text: string, spell: object) => void} keep One spell of typing is one undo step.
 */
export function bindText(field, keep) {
  let spell = {};
  field.addEventListener("blur", () => (spell = {}));
  field.addEventListener("input", () => {
    try {
      keep(field.value.toWellFormed(), spell);
    } catch (error) {
      field.value = shown.get(field) ?? "";
      report(error);
    }
  });
}

/** Ask Python for something that the page can do without until the server is back. @template T @param {() => Promise<T>} question */
export async function whenAnswered(question) {
  for (;;) {
    try {
      return await busy(question());
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await whenBack();
    }
  }
}
