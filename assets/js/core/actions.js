/** Named things that the user can do, by a `data-action` control or by a key. */

import { busy } from "./busy.js";
import { isTyping } from "./dom.js";
import { dismiss, report } from "./notices.js";

/** @typedef {(value?: any, control?: HTMLElement) => unknown} Action */

/** @type {Map<string, Action>} */
const actions = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {Record<string, Action>} named */
export function addActions(named) {
  for (const [name, action] of Object.entries(named)) actions.set(name, action);
}

/**
 * Some tasks wait for Python. They run in turn, so that Undo pressed just after one undoes that one.
 * @param {() => unknown} task
 */
export function inTurn(task) {
  dismiss("error");
  queue = busy(queue.then(task).catch(report));
  return queue;
}

/** @param {string} name @param {unknown} [value] @param {HTMLElement} [control] */
export const act = (name, value, control) => inTurn(() => actions.get(name)?.(value, control));

/** Such as "Delete", "n", "Shift+n" or "Ctrl+Shift+z". @param {KeyboardEvent} event */
function keyName(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  // Shift is part of how a sign such as "?" is typed, not a modifier of it.
  const shift = event.shiftKey && /^[a-z]/i.test(key);
  return `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${shift ? "Shift+" : ""}${key}`;
}

/**
 * @param {Record<string, () => unknown>} keys @param {AbortSignal} [signal]
 * @param {EventTarget} [target] An element that must have the focus for these keys to work.
 * @param {() => boolean} [applies] While this is false, the keys are left to others.
 */
export function addKeys(keys, signal, target = document, applies = () => true) {
  /** @param {Event} event */
  const listener = (event) => {
    if (!(event instanceof KeyboardEvent) || event.defaultPrevented || event.altKey) return;
    const task = keys[keyName(event)];
    if (!task || !applies() || isTyping(event) || document.querySelector("dialog[open]")) return;
    // In a select, plain keys pick options.
    if (event.target instanceof HTMLSelectElement && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    inTurn(task);
  };
  target.addEventListener("keydown", listener, { signal });
}
