/**
 * Writes a frame's words and numbers into the elements that name them (see components/ui/elements.py).
 * React is left out of this because it runs on every frame of a drag.
 */

import { all, make } from "./dom.js";
import { fillField } from "./fields.js";

const KINDS = ["stat", "text", "table", "input", "share", "when", "unless", "needs", "on"];

/** @type {WeakMap<Element, string>} Each panel's last content, so that Dash renders only changes. */
const rendered = new WeakMap();
/** @type {WeakSet<Element>} The tables whose heads came from a frame. */
const headed = new WeakSet();

/** Only if it differs, which saves a layout and a screen reader's repeating it. @param {Element} element @param {string} text */
export function write(element, text) {
  const words = element.firstChild;
  // Keeping the node spares the browser building its boxes again.
  if (words instanceof Text && words === element.lastChild && text) {
    if (words.data !== text) words.data = text;
  } else if (element.textContent !== text) element.textContent = text;
}

/** @param {Element} parent @param {number} count @param {(index: number) => Element} create */
function resize(parent, count, create) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(create(parent.children.length));
}

/** @param {Element} section @param {string[][]} rows @param {"col" | "row"} scope */
function fillRows(section, rows, scope) {
  resize(section, rows.length, () => make("tr"));
  rows.forEach((cells, index) => {
    const row = section.children[index];
    resize(row, cells.length, (column) => (scope === "col" || !column ? make("th", { scope }) : make("td")));
    cells.forEach((text, column) => write(row.children[column], text));
  });
}

/** A table whose layout has its own head keeps it. @param {HTMLTableElement} element @param {TextTable} table */
function fillTable(element, table) {
  if (table.header.length) {
    fillRows(element.createTHead(), [table.header], "col");
    headed.add(element);
  } else if (headed.delete(element)) element.deleteTHead();
  fillRows(element.tBodies[0] ?? element.createTBody(), table.rows, "row");
}

/** A region's slots. They are looked for again only after its elements change. */
export class Slots {
  /** @type {Map<string, [HTMLElement, string][]>} */
  #found = new Map();
  #watcher = new MutationObserver(() => this.#found.clear());

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    const attributeFilter = KINDS.map((kind) => `data-${kind}`);
    this.#watcher.observe(root, { childList: true, subtree: true, attributeFilter });
  }

  /** @param {string} kind @param {(element: any, name: string) => void} fill */
  each(kind, fill) {
    if (this.#watcher.takeRecords().length) this.#found.clear();
    const slots =
      this.#found.get(kind) ??
      all(`[data-${kind}]`, this.root)
        .filter((element) => element.closest(".live") === this.root)
        .map((element) => /** @type {[HTMLElement, string]} */ ([element, element.dataset[kind]]));
    this.#found.set(kind, slots);
    for (const [element, name] of slots) fill(element, name);
  }
}

/** @param {Element} element @param {string} name @param {unknown} value */
function note(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @param {Slots} slots @param {Frame} frame */
export function fillSlots(slots, frame) {
  const flags = new Set(frame.flags);

  slots.each("stat", (element, name) => {
    const [value, text] = frame.stats[name] ?? [null, ""];
    note(element, "data-value", value ?? "");
    write(element, text);
  });
  slots.each("text", (element, name) => write(element, frame.text[name] ?? ""));
  slots.each("table", (element, name) => fillTable(element, frame.tables[name] ?? { header: [], rows: [] }));
  slots.each("input", (element, name) => fillField(element, frame.inputs[name] ?? ""));
  slots.each("share", (element, name) => element.style.setProperty("--share", frame.shares[name] ?? 0));
  slots.each("when", (element, name) => element.toggleAttribute("hidden", !flags.has(name)));
  slots.each("unless", (element, name) => element.toggleAttribute("hidden", flags.has(name)));
  slots.each("needs", (element, name) => element.toggleAttribute("disabled", !flags.has(name)));
  slots.each("on", (element, name) => {
    note(element, element.matches("[role=switch]") ? "aria-checked" : "aria-pressed", flags.has(name));
  });
  // For the style sheets, as in [data-flags~="compared"].
  note(slots.root, "data-flags", frame.flags.join(" "));

  for (const [id, children] of Object.entries(frame.panels)) {
    const element = document.getElementById(id);
    const json = JSON.stringify(children);
    if (!element || rendered.get(element) === json) continue;
    rendered.set(element, json);
    dash_clientside.set_props(id, { children });
  }
}
