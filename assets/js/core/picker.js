/** A menu that shows what is chosen on its button. See `picker` in components/ui/elements.py. */

import { onChange, read } from "../model/store.js";
import { act } from "./actions.js";
import { commit } from "./controls.js";
import { Listbox } from "./listbox.js";
import { closeMenu, closeMenusAround } from "./menus.js";

const { createElement, useEffect, useRef, useState, useSyncExternalStore } = React;

/** @param {() => void} listener */
function subscribe(listener) {
  const leaving = new AbortController();
  onChange(listener, leaving.signal);
  return () => leaving.abort();
}

/** A value in the store as JSON, kept up to date. @param {string} [path] */
export const useStored = (path) =>
  useSyncExternalStore(subscribe, () => path && JSON.stringify(read(path) ?? null));

/**
 * A further list in a menu. A choice from it closes the menu.
 * @param {{label: string, action: string, options: import("./listbox.js").Entry[], chosen: string}} props
 */
export function Choices({ label, action, options, chosen }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {string} value */
  function choose(value) {
    closeMenusAround(ref.current);
    if (value !== chosen) act(action, JSON.parse(value));
  }
  return createElement("div", { ref }, createElement(Listbox, { label, entries: options, chosen, choose }));
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.className
 * @param {Record<string, string>} props.attributes
 * @param {import("./listbox.js").Entry[]} props.options Each value is JSON.
 * @param {string | null} props.shown The words on the button, where they are not the chosen entry's.
 * @param {any} [props.children] Further controls: those beneath the list, then those beside it.
 */
export function Picker({ label, className, attributes, options, shown, children }) {
  const ref = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  const { "data-setting": setting, "data-action": action, "data-chosen": given, name } = attributes;
  const stored = useStored(setting);
  // In a form, the choice waits here until the form is sent.
  const [held, hold] = useState(/** @type {string | null} */ (null));
  useEffect(() => ref.current?.closest("form")?.addEventListener("reset", () => hold(null)), []);
  const chosen = given ?? stored ?? held ?? options[0][0];
  const words = shown ?? options.find(([value]) => value === chosen)?.[1];

  const [beneath, beside] = React.Children.toArray(children);

  /** @param {string} value */
  function choose(value) {
    if (!ref.current) return;
    closeMenu(ref.current);
    if (!setting && !action) hold(value);
    else if (value !== chosen || "data-again" in attributes) commit(ref.current, JSON.parse(value));
  }

  return createElement(
    "details",
    { ref, className: `menu ${className}`, "data-label": label, ...attributes },
    createElement(
      "summary",
      { className: "button", "aria-haspopup": "listbox" },
      createElement("span", { className: "muted" }, label),
      " ",
      createElement("span", { className: "chosen", title: words }, words),
    ),
    createElement(
      "div",
      { className: "menu-panel" },
      createElement(
        "div",
        { className: "panes" },
        createElement(
          "div",
          {},
          createElement(Listbox, { label, entries: options, chosen, choose }),
          beneath,
        ),
        beside,
      ),
    ),
    name && createElement("input", { type: "hidden", name, value: chosen }),
  );
}
