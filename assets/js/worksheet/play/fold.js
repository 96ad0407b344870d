/** On an upright phone the panel stays over the page, and folds down to the question to leave the plot in sight. */

import { make } from "../../core/dom.js";

export class Fold {
  #button = make("button", { id: "answer-fold", className: "button" });
  #panel;
  #words;

  /** @param {HTMLElement} panel @param {HTMLElement} words @param {HTMLElement} text @param {AbortSignal} signal */
  constructor(panel, words, text, signal) {
    this.#panel = panel;
    this.#words = words;
    text.after(this.#button);
    this.#button.addEventListener("click", () => this.set(!panel.classList.contains("folded")));
    for (const type of ["click", "input"]) text.addEventListener(type, () => this.set(false));
    const resizing = new ResizeObserver(() => this.#measure());
    resizing.observe(panel);
    signal.addEventListener("abort", () => resizing.disconnect());
  }

  /** @param {boolean} folded */
  set(folded) {
    const focused = this.#panel.querySelector(":focus");
    this.#panel.classList.toggle("folded", folded);
    this.#button.textContent = folded ? "More" : "Less";
    this.#button.ariaExpanded = String(!folded);
    if (focused && !focused.getClientRects().length) this.#words.focus({ preventScroll: true });
  }

  /** So that nothing in the page is scrolled to, or sticks, where the panel covers it. */
  #measure() {
    document.querySelector("main")?.style.setProperty("--panel-height", `${this.#panel.offsetHeight}px`);
  }

  /** Where the whole window scrolls, the header and a toolbar would fill the screen. Whoever has scrolled stays. */
  showView() {
    if (scrollY || getComputedStyle(this.#panel).position !== "sticky") return;
    this.#measure();
    document.querySelector("main .card")?.scrollIntoView();
    document.querySelector("main .plot")?.scrollIntoView({ block: "nearest" });
  }
}
