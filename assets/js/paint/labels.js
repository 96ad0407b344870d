/** Draws a trace's text, keeping each label inside the plot and clear of the labels before it. */

import { bestBerth, lineNamed } from "./berths.js";

/** @import { Area } from "./area.js" */
/** @import { Berth } from "./berths.js" */
/** @import { Theme } from "./theme.js" */

/** @typedef {{left: number, top: number, width: number, height: number}} Box */

/** Python escapes text for Plotly, which reads it as HTML. A canvas does not. @param {string} text */
const unescaped = (text) => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/** The nearest box inside the plot. @param {Box} box @param {Area} area @returns {Box} */
const nudged = (box, area) => ({
  ...box,
  left: Math.max(area.left, Math.min(box.left, area.right - box.width)),
  top: Math.max(area.top, Math.min(box.top, area.bottom - box.height)),
});

/**
 * @param {CanvasRenderingContext2D} context @param {Trace} trace @param {Area} area @param {Theme} theme
 * @param {Box[]} taken Grows by the labels drawn. A label that finds no free place is left out.
 * @param {Trace[]} traces All of the plot's, whose marks and lines a line's name keeps clear of.
 * @param {Map<string, Berth>} [berths] The places found for lines' names, each kept until it is taken.
 */
export function drawLabels(context, trace, area, theme, taken, traces, berths = new Map()) {
  if (!trace.text || !trace.textfont) return;
  const height = theme.type(trace.textfont.size);
  const gap = ((trace.marker?.size ?? 0) / 2 + 2) * theme.scale;
  const [vertical, horizontal] = (trace.textposition ?? "middle center").split(" ");
  const across = ["left", "center", "right"].indexOf(horizontal) - 1;
  const down = ["top", "middle", "bottom"].indexOf(vertical) - 1;
  const sides = [[across, down], [-across, down], [across, -down], [0, -1], [0, 1]]; // prettier-ignore
  Object.assign(context, {
    font: `${trace.textfont.weight} ${height}px ${theme.font}`,
    textBaseline: "middle",
    fillStyle: theme.colour(trace.textfont.color),
    strokeStyle: theme.colour("var(--card)"),
    lineWidth: 3,
    lineJoin: "round",
  });

  /** @param {Box} box */
  const isFree = (box) => !taken.some((other) => overlap(box, other));

  trace.text.forEach((escaped, index) => {
    const at = area.place(trace, index);
    if (trace.x[index] === null || trace.y[index] === null || !area.contains(at)) return;
    const text = unescaped(escaped);
    const { width } = context.measureText(text);
    /** @param {XY} place @param {number} dx @param {number} dy @returns {Box} */
    const beside = ({ x, y }, dx, dy) => ({
      left: x - width / 2 + dx * (width / 2 + gap),
      top: y - height / 2 + dy * (height / 2 + gap),
      width,
      height,
    });
    const boxes = sides.map(([dx, dy]) => beside(at, dx, dy));
    const choices = boxes.map((box) => nudged(box, area));
    // A point's name changes sides rather than cover the point.
    if (trace.customdata) {
      choices.unshift(
        ...choices.filter(({ left, top }, side) => left === boxes[side].left && top === boxes[side].top),
      );
    }
    const along = trace.meta?.slides && lineNamed(trace, at, traces, area);
    if (along) {
      /** @param {Berth} berth */
      const boxAt = (berth) => {
        const place = along(berth.shift);
        const box = place && area.contains(place) && nudged(beside(place, berth.across, berth.down), area);
        return box && isFree(box) ? box : null;
      };
      const key = [traces.indexOf(trace), index, trace.textposition].join();
      let berth = berths.get(key);
      if (!berth || !boxAt(berth))
        berth = bestBerth({ shift: 0, across, down }, boxAt, traces, area, theme.scale);
      berths.set(key, berth);
      const berthed = boxAt(berth);
      if (berthed) choices.unshift(berthed);
    }
    const box = choices.find(isFree);
    if (!box) return;
    taken.push(box);
    context.strokeText(text, box.left, box.top + height / 2);
    context.fillText(text, box.left, box.top + height / 2);
    if (theme.stale) context.fillRect(box.left, box.top + height / 2 - 1, width, 2);
  });
}
