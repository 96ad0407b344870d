/** One plot: Plotly draws the axes, and the painter draws the traces on a canvas above them. */

import { afterAnswers, busy, nextFrame, oncePerFrame } from "../core/busy.js";
import { address, make } from "../core/dom.js";
import { launch } from "../core/launch.js";
import { set } from "../model/store.js";
import { dropFalseLeave, isHolding } from "./drag.js";
import { areaDrawn } from "./geometry.js";
import { listenToHandles } from "./handles.js";
import { pace } from "./pace.js";
import { freshContext, paint } from "./painter.js";
import { SWING_MS, swings, swung } from "./swing.js";
import { Theme } from "./theme.js";

/** @import { Area } from "./area.js" */

/** @type {Map<string, Plot>} The plots now on the page, by id. */
export const plots = new Map();

let loaded = false;
// A canvas does not wait for a font, and Plotly measures its labels with whichever it finds.
export const plotlyLoaded = busy(
  Promise.all([
    new Promise((onload) => document.head.append(make("script", { src: address(launch.plotly), onload }))),
    document.fonts.load("1em Inter"),
  ]).then(() => (loaded = true)),
);

/** @type {Promise<unknown>} Plotly takes a frame to redraw one plot's axes, so the plots take turns. */
let turns = Promise.resolve();

/** @param {Figure["layout"]} layout @returns {{look: string, ranges: string}} */
function keysOf({ xaxis, yaxis, ...rest }) {
  // Ticks follow from the range, and so wait with it.
  const split = [xaxis, yaxis].map(({ range, tickvals, ticktext, ...look }) => ({
    look,
    range: [range, tickvals, ticktext],
  }));
  return {
    look: JSON.stringify([{ ...rest, meta: 0 }, split.map(({ look }) => look)]),
    ranges: JSON.stringify(split.map(({ range }) => range)),
  };
}

/** @param {HTMLElement} graph @param {Figure["layout"]} layout @param {Theme} theme @param {{width: number, height: number}} size */
export const drawAxes = (graph, layout, theme, size) =>
  Plotly.react(
    graph,
    [],
    { ...theme.resolve(layout), ...size },
    { staticPlot: true, showSendToCloud: false },
  );

export class Plot {
  /** @type {Figure | null} */
  figure = null;
  /** @type {Trace[]} What a pointer can pick. */
  traces = [];
  /** @type {Area | null} The scale that Plotly now shows. */
  area = null;

  #graph = make("div", { ariaHidden: "true" });
  #canvas = make("canvas");
  #drawn = { look: "", ranges: "" };
  #axes = "";
  #size = { width: 0, height: 0 };
  #awaitsTurn = false;
  #label;
  /** @type {{from: Trace[], start: number} | null} */
  #swing = null;
  /** @type {Map<string, import("./berths.js").Berth>} */
  #berths = new Map();

  /** @param {HTMLElement} element @param {AbortSignal} signal */
  constructor(element, signal) {
    this.element = element;
    this.signal = signal;
    this.#label = element.getAttribute("aria-label") ?? "";
    this.theme = new Theme(element);
    element.append(this.#graph, this.#canvas);
    plots.set(element.id, this);
    element.addEventListener("pointerleave", dropFalseLeave, { signal });
    listenToHandles(this);

    const observer = new ResizeObserver(() => this.#restyle());
    observer.observe(element);
    addEventListener("themechange", () => this.#restyle(), { signal });
    addEventListener("dragend", () => this.#draw(), { signal });
    addEventListener("change", () => this.#berths.size && this.#redraw(), { signal });
    // The only way to let a finger scroll the page except while it holds something.
    element.addEventListener("touchmove", (event) => isHolding() && event.preventDefault(), {
      passive: false,
      signal,
    });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      if (plots.get(element.id) === this) plots.delete(element.id);
      if (loaded) Plotly.purge(this.#graph);
    });
    busy(plotlyLoaded.then(() => this.#draw()));
  }

  /** @param {MouseEvent} event @returns {XY} */
  pixel(event) {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {Figure} figure */
  show(figure) {
    if (figure === this.figure) return;
    if (this.figure && swings(this.figure, figure))
      this.#swing = { from: this.#swung(), start: performance.now() };
    this.figure = figure;
    this.traces = figure.data;
    this.element.setAttribute("aria-label", figure.layout.meta.description);
    this.#draw();
  }

  /** A plot that is not in the frame keeps no marks and no description. Its axes stay, ready for its return. */
  clear() {
    if (!this.figure?.data.length) return;
    const { layout } = this.figure;
    this.show({ data: [], layout: { ...layout, meta: { ...layout.meta, description: this.#label } } });
  }

  #swung() {
    const traces = this.figure?.data ?? [];
    const progress = this.#swing ? (performance.now() - this.#swing.start) / SWING_MS : 1;
    if (this.#swing && progress < 1) return swung(this.#swing.from, traces, progress);
    this.#swing = null;
    return traces;
  }

  #restyle() {
    this.theme = new Theme(this.element);
    this.#size = { width: this.element.clientWidth, height: this.element.clientHeight };
    this.#drawn.look = "";
    this.#draw();
  }

  #redraw = oncePerFrame(() => this.#draw());

  #draw() {
    const { width, height } = this.#size;
    if (!loaded || !this.figure || !width || !height || this.signal.aborted) return;
    if (keysOf(this.figure.layout).look !== this.#drawn.look) this.#drawAxes(this.figure);
    else this.#catchUp();
    const traces = this.#swung();
    // While lines move, their names keep their places along them, or they would hop from gap to gap.
    if (!isHolding() && !this.#swing && !document.querySelector("[type=range]:active")) this.#berths.clear();
    const context = freshContext(this.#canvas, width, height, pace.ratio(devicePixelRatio));
    if (this.area) paint(context, traces, this.area, this.theme, this.#berths);
    if (this.#swing) this.#redraw();
  }

  /** New ranges wait until nothing is held. Until then, marks that leave the plot are pinned to its edge. */
  #catchUp() {
    const behind = () =>
      !isHolding() && this.area && keysOf(this.figure?.layout ?? {}).ranges !== this.#drawn.ranges;
    if (this.#awaitsTurn || !behind()) return;
    this.#awaitsTurn = true;
    turns = busy(
      turns
        .then(afterAnswers)
        .then(nextFrame)
        .then(() => {
          this.#awaitsTurn = false;
          if (!behind()) return;
          this.#drawn.look = "";
          this.#draw();
        }),
    );
  }

  /** @param {Figure} figure */
  #drawAxes({ layout }) {
    this.#drawn = keysOf(layout);
    // Plotly takes as long to find that nothing has changed, as when a plot is only struck through.
    const axes = JSON.stringify([this.theme.resolve({ ...layout, meta: 0 }), this.#size]);
    if (axes === this.#axes && this.area) return;
    this.#axes = axes;
    const drawing = drawAxes(this.#graph, layout, this.theme, this.#size);
    this.#readScale();
    // Long tick labels widen the margin in a second pass.
    busy(drawing.then(() => !this.signal.aborted && this.#readScale() && this.#draw()));
  }

  /** @returns {boolean} Whether the scale has changed. */
  #readScale() {
    const before = JSON.stringify(this.area);
    this.area = areaDrawn(this.#graph);
    // Python needs the shape of a plot to draw a square in it.
    set(`screen.shapes.${this.element.id}`, this.area.width / this.area.height);
    return JSON.stringify(this.area) !== before;
  }
}
