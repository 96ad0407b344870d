/** The file as a grid. Python sends only the cells near those in sight, so a million lines scroll as fifty do. */

import { addActions } from "../../core/actions.js";
import { oncePerFrame } from "../../core/busy.js";
import { around, make } from "../../core/dom.js";
import { keyName } from "../../core/keyboard.js";
import { cellId, headRow, lineRow, placeOf } from "./cells.js";
import { openColumnMenu, openLineMenu } from "./menus.js";
import { followRefused } from "../../opening/refused.js";
import { Gearing } from "./scrolling.js";

/** @import { Column, Line, Place } from "./cells.js" */

/** Asked for on each side of what is in sight, so that an ordinary scroll meets no blanks. */
const SPARE = { lines: 30, columns: 4 };
/** Lines shown above one that the grid goes to. */
const ABOVE = 3;
const MANY_COLUMNS = 20;

/** The open table's columns: their places in the file, by name. */
export const named = { places: /** @type {Record<string, number>} */ ({}) };

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

class Grid {
  /** @type {{lines: Line[], columns: Column[]}} */
  shown = { lines: [], columns: [] };
  sight = { line: 1, lines: 80, column: 1, columns: 20 };
  size = { lines: 0, columns: 0 };
  /** @type {Place} */
  cursor = { line: 0, column: 1 };
  file = "";
  /** The line to go to, once a new file's grid is on show. */
  start = 0;
  /** Whether Enter was pressed on a cell that had yet to arrive. */
  opening = false;

  /** @param {import("../../core/live.js").Live} live */
  constructor(live) {
    this.live = live;
    this.element = /** @type {HTMLElement} */ (live.root.querySelector("#file-grid"));
    this.head = make("div", { className: "grid-head" });
    this.body = make("div", { className: "grid-body" });
    this.track = make("div", { className: "grid-track" }, this.body);
    this.element.append(this.head, this.track);
  }

  /** The style sheet sets the sizes, which grow for fingers and for a projector. */
  measure() {
    const [gutter, first] = [0, 1].map((at) =>
      this.head.firstElementChild?.children[at].getBoundingClientRect(),
    );
    const lineHeight = this.body.firstElementChild?.getBoundingClientRect().height || 1;
    const gearing = new Gearing(
      this.size.lines,
      lineHeight,
      this.element.clientHeight - this.head.offsetHeight,
    );
    return { gearing, width: first?.width || 1, across: this.element.clientWidth - (gutter?.width ?? 0) };
  }

  /** @param {Frame} frame */
  show({ facts }) {
    if (!facts.lines) return;
    const isNew = this.file !== JSON.stringify(facts.file);
    this.file = JSON.stringify(facts.file);
    this.shown = { lines: facts.lines, columns: facts.columns };
    // A long line far down the file widens the grid when it is first seen.
    const isSame = !isNew && this.answered === this.live.answered?.source;
    this.answered = this.live.answered?.source;
    this.size = { lines: facts.n_lines, columns: Math.max(facts.n_columns, isSame ? this.size.columns : 0) };

    const { element, size } = this;
    element.style.setProperty("--columns", String(size.columns));
    element.style.setProperty("--before", String(facts.columns[0].number - 1));
    element.style.setProperty("--digits", String(String(size.lines).length));
    element.setAttribute("aria-rowcount", String(size.lines + 1));
    element.setAttribute("aria-colcount", String(size.columns + 1));
    this.head.replaceChildren(headRow(facts.columns));
    this.body.replaceChildren(...this.shown.lines.map((line) => lineRow(line, facts.columns)));
    if (isNew) this.start = facts.start;
    this.fit();
    this.moveCursor(this.cursor);
    if (this.opening) this.openMenu();
  }

  fit() {
    const { element, live } = this;
    if (!element.clientWidth || !this.shown.lines.length) return;
    this.track.style.height = `${this.measure().gearing.height}px`;
    live.root
      .querySelector("#go-to-line")
      ?.toggleAttribute("hidden", element.scrollHeight < 3 * element.clientHeight);
    live.root.querySelector("#go-to-column")?.toggleAttribute("hidden", this.size.columns <= MANY_COLUMNS);
    if (this.start) this.goTo({ line: this.start, column: 1 });
    this.start = 0;
    this.follow();
  }

  /** Keep the lines in their places, and ask for more when those in sight near the window's edge. */
  follow() {
    const { scrollTop, scrollLeft, clientWidth } = this.element;
    if (!clientWidth || !this.shown.lines.length) return;
    const { gearing, width, across } = this.measure();
    this.body.style.top = `${gearing.placeOf(this.shown.lines[0].number, scrollTop)}px`;
    const [top, bottom] = gearing.inSight(scrollTop);
    const [left, right] = [Math.floor(scrollLeft / width) + 1, Math.ceil((scrollLeft + across) / width)];
    const { sight, size } = this;
    const holds =
      sight.line <= Math.max(top - SPARE.lines / 3, 1) &&
      sight.line + sight.lines > Math.min(bottom + SPARE.lines / 3, size.lines) &&
      sight.column <= Math.max(left - 1, 1) &&
      sight.column + sight.columns > Math.min(right + 1, size.columns);
    if (holds) return;
    const [line, column] = [Math.max(top - SPARE.lines, 1), Math.max(left - SPARE.columns, 1)];
    const [lines, columns] = [bottom + SPARE.lines - line + 1, right + SPARE.columns - column + 1];
    this.sight = { line, lines, column, columns };
    this.live.again();
  }

