/** The matrix as a table of buttons, which holds its words, takes the keyboard, and places its panels. */

import { around, make } from "../../core/dom.js";

/**
 * What Python sends: see app/pages/matrix/panels.py and layers.py.
 * @typedef {{name: string, term: string, title: string, span: Span}} Column
 * @typedef {{caption: string, description: string, r: number | null, n: string, reason: string, traces: Trace[]}} Panel
 * @typedef {Record<string, Trace[]>} Layer
 *
 * @typedef {object} Cell A panel on the page.
 * @property {HTMLElement} element
 * @property {HTMLElement} room Where its marks go.
 * @property {number} down
 * @property {number} across
 * @property {Column} x
 * @property {Column} y
 * @property {Trace[]} traces Its own, which no other panel mirrors.
 */

const STRONG = 0.6;
/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** Lets the style sheet show an r by colour and length. @param {HTMLElement} element @param {number | null} r */
export function tint(element, r) {
  if (r === null) return;
  element.dataset.value = String(r);
  element.style.setProperty("--strength", String(Math.abs(r)));
  element.classList.toggle("falling", r < 0);
  element.classList.toggle("strong", Math.abs(r) >= STRONG);
}

/** @param {string} className @param {string} text */
export const span = (className, text) => make("span", { className }, text);

/** A long name may break after a space, a dot, an underscore or a hyphen, and at a hump. @param {string} name */
const wordsOf = (name) => name.split(/(?<=[ ._-])|(?<=\p{Ll})(?=\p{Lu}\p{Ll})/u);

/** @param {string} name */
export const breakable = (name) => wordsOf(name).flatMap((word) => [word, make("wbr")]);

const ruler = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));

/** In the type of a heading. @param {string} word */
function widthInEms(word) {
  ruler.font = "600 100px Inter, system-ui, sans-serif";
  return ruler.measureText(word.trim()).width / 100;
}

/** @param {Column} column @param {"row" | "col"} scope */
function heading({ term, title }, scope) {
  const name = make("span", { className: "matrix-name" }, ...breakable(term));
  name.style.setProperty("--widest", String(Math.max(...wordsOf(term).map(widthInEms))));
  return make("th", { scope, title }, name);
}

export class Grid {
  table = make("table", { ariaLabel: "Each column against each other. The arrow keys move between panels." });
  /** @type {Cell[]} */
  cells = [];
  /** @type {string[]} */
  names = [];

  constructor() {
    this.table.addEventListener("keydown", (event) => this.#step(event));
  }

  /** @param {Event} event */
  cellAt(event) {
    const element = around(event, ".matrix-panel");
    return this.cells.find((cell) => cell.element === element);
  }

  /** @param {Column[]} columns @param {Panel[][]} panels @param {Pair} pair The one that Explore shows. */
  show(columns, panels, pair) {
    this.names = columns.map(({ name }) => name);
    this.cells = [];
    const rows = columns.map((y, down) => {
      const cells = columns.map((x, across) => {
        const { caption, description, r, n, reason, traces } = panels[down][across];
        const element =
          x === y ? make("div", { role: "img" }) : make("button", { type: "button", tabIndex: -1 });
        const room = span("room", "");
        Object.assign(element, { className: "matrix-panel", ariaLabel: description });
        if (reason || x === y) element.title = description;
        if (x !== y) Object.assign(element.dataset, { x: x.name, y: y.name });
        if (x.name === pair.x && y.name === pair.y && x !== y) element.ariaCurrent = "true";
        element.append(span("caption", caption), span("count", n), room, span("reason", reason));
        tint(element, r);
        this.cells.push({ element, room, down, across, x, y, traces });
        return make("td", {}, element);
      });
      return make("tr", {}, heading(y, "row"), ...cells);
    });
    const head = make("tr", {}, make("td"), ...columns.map((column) => heading(column, "col")));
    this.table.style.setProperty("--side", String(columns.length));
    this.table.replaceChildren(make("thead", {}, head), make("tbody", {}, ...rows));
    // One tab stop, not ninety.
    const stop = this.table.querySelector("[aria-current]") ?? this.table.querySelector("button");
    stop?.setAttribute("tabindex", "0");
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const from = this.cellAt(event);
    if (!from || !(event.key in STEPS) || event.altKey) return;
    event.preventDefault();
    const [down, across] = STEPS[event.key];
    /** @param {number} steps */
    const ahead = (steps) =>
      this.cells.find(
        (to) => to.down === from.down + steps * down && to.across === from.across + steps * across,
      );
    const next = ahead(1);
    const to = next && next.x === next.y ? ahead(2) : next;
    if (!to) return;
    from.element.tabIndex = -1;
    to.element.tabIndex = 0;
    to.element.focus();
  }
}
