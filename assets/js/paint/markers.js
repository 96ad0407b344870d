/** Draws a trace's markers. Each style is drawn once, as a sprite, and then copied. */

import { contextOf, layerFor } from "./layer.js";

/** @import { Area } from "./area.js" */
/** @import { Theme } from "./theme.js" */

/** Above this many marks, a layer is faster. */
const MANY = 300;
const MOST_SPRITES = 200;

/** @type {Map<string, import("./layer.js").Sprite>} */
const sprites = new Map();

/** Plotly's symbols, as corners on a unit radius. */
const CORNERS = /** @type {Record<string, number[][]>} */ ({
  square: [[-1, -1], [1, -1], [1, 1], [-1, 1]],
  diamond: [[0, -1.3], [1.3, 0], [0, 1.3], [-1.3, 0]],
  "triangle-up": [[0, -1], [1.15, 0.5], [-1.15, 0.5]],
  "triangle-down": [[0, 1], [1.15, -0.5], [-1.15, -0.5]],
}); // prettier-ignore

/** @param {Marker} marker @param {Theme} theme @param {number} ratio Device pixels to a CSS pixel. */
function sprite(marker, theme, ratio) {
  const symbol = marker.symbol ?? "circle";
  const radius = (marker.size / 2) * theme.scale * ratio;
  const outline = (marker.line?.width ?? 0) * theme.scale * ratio;
  const open = symbol.endsWith("-open");
  const fill = theme.colour(marker.color);
  const stroke = open ? fill : theme.colour(marker.line?.color ?? fill);
  const key = [symbol, radius, outline, fill, stroke].join();
  const known = sprites.get(key);
  if (known) return known;

  const corners = CORNERS[symbol.replace("-open", "")];
  const half = Math.ceil(corners ? radius * 1.3 + outline : radius + outline / 2);
  const canvas = new OffscreenCanvas(2 * half, 2 * half);
  const context = contextOf(canvas);
  context.translate(half, half);
  if (corners) for (const [x, y] of corners) context.lineTo(x * radius, y * radius);
  else context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.closePath();
  Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: outline });
  if (!open) context.fill();
  if (outline) context.stroke();
  if (sprites.size > MOST_SPRITES) sprites.clear();
  const pixels = context.getImageData(0, 0, 2 * half, 2 * half).data;
  // A bitmap is drawn as it is, where a canvas would be copied for each mark.
  const made = { pixels, image: canvas.transferToImageBitmap(), plain: !outline || stroke === fill };
  sprites.set(key, made);
  return made;
}

/**
 * @param {CanvasRenderingContext2D} context Scaled to CSS pixels.
 * @param {Trace} trace @param {Area} area @param {Theme} theme
 */
export function drawMarkers(context, trace, area, theme) {
  if (!trace.marker || trace.marker.opacity === 0 || !trace.x.length) return;
  const ratio = context.getTransform().a;
  const mark = sprite(trace.marker, theme, ratio);
  const side = mark.image.width;
  const { opacity = 1 } = trace.marker;

  /** @param {(left: number, top: number, opacity: number) => void} draw In device pixels. */
  const eachMark = (draw) => {
    for (let index = 0; index < trace.x.length; index++) {
      if (trace.x[index] === null || trace.y[index] === null) continue;
      const pixel = area.place(trace, index);
      if (!area.contains(pixel)) continue;
      const alpha = typeof opacity === "number" ? opacity : opacity[index];
      draw(Math.round(pixel.x * ratio) - side / 2, Math.round(pixel.y * ratio) - side / 2, alpha);
    }
  };

  context.save();
  context.resetTransform();
  if (trace.x.length <= MANY || !mark.plain) {
    eachMark((left, top, alpha) => {
      context.globalAlpha = alpha * (trace.opacity ?? 1);
      context.drawImage(mark.image, left, top);
    });
  } else {
    const x0 = Math.floor(area.left * ratio) - side;
    const y0 = Math.floor(area.top * ratio) - side;
    const width = Math.ceil(area.width * ratio) + 2 * side + 2;
    const height = Math.ceil(area.height * ratio) + 2 * side + 2;
    /** @type {number[]} */
    const marks = [];
    eachMark((left, top, alpha) => marks.push(left - x0, top - y0, alpha));
    const layer = layerFor(context.canvas, mark);
    layer.show(width, height, marks);
    context.drawImage(layer.canvas, x0, y0);
  }
  context.restore();
}
