/** The menu that chooses the matrix's columns. Its list is made only while it is open. */

import { all, make } from "../core/dom.js";
import { read, set } from "../core/store.js";

/** @param {import("../core/live.js").Live} live @param {import("./grid.js").Grid} grid */
export function attachChooser(live, grid) {
  const menu = /** @type {HTMLDetailsElement} */ (live.root.querySelector(".matrix-columns"));
  const search = /** @type {HTMLInputElement} */ (menu.querySelector("#column-search"));
  const list = /** @type {HTMLElement} */ (menu.querySelector("#column-choices"));
  const boxes = () => /** @type {HTMLInputElement[]} */ (all("input", list));
  /** From the document where it says, since the grid trails a quick second tick. @returns {string[]} */
  const chosen = () => [...new Set([...grid.names.slice(0, 1), ...(read("matrix.columns") ?? grid.names)])];

  function tick() {
    const names = chosen().slice(0, live.frame?.facts.most);
    for (const box of boxes()) {
      box.checked = names.includes(box.value);
      box.disabled = box.checked ? box.value === names[0] : names.length === live.frame?.facts.most;
    }
  }

  function fill() {
    const wanted = search.value.trim().toLowerCase();
    /** @type {string[]} */
    const names = menu.open ? [...new Set([...grid.names, ...(live.frame?.facts.numeric ?? [])])] : [];
    const choices = names
      .filter((name) => name.toLowerCase().includes(wanted))
      .map((value) => {
        const words = value === grid.names[0] ? `${value} (the outcome)` : value;
        const box = Object.assign(make("input"), { type: "checkbox", value });
        return make("label", { className: "check" }, box, make("span", {}, words));
      });
    list.replaceChildren(...(choices.length ? choices : ["No column has that name."]));
    tick();
  }

  menu.addEventListener("toggle", () => {
    search.value = "";
    fill();
  });
  search.addEventListener("input", fill);
  list.addEventListener("change", (event) => {
    const { value, checked } = /** @type {HTMLInputElement} */ (event.target);
    const others = chosen().filter((name) => name !== value);
    set("matrix.columns", (checked ? [...others, value] : others).slice(0, live.frame?.facts.most));
    tick();
  });
  live.listeners.push(tick);
}
