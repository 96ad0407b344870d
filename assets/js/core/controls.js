/**
 * Ties controls to the store. A control with `data-setting` shows and sets that path; one with `data-action`
 * runs that action instead. Buttons and radios hold their values as JSON in `value`.
 */

import { act, inTurn } from "./actions.js";
import { all, around } from "./dom.js";
import { edit, onChange, read, set, state } from "../model/store.js";

/** @param {HTMLInputElement} control */
function valueOf(control) {
  if (control.type === "checkbox") return control.checked;
  if (control.type === "file") return control.files?.[0];
  if (control.type === "text") return control.value;
  if (control.type === "range") return control.valueAsNumber;
  return control.value === "" ? undefined : JSON.parse(control.value);
}

/** Make a control show the store's value. @param {HTMLElement} element */
export function syncControl(element) {
  const control = /** @type {HTMLInputElement} */ (element);
  const { setting } = control.dataset;
  if (!state.doc || !setting) return;
  const value = read(setting) ?? null;
  if (control.type === "checkbox") control.checked = value;
  else if (control.type === "radio") control.checked = control.value === JSON.stringify(value);
  else if (control.type === "range" || (control !== document.activeElement && !control.dataset.input)) {
    if (control.value !== String(value ?? "")) control.value = value ?? "";
  }
}

/** Settings that are undo steps. The rest only choose what is drawn, as Explore's layers do. */
const UNDOABLE = /^(group|matrix|lessons)\b/;

/** One slide of a slider is one undo step. */
let slide = {};

/** Do what a control is for. @param {HTMLElement} control @param {unknown} value @returns {unknown} */
export function commit(control, value) {
  const { action, setting, label } = control.dataset;
  if (action) return act(action, value, control);
  if (!setting) return;
  // The work may still be opening.
  if (!state.doc) return inTurn(() => state.doc && commit(control, value));
  if (!UNDOABLE.test(setting)) return set(setting, value);
  edit({ [setting]: value }, `changing “${label}”`, control.matches("[type=range]") ? slide : undefined);
}

/** @param {HTMLInputElement} control */
async function use(control) {
  if (!control.checkValidity()) return;
  const done = commit(control, valueOf(control));
  // Otherwise choosing the same file again, after mending it, would fire no event.
  if (control.type === "file") control.value = "";
  await done;
  syncControl(control);
}

export function listenToControls() {
  /** @param {string} type @param {string} selector */
  const listen = (type, selector) =>
    document.addEventListener(type, (event) => {
      const control = around(event, selector);
      if (control) use(/** @type {HTMLInputElement} */ (control));
    });
  listen("click", "button[data-action], button[data-setting]");
  // Settings follow every keystroke and every move of a slider; actions wait for the finished value.
  listen("input", "input[data-setting]:not([data-action], [data-reads])");
  listen("change", "input[data-action]");
  document.addEventListener("change", () => (slide = {}));
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.dataset.action) act(form.dataset.action, Object.fromEntries(new FormData(form)), form);
  });

  let synced = state.doc;
  onChange(() => {
    const [before, now] = /** @type {Record<string, unknown>[]} */ ([synced ?? {}, state.doc ?? {}]);
    synced = state.doc;
    // No control shows a point, and a drag changes nothing else.
    if (Object.keys(now).every((field) => field === "pair" || before[field] === now[field])) return;
    all("input[data-setting]").forEach(syncControl);
  });
}
