/** What every lesson does: step by button, key or clicker, and draw afresh. */

import { addActions, addKeys } from "../core/actions.js";
import { address, go } from "../core/dom.js";
import { ask } from "../core/engine.js";
import { edit, forgetSteps, read, set } from "../model/store.js";
import { attach as startLinksAfresh, leftAt, startAfresh } from "./afresh.js";

export class Lesson {
  #beat = "";

  /** @param {import("../core/live.js").Live} live It watches the lesson's own settings first. */
  constructor(live) {
    this.live = live;
    this.path = live.watch[0];
    addActions({
      "lesson-step": (to) => this.step(to),
      "lesson-reseed": (change) => this.reseed(change),
      "lesson-carry-on": () => this.#carryOn(),
    });
    startLinksAfresh(live);
    live.listeners.push(
      () => this.#offerToCarryOn(),
      () => this.#keepInView(),
    );
    const [next, back] = [() => this.step("next"), () => this.step("back")];
    // A clicker sends Page Down and Page Up.
    addKeys({ PageDown: next, PageUp: back, ArrowRight: next, ArrowLeft: back }, live.signal);
  }

  /** See model/options/lessons.py. @returns {Record<string, any>} */
  get options() {
    return read(this.path);
  }

  /** One step in the lesson's own history. @param {object} change @param {string} words @param {object} [gesture] */
  change(change, words, gesture) {
    const entries = Object.entries(change).map(([name, value]) => [`${this.path}.${name}`, value]);
    edit(Object.fromEntries(entries), words, gesture);
  }

  /** @param {object} change Other settings to change with the seed. */
  reseed(change) {
    this.change({ ...change, seed: this.options.seed + 1 }, "drawing afresh");
  }

  /** Where the page scrolls, as on a phone, a question or its answer comes to the top, with its plot beneath. */
  #keepInView() {
    const beat = `${this.options.step} ${this.options.revealed}`;
    if (this.#beat && beat !== this.#beat) this.live.root.querySelector(".lesson-prompt")?.scrollIntoView();
    this.#beat = beat;
  }

  /** The offer stands until the lesson moves on from its first question. */
  #offerToCarryOn() {
    if (this.options.step || this.options.revealed) leftAt.delete(this.path);
    const [left, offer] = [leftAt.get(this.path), document.getElementById("lesson-carry-on")];
    if (!offer || offer.hidden === !left) return;
    Object.assign(offer, { hidden: !left, textContent: left ? `Carry on at step ${left.step + 1}` : "" });
  }

  #carryOn() {
    const left = leftAt.get(this.path);
    leftAt.delete(this.path);
    forgetSteps(this.path);
    if (left) set(this.path, left);
    this.#offerToCarryOn();
    document.getElementById("lesson-next")?.focus();
  }

  /** After its last reveal, a clicker goes on to the next lesson. */
  #leave() {
    const next = this.live.root.querySelector(".lesson-heading nav a:last-child");
    if (!(next instanceof HTMLAnchorElement)) return;
    const page = next.pathname.slice(address("").length);
    startAfresh(page);
    go(page);
  }

  /** @param {"next" | "back" | "again" | number} to */
  async step(to) {
    // After a quick press, the frame may still be the last step's.
    const blocked = ["blocked", `step-${this.options.step}`].every((flag) =>
      this.live.frame?.flags.includes(flag),
    );
    const options = await ask(`command/${this.live.view}-step`, { args: { to, blocked } });
    const isStill = options.step === this.options.step && options.revealed === this.options.revealed;
    if (isStill && to === "next") return this.#leave();
    if (options.step !== this.options.step) {
      // Undo stays within the step in view.
      forgetSteps(this.path);
      set(this.path, options);
    } else if (isStill) this.change(options, "starting the step again");
    else this.change(options, options.revealed ? "revealing the answer" : "hiding the answer");
    set("screen.selected", null);
  }
}

/** For a lesson that needs no script of its own. @param {import("../core/live.js").Live} live */
export const attach = (live) => new Lesson(live);
