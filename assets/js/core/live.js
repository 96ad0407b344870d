/** A region of the page that shows `render(document)`: it asks for a frame whenever what it watches changes. */

import { isHolding } from "../paint/drag.js";
import { pace } from "../paint/pace.js";
import { plots } from "../paint/plot.js";
import { themeChanged } from "../paint/theme.js";
import { busy, expected, oncePerFrame } from "./busy.js";
import { isDown, isHeldUp, Unreachable } from "./connection.js";
import { dismiss, report } from "./notices.js";
import { ask } from "./engine.js";
import { fillSlots, Slots } from "./slots.js";
import { onChange, read, state } from "../model/store.js";

/** How long the last frame may pass for the current one. */
const LATE_MS = 1500;

/** @param {unknown[] | null} earlier @param {unknown[]} now */
const same = (earlier, now) => Boolean(earlier?.every((value, index) => value === now[index]));

export class Live {
  /** @type {Frame | null} The newest answer. */
  frame = null;
  /** @type {Doc | null} The document that it answers, which trails the current one during a drag. */
  answered = null;
  /** @type {(id: string, figure: Figure) => Figure} Lets a page touch up a figure before it is painted. */
  adjust = (_, figure) => figure;
  /** @type {((frame: Frame) => void)[]} Called once a new frame is on the page. */
  listeners = [];
  /** @type {() => {args?: object, source?: Source}} Lets a page add to each request. See `again`. */
  question = () => ({});

  /** @type {unknown[] | null} The watched values when last asked. */
  #asked = null;
  /** @type {unknown[] | null} The watched values that the newest frame answers. */
  #shown = null;
  #asking = false;
  /** Whether the last request has failed, or is late. */
  #overdue = false;
  #fresh = false;
  #slots;

  /**
   * @param {HTMLElement} root @param {string} view The name of the Python function that makes its frames.
   * @param {string[]} watch Paths in the store. @param {AbortSignal} signal Fires when the region leaves.
   */
  constructor(root, view, watch, signal) {
    this.root = root;
    this.#slots = new Slots(root);
    this.view = view;
    this.watch = watch;
    this.signal = signal;
  }

  start() {
    onChange(() => this.#refresh(), this.signal);
    for (const type of ["connectionchange", "heldupchange"]) {
      addEventListener(type, () => this.#refresh(), { signal: this.signal });
    }
    addEventListener("enginechange", () => this.again(), { signal: this.signal });
    this.#refresh();
  }

  /** Ask anew, for a change in `question`. */
  again() {
    this.#asked = null;
    this.#refresh();
  }

  /** @type {() => void} Draw in the next animation frame. */
  paint = oncePerFrame(() => (this.#fresh || !pace.rests(performance.now()) ? this.#draw() : this.paint()));

  #draw() {
    const [frame, fresh, began] = [this.frame, this.#fresh, performance.now()];
    if (!frame || this.signal.aborted) return;
    this.#fresh = false;
    // Slots first: they show and hide things, and a plot must know its size.
    if (fresh) fillSlots(this.#slots, frame);
    for (const [id, plot] of plots) {
      if (!this.root.contains(plot.element)) continue;
      if (frame.plots[id]) plot.show(this.adjust(id, frame.plots[id]));
      else plot.clear();
    }
    if (!fresh) return;
    for (const listener of this.listeners) listener(frame);
    if (isHolding()) pace.note(began, performance.now());
  }

  /** One request is in flight at a time, always for the newest document, so replies cannot pile up. */
  #refresh() {
    if (this.signal.aborted || !state.doc) return;
    const watched = this.watch.map(read);
    this.#judge(watched);
    if (this.#asking || isDown() || same(this.#asked, watched)) return;
    this.#asked = watched;
    this.#asking = true;
    busy(this.#request(state.doc, watched));
  }

  /** @param {Doc} doc @param {unknown[]} watched */
  async #request(doc, watched) {
    const late = setTimeout(() => {
      this.#overdue = true;
      this.#refresh();
    }, LATE_MS);
    try {
      this.frame = await expected(ask(`frame/${this.view}`, { doc, ...this.question() }));
      this.answered = doc;
      this.#shown = watched;
      this.#overdue = false;
      this.#fresh = true;
      this.paint();
      dismiss("frame");
    } catch (error) {
      this.#overdue = true;
      if (error instanceof Unreachable) this.#asked = null;
      else report(error, "frame");
    }
    clearTimeout(late);
    this.#asking = false;
    this.#refresh();
    // Drawn in the frame, it would overrun, and the next answer would miss the frame after.
    if (this.#fresh && pace.isBehind) this.#draw();
  }

  /** Strike through what is out of date, unless its successor is about to arrive. @param {unknown[]} watched */
  #judge(watched) {
    const stale = isHeldUp() || ((this.#overdue || isDown()) && !same(this.#shown, watched));
    if (stale === this.root.classList.contains("stale")) return;
    this.root.classList.toggle("stale", stale);
    themeChanged();
  }
}
