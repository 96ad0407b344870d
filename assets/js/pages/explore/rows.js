/** The Rows table. Python sends only the rows in sight, so it scrolls alike through fifty or a million. */

import { addActions } from "../../core/actions.js";
import { all } from "../../core/dom.js";
import { read, set } from "../../model/store.js";
import { linkLines } from "./linking.js";

/** Browsers refuse to make an element much taller. */
const TALLEST = 8e6;

/** @param {import("./editor.js").Editor} editor */
export function attachRows(editor) {
  const { live } = editor;
  const { signal } = live;
  const [scroller] = all(".rows-scroller", live.root);
  const [track] = all(".rows-track", scroller);
  const facts = () => live.frame?.facts.rows;
  const lineHeight = () => all("thead", scroller)[0].offsetHeight;
  const inSight = () => Math.floor(scroller.clientHeight / lineHeight()) - 1;
  const hidden = () => Math.max(0, facts().count - inSight());
  const travel = () => scroller.scrollHeight - scroller.clientHeight;

  const showScrolled = () => {
    if (facts()) set("screen.first_row", Math.round((scroller.scrollTop / (travel() || 1)) * hidden()));
  };
  // Here the arrows scroll, and must not move the selected point.
  scroller.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.stopPropagation());
  scroller.addEventListener("scroll", showScrolled, { signal });
  linkLines(editor, scroller, () => facts()?.shown);

  /** @type {number | null} */
  let revealed = null;
  live.listeners.push(() => {
    if (!facts()) return;
    const { sorted, selected_at: at } = facts();
    track.style.height = `${scroller.clientHeight + Math.min(TALLEST, hidden() * lineHeight())}px`;
    for (const button of /** @type {HTMLButtonElement[]} */ (all("[data-action=sort-rows]", scroller))) {
      button.parentElement?.setAttribute("aria-sort", sorted[JSON.parse(button.value)] ?? "none");
    }
    const first = read("screen.first_row") ?? 0;
    if (at !== null && revealed !== editor.selected && (at < first || at >= first + inSight())) {
      scroller.scrollTop = (Math.max(0, at - 1) / hidden()) * travel();
    }
    revealed = at === null ? null : editor.selected;
  });
  signal.addEventListener("abort", () => set("screen.first_row", 0));

  addActions({
    /** @param {"plotted" | "unused"} list */
    "list-rows"(list) {
      set("screen.unused", list === "unused");
      set("screen.first_row", 0);
      set("explore.tab", "rows");
      scroller.scrollTop = 0;
    },
    /** @param {string} column */
    "sort-rows"(column) {
      const again = column === read("explore.sort_by");
      // The largest residuals and distances are the ones that people look for.
      set("explore.sort_descending", again ? !read("explore.sort_descending") : column !== "row");
      set("explore.sort_by", column);
      scroller.scrollTop = 0;
    },
  });
}
