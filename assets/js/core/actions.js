/** Named things that the user can do, by a `data-action` control or by a key. */

import { busy } from "./busy.js";
import { stopWaiting } from "./connection.js";
import { around, isTyping } from "./dom.js";
import { keyName } from "./keyboard.js";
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
  stopWaiting();
  queue = busy(queue.then(task).catch(report));
  return queue;
}

/** @param {string} name @param {unknown} [value] @param {HTMLElement} [control] */
export const act = (name, value, control) => inTurn(() => actions.get(name)?.(value, control));

/** @type {{keys: Record<string, () => unknown>, signal?: AbortSignal, applies: () => boolean, rank: number}[]} */
let bindings = [];

/**
 * Keys that work wherever the focus is. Of two meanings that apply, the one added later wins.
 * @param {Record<string, () => unknown>} keys By `keyName`. @param {AbortSignal} [signal]
 * @param {() => boolean} [applies] While this is false, the keys are left to others.
 * @param {"over"} [place] For keys that outlast a page, and must win over those of the pages to come.
 */
export function addKeys(keys, signal, applies = () => true, place = undefined) {
  bindings = [{ keys, signal, applies, rank: place ? 0 : 1 }, ...bindings]
    .filter((binding) => !binding.signal?.aborted)
    .sort((one, other) => one.rank - other.rank);
}

const WORKED_BY_ARROWS = "[type=radio], [type=range]";

export function listenToKeys() {
  /** @type {Element | null} What a pointer last pressed. It has the focus by the way, not to be worked by keys. */
  let pressed = null;
  addEventListener("pointerdown", (event) => (pressed = around(event, "label, [tabindex]")), {
    capture: true,
  });

  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") pressed = null;
    if (event.defaultPrevented || event.altKey || isTyping(event)) return;
    if (document.querySelector("dialog[open]")) return;
    const name = keyName(event);
    const target = /** @type {Element} */ (event.target);
    // A group that takes the focus does so to be scrolled.
    if (name.includes("Arrow") && target.matches(`${WORKED_BY_ARROWS}, [role=group]`)) {
      if (!pressed?.contains(target)) return;
      if (target.matches(WORKED_BY_ARROWS)) event.preventDefault();
    }
    const binding = bindings.find(
      ({ keys, signal, applies }) => name in keys && !signal?.aborted && applies(),
    );
    if (!binding) return;
    event.preventDefault();
    inTurn(binding.keys[name]);
  });
}
