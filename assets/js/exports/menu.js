/** Lists, in the Export menu, the plots of a lesson or of the Matrix page. */

import { actionButton, currentPage, make } from "../core/dom.js";
import { clearFocus, read } from "../model/store.js";
import { plots } from "../paint/plot.js";

/** @param {string} name @param {string[]} formats @param {object} request */
function row(name, formats, request) {
  const buttons = formats.map((format) => {
    const words = format.toUpperCase();
    const look = { className: "button small menu-item", ariaLabel: `${name} as ${words}` };
    return actionButton("export", { ...request, format }, look, words);
  });
  return make("div", { className: "export-row" }, make("span", {}, name), ...buttons);
}

/** @param {import("../paint/plot.js").Plot} plot */
function nameOf({ figure, element }) {
  const titles = [figure?.layout.yaxis, figure?.layout.xaxis].map((axis) => axis?.title?.text);
  const heading = element.closest(".card")?.querySelector("h2")?.textContent;
  const escaped = titles.filter(Boolean).join(" against ");
  return new DOMParser().parseFromString(escaped, "text/html").body.textContent || heading || element.id;
}

export function offerPagePlots() {
  // A step that cannot use the data keeps the last step's plots, unseen behind its curtain.
  const shown = [...plots.values()].filter(
    ({ area, element }) => area && getComputedStyle(element).visibility === "visible" && element.clientWidth,
  );
  const rows = (currentPage() === "" ? [] : shown).map((plot) =>
    row(nameOf(plot), ["png", "svg"], { kind: "page-plot", plot: plot.element.id }),
  );
  // These are exported as they stand, so the rings of a selection must go first.
  if (rows.length) clearFocus();
  const matrix = read("matrix.view") === "summary" ? "Summary" : "Scatter matrix";
  if (document.querySelector("#matrix canvas")) rows.push(row(matrix, ["png"], { kind: "matrix" }));
  const heading = rows.length ? [make("h3", {}, "On this page"), ...rows, make("hr")] : [];
  document.getElementById("export-here")?.replaceChildren(...heading);
}
