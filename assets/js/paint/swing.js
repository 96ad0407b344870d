/** Eases the traces marked `swing` from one figure to the next. */

export const SWING_MS = 450;

/** Python names a figure's stage, and a new stage on the same axes is eased into. @param {Figure} from @param {Figure} to */
export const swings = ({ layout: from }, { layout: to }) =>
  from.meta.stage !== to.meta.stage &&
  JSON.stringify([from.xaxis, from.yaxis]) === JSON.stringify([to.xaxis, to.yaxis]) &&
  !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number[]} from @param {number[]} to @param {number} share */
const between = (from, to, share) =>
  to.map((value, index) =>
    value === null || (from[index] ?? null) === null ? value : from[index] + (value - from[index]) * share,
  );

/** @param {Trace[]} from @param {Trace[]} to @param {number} progress From 0 to 1. @returns {Trace[]} */
export function swung(from, to, progress) {
  const share = 1 - (1 - progress) ** 3;
  return to.map((trace) => {
    if (!trace.meta?.swing) return trace;
    const old = from.find(({ uid }) => uid === trace.uid);
    if (!old) return { ...trace, opacity: (trace.opacity ?? 1) * share };
    return { ...trace, x: between(old.x, trace.x, share), y: between(old.y, trace.y, share) };
  });
}
