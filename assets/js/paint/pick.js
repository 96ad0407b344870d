/** Finds the mark under a pointer. */

/** @import { Area } from "./area.js" */

/** How near counts as on a mark, in CSS pixels. A finger needs more room. @param {PointerEvent} event */
export const reachOf = (event) => (event.pointerType === "touch" ? 22 : 10);

/**
 * @param {Trace[]} traces @param {Area} area @param {XY} pixel @param {number} reach
 * @returns {{trace: Trace, index: number, at: XY} | null} The nearest; of equals, the one drawn on top.
 */
export function pick(traces, area, pixel, reach) {
  let nearest = null;
  let least = Infinity;
  for (const trace of traces) {
    const within = Math.max(reach, (trace.marker?.size ?? 0) / 2) ** 2;
    for (let index = 0; index < trace.x.length; index++) {
      if (trace.x[index] === null || trace.y[index] === null) continue;
      const at = area.place(trace, index);
      const squared = (at.x - pixel.x) ** 2 + (at.y - pixel.y) ** 2;
      if (!(squared <= within) || squared > least || !area.contains(at)) continue;
      least = squared;
      nearest = { trace, index, at };
    }
  }
  return nearest;
}
