/** Turns a drawing into a file that looks the same on a computer without the app's font. */

import { address, all, make } from "../core/dom.js";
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

/**
 * Write an element's words where they stand on the page, on one line.
 * @param {OffscreenCanvasRenderingContext2D} context Scaled to the page's coordinates. @param {Element} element
 */
function writeWords(context, element) {
  const box = element.getBoundingClientRect();
  // Words kept for screen readers have a box of one pixel.
  if (Math.min(box.width, box.height) < 2 || !element.checkVisibility({ visibilityProperty: true })) return;
  const { fontWeight, fontSize, fontFamily, color, writingMode } = getComputedStyle(element);
  const upright = writingMode !== "horizontal-tb";
  const range = new Range();
  range.selectNodeContents(element);
  const words = range.getBoundingClientRect();
  const middle = (/** @type {"left" | "top"} */ from, /** @type {"right" | "bottom"} */ to) =>
    (Math.max(words[from], box[from]) + Math.min(words[to], box[to])) / 2;
  context.save();
  Object.assign(context, { font: `${fontWeight} ${fontSize} ${fontFamily}`, fillStyle: color });
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  context.translate(middle("left", "right"), middle("top", "bottom"));
  if (upright) context.rotate(-Math.PI / 2);
  context.fillText(element.textContent ?? "", 0, 0, upright ? box.height : box.width);
  context.restore();
}

/** A canvas with the table that names its panels. @param {HTMLCanvasElement} canvas @param {Element} table */
export function gridPng(canvas, table) {
  const [whole, painted] = [table, canvas].map((element) => element.getBoundingClientRect());
  const ratio = devicePixelRatio;
  const context = surface(Math.ceil(whole.width * ratio), Math.ceil(whole.height * ratio));
  context.fillStyle = new Theme(canvas).colour("var(--card)");
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.setTransform(ratio, 0, 0, ratio, -whole.left * ratio, -whole.top * ratio);
  context.drawImage(canvas, painted.left, painted.top, painted.width, painted.height);
  const worded = all("*", table).filter(({ childNodes }) =>
    [...childNodes].some((node) => node instanceof Text),
  );
  for (const element of worded) writeWords(context, element);
  return context.canvas.convertToBlob();
}
