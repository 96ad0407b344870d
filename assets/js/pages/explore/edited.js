/** The note of edits lies in the header's free middle, whose ends move with the tools and links on show. */

import { all } from "../../core/dom.js";

/** @param {import("../../core/live.js").Live} live */
export function placeEditedNote({ root, signal }) {
  const [header, pages, tools] = [".app > header", "#pages", ".tools"].map((selector) => all(selector)[0]);
  const [note] = all("#edited", root);
  const observer = new ResizeObserver(() => {
    const taken = header.getBoundingClientRect().right - tools.getBoundingClientRect().left;
    // In a worksheet's show, its controls stand in the links' place.
    const left = tools.previousElementSibling ?? pages;
    note.style.setProperty("--pages-width", `${left.getBoundingClientRect().right}px`);
    note.style.setProperty("--tools-width", `${taken}px`);
  });
  for (const part of [header, pages, tools]) observer.observe(part);
  signal.addEventListener("abort", () => observer.disconnect());
}
