/** Draws a trace's text, keeping each label inside the plot and clear of the labels before it. */

/** @import { Area } from "./area.js" */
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

/**
 * @param {CanvasRenderingContext2D} context @param {Trace} trace @param {Area} area @param {Theme} theme
 * @param {Box[]} taken Grows by the labels drawn. A label that finds no free place is left out.
 */
export function drawLabels(context, trace, area, theme, taken) {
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

  trace.text.forEach((escaped, index) => {
    const at = area.place(trace, index);
    if (trace.x[index] === null || trace.y[index] === null || !area.contains(at)) return;
    const text = unescaped(escaped);
    const { width } = context.measureText(text);
    const boxes = sides.map(([dx, dy]) => ({
      left: at.x - width / 2 + dx * (width / 2 + gap),
      top: at.y - height / 2 + dy * (height / 2 + gap),
      width,
      height,
    }));
    const nudged = boxes.map((box) => ({
      ...box,
      left: Math.max(area.left, Math.min(box.left, area.right - width)),
      top: Math.max(area.top, Math.min(box.top, area.bottom - height)),
    }));
    const unmoved = nudged.filter(
      (box, side) => box.left === boxes[side].left && box.top === boxes[side].top,
    );
    // A point's name changes sides rather than cover the point. A line's keeps to its side of the line.
    const choices = trace.customdata ? [...unmoved, ...nudged] : nudged;
    const box = choices.find((one) => !taken.some((other) => overlap(one, other)));
    if (!box) return;
    taken.push(box);
    context.strokeText(text, box.left, box.top + height / 2);
    context.fillText(text, box.left, box.top + height / 2);
    if (theme.stale) context.fillRect(box.left, box.top + height / 2 - 1, width, 2);
  });
}
