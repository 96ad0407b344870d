/** One pin at a time on the live page: what presenting and answering share. */

import { busy, nextFrame } from "../../core/busy.js";
import { regions } from "../../core/components.js";
import { Unreachable } from "../../core/connection.js";
import { currentPage } from "../../core/dom.js";
import { ask } from "../../core/engine.js";
import { closeMenus } from "../../core/menus.js";
import { dismiss, isCancel, report } from "../../core/notices.js";
import { state } from "../../model/store.js";
import { askedIn } from "../sheet.js";
import { binder, onSheet } from "../state.js";
import { restored, returnToOwnWork, showView } from "../views.js";
import { prepareQuestions } from "./words.js";

/** How long the last pin may stay, whole, while the next is on its way. */
const LINGER_MS = 150;

const root = document.documentElement;
/** @type {Player | null} */
let playing = null;

/** @typedef {{stored: View, shown: View}} Arrival Python fills in defaults, so a view may differ once shown. */

/** Each showing has a source of its own. @param {import("../../core/live.js").Live} region */
const isHonest = ({ answered, root }) => answered?.source === state.doc?.source || root.matches(".stale");

export class Player {
  /** The pin that has the screen. */
  id = "";
  /** Whether its view could not be shown, so that the page is another pin's. */
  failed = false;

  #key = binder.key;
  #over = new AbortController();
  signal = this.#over.signal;
  #turns = 0;
  #mode;

  /**
   * @param {"show" | "answer"} mode
   * @param {object} hooks
   * @param {(pin: Pin) => View} hooks.viewOf
   * @param {(arrival: Arrival | null) => void} hooks.arrive Null if the pin's view cannot be shown.
   * @param {(pin: Pin) => void} hooks.write Puts a pin's words on the page.
   * @param {() => void} [hooks.drawn] Called once the pin's view is on the page too.
   * @param {() => void} [hooks.leave] Called while a pin that is about to go still has the screen.
   */
  constructor(mode, hooks) {
    if (!this.pins.length) throw new Error("This worksheet has no pins yet. Pin a view first.");
    playing?.stop();
    playing = this;
    dismiss("show");
    this.#mode = mode;
    this.hooks = hooks;
    const { signal } = this;
    onSheet(() => this.id && !this.pin && this.stop(), signal);
    addEventListener("popstate", () => this.id && currentPage() === "worksheet" && this.stop(), { signal });
  }

  /** None, once another worksheet has been taken up. */
  get pins() {
    return binder.key === this.#key ? askedIn(binder.sheet) : [];
  }

  get index() {
    return this.pins.findIndex(({ id }) => id === this.id);
  }

  /** @returns {Pin | undefined} */
  get pin() {
    return this.pins[this.index];
  }

  /** @param {Pin} pin */
  async start(pin) {
    try {
      await prepareQuestions(this.pins);
      await this.turnTo(pin);
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  /** @param {Pin | undefined} pin */
  async turnTo(pin) {
    if (!pin || this.signal.aborted) return;
    const view = this.hooks.viewOf(pin);
    const document = await restored(view).catch((error) => {
      if (isCancel(error) || error.cause instanceof Unreachable) throw error;
      // One pin that cannot be shown must not bar the way to the rest.
      report(error);
    });
    if (this.signal.aborted) return;
    this.#leave();
    closeMenus();
    const [earlier, stays] = [[...regions], view.page === currentPage()];
    [this.id, this.failed] = [pin.id, !document];
    this.hooks.arrive(document ? { stored: view, shown: { page: view.page, document } } : null);
    if (document) showView({ page: view.page, document });
    busy(this.#settle(() => earlier.every((one) => one.signal.aborted || (stays && isHonest(one)))));
  }

  /** Another view has been put on the screen, in place of one that could not be shown. */
  recover() {
    this.failed = false;
    root.removeAttribute("data-turning");
  }

  #leave() {
    if (this.pin) this.hooks.leave?.();
  }

  /**
   * The words change together with the numbers. Where those are slow to come, the last pin's are concealed, so
   * that they never stand under the next one's heading.
   * @param {() => boolean} hasArrived
   */
  async #settle(hasArrived) {
    const turn = ++this.#turns;
    const isNewest = () => turn === this.#turns && !this.signal.aborted;
    /** @param {boolean} concealed */
    const write = (concealed) => {
      root.dataset.playing = this.#mode;
      root.toggleAttribute("data-turning", concealed);
      if (this.pin) this.hooks.write(this.pin);
      for (const scrolled of [window, document.querySelector("main")]) scrolled?.scrollTo(0, 0);
    };
    const late = performance.now() + (turn > 1 ? LINGER_MS : 0);
    const waitUntil = async (/** @type {() => boolean} */ condition) => {
      while (isNewest() && !this.failed && !condition()) await nextFrame();
      return isNewest();
    };
    if (!(await waitUntil(() => hasArrived() || performance.now() >= late))) return;
    write(this.failed || !hasArrived());
    if (!(await waitUntil(hasArrived))) return;
    root.toggleAttribute("data-turning", this.failed);
    this.#lookAhead();
    await waitUntil(() => regions.size > 0 && [...regions].every(isHonest));
    await nextFrame(); // In which they paint.
    if (isNewest()) this.hooks.drawn?.();
  }

  /** Have the engine read the next pin's data, and load its page's code, while this one is being looked at. */
  #lookAhead() {
    const [now, next] = this.pins.slice(this.index, this.index + 2).map(this.hooks.viewOf);
    if (!next) return;
    const { page, document: doc } = next;
    if (page === now.page && doc.source.reading === now.document.source.reading) return;
    // Any fault is reported when that pin is reached.
    ask(`frame/${page.replace("lessons/", "lesson-") || "explore"}`, { doc }).catch(() => {});
  }

  /** Give the screen back to the user's own work. */
  stop() {
    if (this.signal.aborted) return;
    this.#leave();
    this.#over.abort();
    delete root.dataset.playing;
    root.removeAttribute("data-turning");
    returnToOwnWork();
  }
}
