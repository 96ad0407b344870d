/** A presented pin's heading and question, in the largest type that leaves the page its room. */

import { make } from "../../core/dom.js";
import { writeQuestion } from "./words.js";

/** From the style sheet's size down, as shares of it. The style sheet stops at 16 pixels. */
const SIZES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];
/** Of the screen's height. Words that need more at the smallest size have it. */
const USUAL_SHARE = 0.18;

export class Banner {
  #heading = make("h1");
  #question = make("div", { className: "question-text" });
  #element = make(
    "section",
    { id: "show-words", hidden: true, ariaLive: "polite" },
    this.#heading,
    this.#question,
  );

  /** @param {AbortSignal} signal */
  constructor(signal) {
    Object.assign(this.#element, { ariaLabel: "This pin", tabIndex: 0 });
    document.querySelector("main")?.before(this.#element);
    addEventListener("resize", () => this.#fit(), { signal });
    signal.addEventListener("abort", () => this.#element.remove());
  }

  /** @param {Pin} pin */
  write(pin) {
    this.#heading.textContent = pin.heading;
    this.#heading.hidden = !pin.heading.trim();
    writeQuestion(this.#question, pin);
    this.#element.hidden = this.#heading.hidden && !pin.question.trim();
    this.#element.scrollTop = 0;
    this.#fit();
  }

  #fit() {
    for (const size of SIZES) {
      this.#element.style.setProperty("--size", String(size));
      if (this.#element.scrollHeight <= USUAL_SHARE * innerHeight) return;
    }
  }
}
