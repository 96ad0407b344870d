/** Paints Plotly scatter traces (fills, lines, markers and text) on a canvas. It knows nothing of regression. */

import { drawLabels } from "./labels.js";
import { drawMarkers } from "./markers.js";

/** @import { Area } from "./area.js" */
/** @import { Theme } from "./theme.js" */

const DASHES = /** @type {Record<string, number[]>} */ ({ dash: [3.5, 2.5], dot: [1, 2.5] });

/** The lengths of a line's dashes and gaps. None for a solid line. @param {Trace["line"]} line @param {number} width */
export const dashesOf = (line, width) =>
  (DASHES[line?.dash ?? ""] ?? []).map((length) => length * Math.max(width, 1.5));

/**
 * Size a canvas, and clear it.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height
 * @param {number} [ratio] Its pixels to a CSS pixel.
 */
export function freshContext(canvas, width, height, ratio = devicePixelRatio) {
  const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  return context;
}

/** Call `draw` with each stretch of a trace between its nulls. @param {Trace} trace @param {(from: number, to: number) => void} draw */
function eachRun({ x, y }, draw) {
  for (let from = 0, to = 0; to <= x.length; to++) {
    if (to < x.length && x[to] !== null && y[to] !== null) continue;
    if (to - from > 1) draw(from, to);
    from = to + 1;
  }
}

/** @param {CanvasRenderingContext2D} context @param {Trace} trace @param {Area} area @param {Theme} theme */
function drawShape(context, trace, area, theme) {
  const { x, y, line } = trace;
  const width = (line?.width ?? 0) * theme.scale;
  const colour = theme.colour(line?.color ?? "transparent");
  const dashes = dashesOf(line, width);
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
  context.fillStyle = trace.fillcolor ? theme.colour(trace.fillcolor) : colour;
  context.setLineDash(dashes);
  eachRun(trace, (from, to) => {
    // Residual lines and spikes come by the thousand, and a rectangle costs far less than a path.
    if (to - from === 2 && x[from] === x[from + 1] && !dashes.length) {
      const top = area.py(y[from]);
      context.fillRect(area.px(x[from]) - width / 2, top, width, area.py(y[from + 1]) - top);
      return;
    }
    context.beginPath();
    for (let index = from; index < to; index++) context.lineTo(area.px(x[index]), area.py(y[index]));
    if (trace.fill) {
      context.closePath();
      context.fill();
    }
    if (width) context.stroke();
  });
}

/**
 * @param {CanvasRenderingContext2D} context @param {Trace[]} traces @param {Area} area @param {Theme} theme
 * @param {Map<string, import("./berths.js").Berth>} [berths] See `drawLabels`.
 */
export function paint(context, traces, area, theme, berths) {
  for (const trace of traces) {
    context.globalAlpha = trace.opacity ?? 1;
    if (trace.mode.includes("lines")) {
      context.save();
      context.beginPath();
      context.rect(area.left, area.top, area.width, area.height);
      context.clip();
      drawShape(context, trace, area, theme);
      context.restore();
    }
    if (trace.mode.includes("markers")) drawMarkers(context, trace, area, theme);
  }
  /** @type {import("./labels.js").Box[]} */
  const taken = [];
  // Last first: the trace on top matters most, so it has first choice of place.
  for (const trace of traces.toReversed()) {
    context.globalAlpha = trace.opacity ?? 1;
    drawLabels(context, trace, area, theme, taken, traces, berths);
  }
  context.globalAlpha = 1;
}
