/** Presenting a worksheet: its pins in order on the full screen, by key, clicker or button. */

import { addKeys, inTurn } from "../../core/actions.js";
import { around, currentPage, go, make } from "../../core/dom.js";
import { dismiss, notify, say } from "../../core/notices.js";
import { write } from "../../core/slots.js";
import { onChange, read } from "../../model/store.js";
import { isHolding } from "../../paint/drag.js";
import { isPresenting, setPresenting } from "../../shell/stage.js";
import { onSheet } from "../state.js";
import { Banner } from "./banner.js";
import { placeInWorksheet } from "./place.js";
import { Player } from "./player.js";
import { hidesSomething, reveal } from "./revealing.js";

const OFFER_MS = 15_000;

/**
 * Some clickers send arrows. A point that was only clicked on must not take them, and be moved unnoticed.
 * @param {AbortSignal} signal @returns {() => boolean} Whether a point has been selected by the keys.
 */
function watchSelection(signal) {
  let [pointing, byKeys, row] = [false, false, read("screen.selected")];
  addEventListener("pointerdown", () => ([pointing, byKeys] = [true, false]), { capture: true, signal });
  addEventListener("keydown", () => (pointing = false), { capture: true, signal });
  onChange(() => {
    if (row === read("screen.selected")) return;
    row = read("screen.selected");
    byKeys = Boolean(row) && !pointing;
  }, signal);
  return () => byKeys;
}

class Show {
  /** @type {{page: string, hide: () => unknown} | null} What the forward key has revealed on this pin. */
  #revealed = null;

  constructor() {
    this.player = new Player("show", {
      viewOf: (pin) => pin.view,
      arrive: () => (this.#revealed = null),
      write: (pin) => {
        this.banner.write(pin);
        this.#showControls();
      },
    });
    const { signal } = this.player;
    this.banner = new Banner(signal);
    /** @param {string} id @param {string} title @param {() => unknown} task */
    const button = (id, title, task) =>
      make("button", { id, title, className: "button", onclick: () => inTurn(task) });
    this.backButton = button("show-back", "← or Page Up", () => this.#back());
    this.backButton.append("Back");
    this.nextButton = button("show-next", "→ or Page Down", () => this.#forward());
    this.place = make("span", { id: "show-place" });
    const controls = make(
      "div",
      { className: "show-controls" },
      this.backButton,
      this.place,
      this.nextButton,
    );
    document.querySelector(".tools")?.before(controls);

    this.#listen(signal);
    // Where it is offered, Esc can then close a menu or drop a point without ending the full screen.
    navigator.keyboard?.lock(["Escape"]).catch(() => {});
    signal.addEventListener("abort", () => {
      controls.remove();
      navigator.keyboard?.unlock();
      setPresenting(false);
    });
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const { player } = this;
    const [next, back] = [() => this.#forward(), () => this.#back()];
    const ends = { Home: () => player.turnTo(player.pins[0]), End: () => player.turnTo(player.pins.at(-1)) };
    const arrows = { ArrowRight: next, ArrowDown: next, ArrowLeft: back, ArrowUp: back };
    /** @type {Record<string, () => unknown>} */
    const clicker = { PageDown: next, PageUp: back };
    const isMovingPoint = watchSelection(signal);
    const isIdle = () => !read("screen.selected") && !isHolding() && !document.querySelector(".brushed");
    // Over the keys of each page that arrives, such as a lesson's own steps.
    addKeys({ ...clicker, ...ends }, signal, undefined, "over");
    addKeys(arrows, signal, () => !isMovingPoint(), "over");
    addKeys({ Escape: () => setPresenting(false) }, signal, isIdle, "over");

    /** The focus stays in a field after a value is typed, and the clicker must still work. @param {KeyboardEvent} event */
    const fromField = (event) => {
      if (!(event.key in clicker) || event.defaultPrevented || !around(event, "main input")) return;
      event.preventDefault();
      /** @type {HTMLElement} */ (event.target).blur();
      inTurn(clicker[event.key]);
    };
    addEventListener("keydown", fromField, { signal });

    addEventListener("stagechange", () => isPresenting() || signal.aborted || this.#end(), { signal });
    const showControls = () => this.#showControls();
    onChange(showControls, signal);
    onSheet(showControls, signal);
    addEventListener("popstate", showControls, { signal });
  }

  get #canHide() {
    return this.#revealed?.page === currentPage() && !hidesSomething();
  }

  get #canReveal() {
    return !this.player.failed && hidesSomething();
  }

  async #forward() {
    const { pins, index } = this.player;
    if (this.#canReveal) this.#revealed = { page: currentPage(), hide: await reveal() };
    else if (index === pins.length - 1) say("That was the last pin.");
    else await this.player.turnTo(pins[index + 1]);
    this.#showControls();
  }

  async #back() {
    const { pins, index } = this.player;
    if (this.#canHide) await this.#revealed?.hide();
    else await this.player.turnTo(pins[Math.max(index - 1, 0)]);
  }

  /** It runs on every move of a drag, so it writes only what has changed. */
  #showControls() {
    const { pins, index } = this.player;
    if (index < 0) return;
    write(this.place, `${index + 1} of ${pins.length}`);
    write(this.nextButton, this.#canReveal ? "Reveal" : "Next");
    this.nextButton.toggleAttribute("disabled", index === pins.length - 1 && !this.#canReveal);
    this.backButton.toggleAttribute("disabled", !index && !this.#canHide);
  }

  /** Esc, a link or a file dialog can end the full screen by accident, so the way back is offered. */
  #end() {
    const { pins, index, id } = this.player;
    this.player.stop();
    if (currentPage() !== "worksheet") go("worksheet");
    if (index < 1 || index === pins.length - 1) return;
    const offer = { label: "Carry on", run: () => inTurn(() => present(id)) };
    const notice = notify("show", `Stopped at pin ${index + 1} of ${pins.length}.`, "note", offer);
    setTimeout(() => notice.isConnected && dismiss("show"), OFFER_MS);
  }
}

/** @param {string | null} [id] The pin to start at, if not the question in view or else the first. */
export function present(id) {
  id ??= placeInWorksheet()?.id;
  const { player } = new Show();
  setPresenting(true);
  return player.start(player.pins.find((pin) => pin.id === id) ?? player.pins[0]);
}
