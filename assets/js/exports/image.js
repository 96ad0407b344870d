/** Turns a drawing into a file that looks the same on a computer without the app's font. */

import { make } from "../core/dom.js";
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
  const response = await fetch(new URL("../../fonts/inter.woff2", import.meta.url));
  // An upgrade moves the font, and the text is laid out for no other.
  if (!response.ok) throw new Error("The picture's font could not be downloaded. Reload; your work is kept.");
  const source = await dataAddress(new Blob([await response.arrayBuffer()], { type: "font/woff2" }));
  return `@font-face { font-family: Inter; font-weight: 400 700; src: url(${source}); }`;
}

/** @param {SVGSVGElement} svg */
async function svgFile(svg) {
  svg.prepend(svgElement("style", {}, await fontRule()));
  const text = new XMLSerializer().serializeToString(svg).replace(NOT_XML, " ");
  return new Blob([text], { type: "image/svg+xml" });
}

/**
 * A drawing as pixels, on a context that has the drawing's own coordinates.
 * @param {SVGSVGElement} svg @param {number} scale
 */
export async function rasterized(svg, scale) {
  const image = make("img", { src: await dataAddress(await svgFile(svg)) });
  await image.decode();
  const { x, y, width, height } = svg.viewBox.baseVal;
  const canvas = new OffscreenCanvas(Math.round(scale * width), Math.round(scale * height));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
  return context;
}

/** @param {SVGSVGElement} svg @param {"png" | "svg"} format @returns {Promise<Blob>} */
export async function imageFile(svg, format) {
  return format === "svg" ? svgFile(svg) : (await rasterized(svg, PNG_SCALE)).canvas.convertToBlob();
}
