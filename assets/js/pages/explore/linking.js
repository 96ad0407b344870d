/** Ties a table's lines to the plots' points: each is hovered and selected with the other. */

import { all, around } from "../../core/dom.js";
import { read, set } from "../../model/store.js";

/**
 * @param {import("./editor.js").Editor} editor @param {HTMLElement} element Holds one table, or several alike.
 * @param {() => number[] | undefined} rows The row that each line of the newest frame's table stands for.
 */
export function linkLines(editor, element, rows) {
  const { signal, listeners } = editor.live;
  /** @param {Element | null} line */
  const rowOf = (line) => line && rows()?.[/** @type {HTMLTableRowElement} */ (line).sectionRowIndex];
  /** @param {Event} event @returns {number | null} */
  const rowAt = (event) => rowOf(around(event, "tbody tr")) ?? null;

  element.addEventListener("pointermove", (event) => set("screen.hover", rowAt(event)), { signal });
  element.addEventListener("pointerleave", () => set("screen.hover", null), { signal });
  element.addEventListener("click", (event) => rowAt(event) && editor.select(rowAt(event)), { signal });
  listeners.push(() => {
    for (const line of rows() ? all("tbody tr", element) : []) {
      line.classList.toggle("selected", rowOf(line) === editor.selected);
      line.classList.toggle("hovered", rowOf(line) === (read("screen.hover") ?? null));
    }
  });
}
