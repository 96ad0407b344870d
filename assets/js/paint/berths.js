/** Finds a place beside a line where its name covers no mark and crosses no line. */

/** @import { Area } from "./area.js" */
/** @import { Box } from "./labels.js" */

/**
 * @typedef {object} Berth Where a name lies, from the place that the figure gave it.
 * @property {number} shift In pixels across, following the line.
 * @property {number} across -1 for left of the line, 1 for right.
 * @property {number} down -1 for above it, 1 for below.
 */
/** @typedef {[XY, XY]} Segment In pixels. */

const STEP = 14;
const MOST_STEPS = 24;
/** Thinner lines are guides, which a name may cross. */
const BOLD = 1.75;
/** A trace of more points is a pile of lines, with no way between them. */
const LONGEST = 500;
/** What each fault counts for, where covering one mark counts 1. */
const COSTS = { crossing: 1.5, otherSide: 0.4, step: 0.02 };

/** Those that are not upright. @param {Trace[]} traces @param {Area} area @returns {Segment[]} */
function segmentsOf(traces, area) {
  /** @type {Segment[]} */
  const segments = [];
  for (const trace of traces) {
    const { x, y } = trace;
    if (!trace.line || trace.fill || x.length > LONGEST) continue;
    for (let to = 1; to < x.length; to++) {
      if (x[to] === x[to - 1] || ![x[to - 1], y[to - 1], x[to], y[to]].every(Number.isFinite)) continue;
      const [a, b] = [area.place(trace, to - 1), area.place(trace, to)];
      segments.push(a.x < b.x ? [a, b] : [b, a]);
    }
  }
  return segments;
}

/** @param {Segment} segment @param {number} x */
const heightOf = ([a, b], x) => a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x);

/** @param {Segment} segment @param {Box} box */
function crosses(segment, { left, top, width, height }) {
  const [from, to] = [Math.max(left, segment[0].x), Math.min(left + width, segment[1].x)];
  if (from >= to) return false;
  const ends = [heightOf(segment, from), heightOf(segment, to)];
  return Math.max(...ends) > top && Math.min(...ends) < top + height;
}

/**
 * A label marked `slides` names the line of its own colour on which it stands.
 * @param {Trace} label @param {XY} at @param {Trace[]} traces @param {Area} area
 * @returns {((shift: number) => XY | null) | null} Gives places along that line, if there is one.
 */
export function lineNamed(label, at, traces, area) {
  const segments = segmentsOf(
    traces.filter(({ line }) => line?.color === label.textfont?.color),
    area,
  );
  /** Of several lines in one colour, it keeps to the nearest. @param {number} shift */
  const along = (shift) => {
    const x = at.x + shift;
    const ys = segments.filter(([a, b]) => a.x - 1 <= x && x <= b.x + 1).map((one) => heightOf(one, x));
    return ys.length
      ? { x, y: ys.reduce((a, b) => (Math.abs(b - at.y) < Math.abs(a - at.y) ? b : a)) }
      : null;
  };
  return Math.abs((along(0)?.y ?? Infinity) - at.y) < 2 ? along : null;
}

/** @param {Box} box @param {Trace[]} traces @param {Area} area @param {number} scale @param {number} enough */
function marksUnder({ left, top, width, height }, traces, area, scale, enough) {
  let count = 0;
  for (const { marker, x, y } of traces) {
    if (!marker || marker.opacity === 0) continue;
    const radius = (marker.size / 2) * scale;
    for (let index = 0; index < x.length && count < enough; index++) {
      const [across, down] = [area.px(x[index]) - left, area.py(y[index]) - top];
      const isUnder = across > -radius && across < width + radius && down > -radius && down < height + radius;
      if (isUnder && x[index] !== null && y[index] !== null) count++;
    }
  }
  return count;
}

/**
 * The least crowded, and of those the nearest to the given one.
 * @param {Berth} given @param {(berth: Berth) => Box | null} boxAt Null where the name cannot go.
 * @param {Trace[]} traces @param {Area} area @param {number} scale
 */
export function bestBerth(given, boxAt, traces, area, scale) {
  const bold = segmentsOf(
    traces.filter(({ line }) => line && line.width >= BOLD),
    area,
  );
  const corners = [-1, 1].flatMap((down) => [-1, 1].map((across) => ({ shift: 0, across, down })));
  let [best, least] = [given, Infinity];
  for (let steps = 0; steps <= MOST_STEPS; steps++) {
    for (const way of steps ? [-1, 1] : [0]) {
      for (const side of steps ? corners : [given, ...corners]) {
        const berth = { ...side, shift: way * steps * STEP * scale };
        let cost = steps * COSTS.step + (side.down === given.down ? 0 : COSTS.otherSide);
        const box = cost < least && boxAt(berth);
        if (!box) continue;
        if (bold.some((segment) => crosses(segment, box))) cost += COSTS.crossing;
        cost += marksUnder(box, traces, area, scale, least - cost);
        if (cost < least) [best, least] = [berth, cost];
      }
    }
  }
  return best;
}
