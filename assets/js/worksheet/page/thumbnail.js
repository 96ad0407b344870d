/** A small picture of a view, asked for once it is in sight. See app/exports/thumbnails.py. */

import { make } from "../../core/dom.js";
import { ask } from "../../core/engine.js";
import { Area } from "../../paint/area.js";
import { freshContext, paint } from "../../paint/painter.js";
import { Theme } from "../../paint/theme.js";
import { same } from "../sheet.js";
import { whenAnswered } from "./parts.js";

/**
 * @typedef {object} Drawn
 * @property {{box: number[], spans: Span[], traces: Trace[], scale: number}[]} panels
 * @property {string} place
 * @property {string} subject
 */

/** Python sizes the marks for a picture this wide, in CSS pixels. */
const FULL_WIDTH = 260;
const GAP = 1.5;

/** @type {WeakMap<View, Drawn>} */
const drawings = new WeakMap();
/** @type {Promise<unknown>} One at a time, so that a click never waits behind a whole list of them. */
let turns = Promise.resolve();

/** @param {View} view @returns {Promise<Drawn>} */
const drawingOf = ({ page, document }) =>
  whenAnswered(() => ask("command/thumbnail", { doc: document, args: { page } })).catch(({ message }) => ({
    panels: [],
    place: "This view cannot be shown.",
    subject: message,
  }));

export class Thumbnail {
  element = make("canvas", { className: "thumbnail", ariaHidden: "true" });
  caption = make("p", { className: "help pin-caption" });
  /** @type {View | null} */
  #view = null;
  #inSight = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const watcher = new IntersectionObserver((entries) => {
      this.#inSight = entries.at(-1)?.isIntersecting ?? false;
      this.#draw();
    });
    watcher.observe(this.element);
    signal.addEventListener("abort", () => {
      watcher.disconnect();
      this.#inSight = false;
    });
    for (const type of ["themechange", "resize"]) addEventListener(type, () => this.#draw(), { signal });
  }

  /** @param {View} view */
  show(view) {
    if (same(view, this.#view)) return;
    this.#view = view;
    this.#draw();
  }

  #draw() {
    const view = this.#view;
    if (!view || !this.#inSight) return;
    const drawn = drawings.get(view);
    if (drawn) return this.#paint(drawn);
    turns = turns.then(async () => {
      if (view !== this.#view || !this.#inSight) return;
      if (!drawings.has(view)) drawings.set(view, await drawingOf(view));
      this.#draw();
    });
  }

  /** @param {Drawn} drawn */
  #paint({ panels, place, subject }) {
    this.caption.replaceChildren(...[place, subject].map((title) => make("span", { title }, title)));
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth) return;
    const [context, theme] = [freshContext(this.element, clientWidth, clientHeight), new Theme(this.element)];
    for (const { box, spans, traces, scale } of panels) {
      const [left, top, width, height] = box.map(
        (share, at) => share * (at % 2 ? clientHeight : clientWidth),
      );
      const inner = { left: left + GAP, top: top + GAP, width: width - 2 * GAP, height: height - 2 * GAP };
      Object.assign(context, { strokeStyle: theme.colour("var(--border)"), lineWidth: 1 });
      if (panels.length > 1) context.strokeRect(inner.left, inner.top, inner.width, inner.height);
      theme.scale = scale * Math.sqrt(clientWidth / FULL_WIDTH);
      paint(context, traces, new Area(inner, spans[0], spans[1]), theme);
    }
  }
}
