/** Has Plotly draw a whole figure as SVG, in the light theme, with its marks where the painter puts them. */

import { all, make } from "../core/dom.js";
import { Area } from "../paint/area.js";
import { areaDrawn } from "../paint/geometry.js";
import { drawLabels } from "../paint/labels.js";
import { dashesOf } from "../paint/painter.js";
import { plotlyLoaded } from "../paint/plot.js";
import { Theme } from "../paint/theme.js";

/** Room round the figure, so that no title touches the image's edge. */
const BORDER = 6;
/** From the middle of a line of text down to its baseline, in ems. */
const BASELINE = 0.3;

/**
 * @param {string} tag @param {Record<string, string | number>} attributes @param {string} [text]
 * @returns {SVGElement}
 */
export function svgElement(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * Size a layout round a plot area of exactly this size. Long tick labels widen the margins, so they are
 * measured first and then fixed.
 * @param {HTMLElement} easel @param {Figure["layout"]} layout @param {Span} size
 */
async function sized(easel, layout, [width, height]) {
  /** @param {Record<string, number>} margin */
  const around = ({ l, r, t, b }) => ({ width: l + width + r, height: t + height + b });
  const whole = around(layout.margin);
  await Plotly.react(easel, [], structuredClone({ ...layout, ...whole }), { staticPlot: true });
  const { left, right, top, bottom } = areaDrawn(easel);
  const used = [left, whole.width - right, top, whole.height - bottom];
  const [l, r, t, b] = used.map((side) => Math.ceil(side) + BORDER);
  const margin = { l, r: r + BORDER, t, b };
  const [xaxis, yaxis] = [layout.xaxis, layout.yaxis].map((axis) => ({ ...axis, automargin: false }));
  return {
    layout: { ...layout, ...around(margin), margin, xaxis, yaxis },
    area: new Area({ left: l, top: t, width, height }, xaxis.range, yaxis.range),
  };
}

/** As on the screen, a marker on the edge is drawn whole, and a pinned one stops there. @param {Trace} trace @param {Area} area */
function marks(trace, area) {
  if (trace.mode.includes("lines")) {
    const dash = dashesOf(trace.line, trace.line?.width ?? 0).map((length) => `${length}px`);
    return dash.length ? { ...trace, line: { ...trace.line, dash: dash.join(",") } } : trace;
  }
  /** @param {number[]} values @param {Span} span */
  const pinned = (values, [low, high]) =>
    values.map((value) =>
      value === null || !trace.meta?.pin ? value : Math.min(Math.max(value, low), high),
    );
  const [x, y] = [pinned(trace.x, area.xSpan), pinned(trace.y, area.ySpan)];
  return { ...trace, x, y, mode: "markers", cliponaxis: false };
}

/** Plotly fades a trace as a whole. The painter fades each shape, so they deepen where they overlap. @param {SVGSVGElement} svg */
function fadeEachShape(svg) {
  for (const fill of all("path.js-fill[d]", svg)) {
    const outlines = fill.getAttribute("d")?.split(/(?=M)/) ?? [];
    const style = fill.style.cssText;
    fill.replaceWith(...outlines.map((d) => svgElement("path", { class: "js-fill", d, style })));
  }
  for (const trace of all("g.trace", svg)) {
    const opacity = Number(trace.style.opacity || 1);
    for (const { style } of all("path", trace)) style.opacity = String(opacity * Number(style.opacity || 1));
    trace.style.opacity = "";
  }
}

/**
 * Plotly lets labels overlap and run off the plot. So the painter places them, on a context that writes SVG.
 * @param {Trace[]} traces @param {Area} area @param {Theme} theme
 */
function labels(traces, area, theme) {
  const context = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
  /** @type {SVGElement[]} */
  const written = [];
  /** @type {import("../paint/labels.js").Box[]} */
  const taken = [];
  for (const trace of traces.toReversed()) {
    if (!trace.textfont) continue;
    const { size, weight, color } = trace.textfont;
    const font = { "font-family": theme.font, "font-size": size, "font-weight": weight };
    /** @param {Record<string, string | number>} paint @returns {typeof context.fillText} */
    const writer = (paint) => (text, x, y) =>
      written.push(svgElement("text", { x, y: y + BASELINE * size, ...font, ...paint }, text));
    const halo = { fill: "none", stroke: theme.colour("var(--card)"), "stroke-width": 3 };
    context.strokeText = writer({ ...halo, "stroke-linejoin": "round" });
    context.fillText = writer({ fill: theme.colour(color), opacity: trace.opacity ?? 1 });
    drawLabels(context, trace, area, theme, taken, traces);
  }
  return written;
}

/**
 * @param {Figure} figure @param {Span} size The width and height of the area inside the axes.
 * @param {(area: Area) => SVGElement} [over] Makes what lies over that area.
 * @returns {Promise<SVGSVGElement>} It names its font, and does not hold it.
 */
export async function drawing(figure, size, over) {
  await plotlyLoaded;
  const easel = document.body.appendChild(make("div", { className: "light export-easel" }));
  try {
    const theme = new Theme(easel);
    const { layout, area } = await sized(easel, theme.resolve(figure.layout), size);
    const drawn = figure.data.filter(({ marker }) => marker?.opacity !== 0);
    const data = theme.resolve(drawn.map((trace) => marks(trace, area)));
    const { width, height } = layout;
    const text = await Plotly.toImage(
      { data, layout },
      { format: "svg", width, height, imageDataOnly: true },
    );
    // As HTML, since Plotly's text is not always well-formed XML. Nothing in a parsed document runs.
    const svg = /** @type {SVGSVGElement} */ (
      new DOMParser().parseFromString(text, "text/html").querySelector("svg")
    );
    fadeEachShape(svg);
    svg.append(...labels(figure.data, area, theme));
    if (over) svg.append(over(area));
    svg.setAttribute("role", "img");
    svg.setAttribute("aria-label", figure.layout.meta.description);
    return svg;
  } finally {
    Plotly.purge(easel);
    easel.remove();
  }
}
