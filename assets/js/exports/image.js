/** Turns a drawing into a file that looks the same on a computer without the app's font. */

import { address, make } from "../core/dom.js";
import { Theme } from "../paint/theme.js";
import { svgElement } from "./drawing.js";

/** About 300 dots to the inch at the drawing's own size. */
const PNG_SCALE = 3;
/** Control characters can be in a label, and cannot be in XML. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** @param {Blob} blob @returns {Promise<string>} */
function dataAddress(blob) {
  return new Promise((resolve, onerror) => {
    const reader = new FileReader();
    Object.assign(reader, { onload: () => resolve(String(reader.result)), onerror });
    reader.readAsDataURL(blob);
  });
}

async function fontRule() {
  const bytes = await (await fetch(address("assets/fonts/inter.woff2"))).arrayBuffer();
  const source = await dataAddress(new Blob([bytes], { type: "font/woff2" }));
  return `@font-face { font-family: Inter; font-weight: 400 700; src: url(${source}); }`;
}

/** @param {number} width @param {number} height */
const surface = (width, height) =>
  /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));

/** @param {SVGSVGElement} svg @param {"png" | "svg"} format @returns {Promise<Blob>} */
export async function imageFile(svg, format) {
  svg.prepend(svgElement("style", {}, await fontRule()));
  const text = new XMLSerializer().serializeToString(svg).replace(NOT_XML, " ");
  const file = new Blob([text], { type: "image/svg+xml" });
  if (format === "svg") return file;
  const image = make("img", { src: await dataAddress(file) });
  await image.decode();
  const context = surface(PNG_SCALE * image.width, PNG_SCALE * image.height);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas.convertToBlob();
}

/** A canvas as it stands, on the card's colour, since it is transparent. @param {HTMLCanvasElement} canvas */
export function canvasPng(canvas) {
  const context = surface(canvas.width, canvas.height);
  context.fillStyle = new Theme(canvas).colour("var(--card)");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(canvas, 0, 0);
  return context.canvas.convertToBlob();
}
