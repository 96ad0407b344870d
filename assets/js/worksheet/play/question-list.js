/** A numbered button for each question, filled once it is answered. They are one stop for Tab, with arrows within. */

import { inTurn } from "../../core/actions.js";
import { all, around, make } from "../../core/dom.js";
import { isAnswered } from "../sheet.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class QuestionList {
  element = make("div", { id: "answer-list", role: "toolbar", ariaLabel: "Questions" });
  #shown = "";
  #current = -1;

  /** @param {(id: string) => unknown} turnTo */
  constructor(turnTo) {
    this.element.addEventListener("click", (event) => {
      const id = around(event, "button")?.dataset.pin;
      if (id) inTurn(() => turnTo(id));
    });
    this.element.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS) || event.altKey) return;
      event.preventDefault();
      const buttons = all("button", this.element);
      buttons[buttons.findIndex((button) => button === event.target) + ARROWS[event.key]]?.focus();
    });
  }

  /** @param {Pin[]} pins @param {number} current */
  show(pins, current) {
    const entries = pins.map((pin) => ({ id: pin.id, heading: pin.heading, answered: isAnswered(pin) }));
    const shown = JSON.stringify([entries, current]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    // The same buttons stay, and so the focus does.
    const buttons = all("button", this.element);
    for (const spare of buttons.slice(pins.length)) spare.remove();
    entries.forEach(({ id, heading, answered }, index) => {
      const button = (buttons[index] ??= this.element.appendChild(make("button", {}, String(index + 1))));
      const words = `Question ${index + 1}, ${answered ? "answered" : "unanswered"}${heading && `: ${heading}`}`;
      Object.assign(button, {
        title: words,
        ariaLabel: words,
        ariaCurrent: index === current ? "step" : null,
        tabIndex: index === current ? 0 : -1,
        className: answered ? "answered" : "",
      });
      button.dataset.pin = id;
    });
    if (current !== this.#current) buttons[current].scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#current = current;
  }
}