  /** @param {Place} to */
  moveCursor({ line, column }) {
    this.cursor = { line: clamp(line, 0, this.size.lines), column: clamp(column, 1, this.size.columns) };
    const cell = document.getElementById(cellId(this.cursor));
    this.element.querySelector(".cursor")?.classList.remove("cursor");
    cell?.classList.add("cursor");
    if (cell) this.element.setAttribute("aria-activedescendant", cell.id);
    else this.element.removeAttribute("aria-activedescendant");
  }

  /** Move the cursor, and scroll no further than it takes to show it. @param {Place} to */
  reveal(to) {
    this.moveCursor(to);
    const { element } = this;
    const { line, column } = this.cursor;
    const { gearing, width, across } = this.measure();
    if (line) element.scrollTop = gearing.revealing(line, element.scrollTop);
    element.scrollLeft = clamp(element.scrollLeft, Math.ceil(column * width - across), (column - 1) * width);
    this.follow();
  }

  /** @param {Place} to */
  goTo(to) {
    const { gearing } = this.measure();
    const [, last] = gearing.inSight(0);
    this.element.scrollTop = to.line > last / 2 ? gearing.scrollTo(to.line - ABOVE) : 0;
    this.reveal(to);
  }

  openMenu() {
    const { line, column } = this.cursor;
    const cell = document.getElementById(cellId(this.cursor));
    this.opening = !cell;
    if (!cell) return;
    const { lines, columns } = this.shown;
    const at = column - columns[0].number;
    const opener = { over: cell, back: this.element };
    if (line) openLineMenu(lines[line - lines[0].number], cell.textContent ?? "", opener);
    else openColumnMenu(columns[at], opener, this.size.columns);
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const cell = around(event, "[role=row] > *");
    if (!cell) return;
    const { line, column } = placeOf(cell);
    if (!line && !column) return;
    const first = Math.ceil(this.element.scrollLeft / this.measure().width) + 1;
    this.moveCursor({ line, column: column || first });
    this.openMenu();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { line, column } = this.cursor;
    const { gearing } = this.measure();
    const page = Math.max(Math.floor(gearing.room / gearing.lineHeight) - 1, 1);
    /** @type {Record<string, Partial<Place>>} */
    const moves = {
      ArrowUp: { line: line - 1 },
      ArrowDown: { line: line + 1 },
      ArrowLeft: { column: column - 1 },
      ArrowRight: { column: column + 1 },
      PageUp: { line: line - page },
      PageDown: { line: line + page },
      Home: { column: 1 },
      End: { column: Infinity },
      "Ctrl+ArrowUp": { line: 0 },
      "Ctrl+ArrowDown": { line: Infinity },
      "Ctrl+Home": { line: 1, column: 1 },
      "Ctrl+End": { line: Infinity, column: Infinity },
      Enter: {},
      " ": {},
    };
    const move = moves[keyName(event)];
    if (!move || event.altKey) return;
    event.preventDefault();
    this.opening = false;
    this.reveal({ line, column, ...move });
    if (!Object.keys(move).length) this.openMenu();
  }
}

/** @param {string} typed A column's name, the start of one, or its number. */
function columnCalled(typed) {
  const wanted = typed.toLowerCase();
  const names = Object.keys(named.places);
  const name =
    names.find((one) => one === typed) ??
    names.find((one) => one.toLowerCase() === wanted) ??
    (/^\d+$/.test(typed) ? undefined : names.find((one) => one.toLowerCase().startsWith(wanted)));
  return name === undefined ? Number(typed) : named.places[name];
}

/** @param {import("../../core/live.js").Live} live */
export function attach(live) {
  const grid = new Grid(live);
  const { element } = grid;
  followRefused(live, () => grid.sight);
  live.listeners.push((frame) => grid.show(frame));
  element.addEventListener("scroll", () => grid.follow());
  element.addEventListener("click", (event) => grid.onClick(event));
  element.addEventListener("keydown", (event) => grid.onKey(event));
  const observer = new ResizeObserver(oncePerFrame(() => grid.fit()));
  observer.observe(element);
  live.signal.addEventListener("abort", () => observer.disconnect());

  addActions({
    /** @param {{line?: string, column?: string}} typed */
    "go-to"({ line, column }) {
      const typed = (line ?? column ?? "").trim();
      if (!typed) return;
      const axis = line === undefined ? "column" : "line";
      const number = axis === "line" ? Number(typed.replace(/[,.\s]/g, "")) : columnCalled(typed);
      const most = grid.size[`${axis}s`];
      if (!Number.isInteger(number) || number < 1 || number > most) {
        throw new Error(`There is no ${axis} “${typed}”. The file has ${most.toLocaleString("en")}.`);
      }
      if (axis === "line") grid.goTo({ ...grid.cursor, line: number });
      else grid.reveal({ line: 0, column: number });
      element.focus();
    },
  });
}
