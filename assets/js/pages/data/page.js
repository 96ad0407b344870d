/** The Data page: opening a card, the open table's place, and its list of columns. */

import { addActions, addKeys } from "../../core/actions.js";
import { busy } from "../../core/busy.js";
import { all, around, go, make } from "../../core/dom.js";
import { report } from "../../core/notices.js";
import { doc } from "../../model/store.js";
import { named } from "./grid.js";
import { openColumnMenu } from "./menus.js";
import { adopt, documentForName, readCourseFile, show } from "../../opening/open.js";
import { followRefused, lookAtRefused, refused, setRefused } from "../../opening/refused.js";

/** A wide window scrolls the page's main part, and a narrow one scrolls as a whole. */
const toTop = () => all("main, html").forEach((element) => element.scrollTo(0, 0));

/** @param {import("../../core/live.js").Live} live */
export function attach(live) {
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (live.root.querySelector(selector));
  const shownFile = () => (refused.shown ?? live.answered)?.source.hash;
  let [page, file] = [0, shownFile()];

  /** The user's own table comes first. It is moved, not only restyled, so that Tab follows the eye. */
  function arrange() {
    const source = live.answered?.source;
    const open = find(".data-open");
    const catalogue = find("#catalogue");
    const [first, second] = shownFile() ? [open, catalogue] : [catalogue, open];
    // Moving the table itself would scroll its grid back to the start.
    if (first.nextElementSibling !== second) open[first === open ? "after" : "before"](catalogue);
    for (const card of all("[data-set]", live.root)) {
      card.ariaCurrent = source?.kind === "gallery" && source.name === card.dataset.set ? "true" : null;
    }
    // A file can be dropped or pasted far down the gallery.
    if (shownFile() && shownFile() !== file) toTop();
    file = shownFile();
  }

  /** Each type in the list of columns is a button, if it can be changed. @param {Frame} frame */
  function offerColumns({ facts }) {
    named.places = facts.places ?? {};
    all("[data-table=columns] tbody td:first-of-type", live.root).forEach((cell, index) => {
      const [column, words] = [facts.columns[index], cell.textContent ?? ""];
      if (!column) return cell.replaceChildren(words);
      const button = cell.querySelector("button") ?? make("button", { className: "column-type" }, words);
      button.ariaLabel = `${words}: change ${column.form.name}`;
      if (!button.isConnected) cell.replaceChildren(button);
    });
  }

  // The cell keeps the focus when a change of type replaces its button.
  find("[data-table=columns]").addEventListener("click", (event) => {
    const row = /** @type {HTMLTableRowElement | null} */ (around(event, "tbody tr"));
    const column = row && live.frame?.facts.columns[row.sectionRowIndex];
    if (!row || !column) return;
    row.cells[1].tabIndex = -1;
    openColumnMenu(column, { over: row.cells[1], back: row.cells[1] });
  });

  followRefused(live, () => ({ page }));
  live.listeners.push(arrange, offerColumns);
  arrange();
  const look = () => busy(lookAtRefused().catch(report));
  addEventListener("refusal", look, { signal: live.signal });
  look();
  // Tries at a refused file are not in the document's history, and Undo must not reach past them into it.
  const stepBack = () => setRefused(refused.attempt?.earlier ?? null);
  addKeys({ "Ctrl+z": stepBack }, live.signal, () => Boolean(refused.shown));

  addActions({
    /** @param {string | {course: string}} choice A gallery set's stem, or a course's file. */
    async "explore-data"(choice) {
      const { kind, name } = doc().source;
      if (typeof choice !== "string") return show({ page: "", ...(await readCourseFile(choice.course)) });
      // Opening the open set afresh would set its edits aside.
      if (kind !== "gallery" || name !== choice) adopt(await documentForName(choice));
      go("");
    },
    "show-preview"() {
      find("#preview").focus({ preventScroll: true });
      find("#preview").scrollIntoView();
    },
    /** @param {number} step */
    "turn-columns"(step) {
      page = Math.max(live.frame?.facts.page + step, 0);
      live.again();
    },
  });
}
