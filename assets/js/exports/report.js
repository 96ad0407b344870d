/** Finishes a report: Python writes its HTML, and leaves places for the plots. See app/exports/report.py. */

import { all } from "../core/dom.js";
import { drawing } from "./drawing.js";

/** Nothing in a parsed document runs or loads. @param {string} text */
export const parsed = (text) => new DOMParser().parseFromString(text, "text/html");

/** @param {ParentNode} root @param {Record<string, {figure: Figure, size: Span}>} pictures */
export async function drawPlots(root, pictures) {
  for (const place of all("[data-plot]", root)) {
    const { figure, size } = pictures[place.dataset.plot ?? ""];
    place.append(await drawing(figure, size));
  }
}

/** @param {Document} page */
export const htmlFile = (page) =>
  new Blob(["<!DOCTYPE html>", page.documentElement.outerHTML], { type: "text/html" });
