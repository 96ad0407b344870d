/** A canvas that lies over the whole grid, and paints a layer of traces in each panel. */

import { make } from "../../core/dom.js";
import { Area } from "../../paint/area.js";
import { freshContext, paint } from "../../paint/painter.js";
import { Theme } from "../../paint/theme.js";

/** @import { Cell, Layer } from "./grid.js" */

/** Python sizes the marks for a matrix this wide, in CSS pixels. */
const FULL_WIDTH = 800;
const SMALLEST_SCALE = 0.6;

/** A panel's scales, in the pixels of `frame`. @param {Cell} cell @param {Element} frame */
export function areaOf({ room, x, y }, frame) {
  const origin = frame.getBoundingClientRect();
  const { left, top, width, height } = room.getBoundingClientRect();
  const box = { left: left - origin.left, top: top - origin.top, width, height };
  return new Area(box, x.span, x === y ? [0, 1] : y.span);
}

/** Python sends only the panels on and below the diagonal. @param {Layer} layer @param {Pick<Cell, "down" | "across">} cell */
export function tracesOf(layer, { down, across }) {
  if (down >= across) return layer[`${down},${across}`] ?? [];
  return (layer[`${across},${down}`] ?? []).map((trace) => ({ ...trace, x: trace.y, y: trace.x }));
}

export class Surface {
  canvas = make("canvas", { ariaHidden: "true" });

  /** @param {Cell[]} cells @param {(cell: Cell) => Trace[]} tracesIn */
  paint(cells, tracesIn) {
    const { width, height } = this.canvas.getBoundingClientRect();
    if (!width || !height) return;
    const theme = new Theme(this.canvas);
    theme.scale = Math.min(theme.scale, Math.max(width / FULL_WIDTH, SMALLEST_SCALE));
    const context = freshContext(this.canvas, width, height);
    for (const cell of cells) paint(context, tracesIn(cell), areaOf(cell, this.canvas), theme);
  }
}
