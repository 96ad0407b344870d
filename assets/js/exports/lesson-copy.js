/** A lesson's skeleton, filled away from the page, so that a report has the screen's own labels and numbers. */

import { all, make } from "../core/dom.js";
import { fillSlots, Slots } from "../core/slots.js";
import { drawing } from "./drawing.js";
import { labelled } from "./lesson.js";
import { tracedAside } from "./tracing.js";

/** @typedef {string | null | {type: string, namespace: string, props: Record<string, any>}} Component */

/** @type {Record<string, Span>} The areas inside the axes. */
const SIZES = { main: [620, 300], small: [272, 150] };

/** Elements with their classes and slots, and nothing that works. @param {Component} component @returns {Node | string} */
function built(component) {
  if (component === null || typeof component !== "object") return component ?? "";
  const { type, namespace, props } = component;
  const element = document.createElement(namespace === "dash_html_components" ? type : "div");
  element.className = props.className ?? "";
  for (const [name, value] of Object.entries(props)) {
    if (name.startsWith("data-")) element.setAttribute(name, value);
  }
  if (type === "Plot") Object.assign(element.dataset, { plot: props.id, label: props.label });
  element.append(...[props.children ?? []].flat().map(built));
  return element;
}

/** @param {HTMLElement} plot */
const isSmall = (plot) => Boolean(plot.closest(".lesson-aside"));
/** @param {HTMLElement} plot */
const sizeOf = (plot) => SIZES[isSmall(plot) ? "small" : "main"];

/** @param {HTMLElement[]} elements Readouts or sliders. */
function readouts(elements) {
  const entries = elements.map(labelled).map(({ words: [label, value], style }) => {
    const entry = make("div", {}, make("dt", {}, label), make("dd", {}, value));
    Object.assign(entry.style, style);
    return entry;
  });
  return entries.length ? make("dl", { className: "readouts" }, ...entries) : "";
}

/** @param {HTMLElement} plot @param {Figure} figure */
async function drawn(plot, figure) {
  const card = plot.closest(".card") ?? plot;
  // The line-up's frames, numbers and verdict lie over its plot.
  const grids = all(".lesson-grid", card);
  const svg = await drawing(figure, sizeOf(plot), (place) => tracedAside(grids, place).group);
  const title = isSmall(plot) ? (card.querySelector("h2")?.textContent ?? plot.dataset.label) : "";
  return make("figure", {}, title ? make("figcaption", {}, make("h4", {}, title)) : "", svg);
}

export class LessonCopy {
  /** Null for any other page. @param {string} page */
  static at(page) {
    const skeleton = dash_component_api.getLayout("skeletons").props.data.pages[page];
    return skeleton && page.startsWith("lessons/") ? new LessonCopy(skeleton) : null;
  }

  /** @param {Component} skeleton */
  constructor(skeleton) {
    this.root = /** @type {HTMLElement} */ (built(skeleton));
    this.root.classList.add("live");
  }

  /** For the frame, which makes squares square. */
  get shapes() {
    const plots = all("[data-plot]", this.root);
    return Object.fromEntries(plots.map((plot) => [plot.dataset.plot, sizeOf(plot)[0] / sizeOf(plot)[1]]));
  }

  /** @param {Frame} frame @returns {Promise<(Node | string)[]>} */
  async showing(frame) {
    const { root } = this;
    // Panels are found by their ids, and so would be the page's.
    fillSlots(new Slots(root), { ...frame, panels: {} });
    for (const element of all("[hidden]", root)) element.remove();
    const { question, answer, blocked } = frame.text;
    const words = [question, answer && `The lesson's own answer: ${answer}`, blocked]
      .filter(Boolean)
      .map((text) => make("p", {}, text));
    if (blocked) return words;

    const [main, small] = [make("div"), make("div", { className: "small-plots" })];
    for (const plot of all("[data-plot]", root)) {
      const figure = frame.plots[plot.dataset.plot ?? ""];
      if (figure) (isSmall(plot) ? small : main).append(await drawn(plot, figure));
    }
    const numbers = readouts(all(".lesson-readout, .readout", root));
    const tables = all("table:has(td)", root);
    return [...words, numbers, main, small, ...tables, readouts(all(".lesson-slider", root))];
  }
}
