/** One pin in the list: its picture, heading and question, any answer, and what can be done with it. */

import { actionButton, make } from "../../core/dom.js";
import { numberOf } from "../pinning.js";
import { writeQuestion } from "../play/words.js";
import { isAnswered } from "../sheet.js";
import { binder } from "../state.js";
import { bindText, showText } from "./parts.js";
import { Thumbnail } from "./thumbnail.js";

const PROMPT = "A question or a note. **Bold**, *italic*, lists and links work.";

export class Card {
  #number = make("span", { className: "pin-grip", title: "Drag to move it" });
  #heading = make("input", { className: "pin-heading", placeholder: "Heading", autocomplete: "off" });
  #question = make("textarea", { placeholder: PROMPT, rows: 2 });
  #formatted = make("div", { className: "question-text" });
  #questionBox = make("div", { className: "question-box" }, this.#question, this.#formatted);
  #answer = make("p");
  #answerHeading = make("h3");
  /** @type {[pin?: Pin, place?: number, asked?: number]} */
  #shown = [];

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    /** @param {string} words @param {string} action @param {string} [title] */
    const tool = (words, action, title = "") =>
      actionButton(action, id, { className: "button small bare", title }, words);
    /** @param {number} by */
    const mover = (by) =>
      actionButton("move-pin", { id, by }, { className: `button small bare ${by < 0 ? "up" : "down"}` });
    this.view = new Thumbnail(signal);
    this.kept = new Thumbnail(signal);
    this.up = mover(-1);
    this.down = mover(1);
    this.picture = actionButton(
      "open-pin",
      id,
      { className: "pin-picture", title: "Open" },
      this.view.element,
    );
    this.keptPicture = actionButton(
      "open-kept",
      id,
      { className: "pin-picture", title: "Open" },
      this.kept.element,
    );
    const tools = [
      tool("Answer", "answer-worksheet"),
      tool("Open", "open-pin"),
      tool(
        "Update from screen",
        "update-pin",
        "Give it the view that was last on screen, and keep its words",
      ),
      tool("Duplicate", "duplicate-pin"),
      tool("Present from here", "present-worksheet"),
      tool("Remove", "remove-pin"),
    ];
    const answer = make("div", {}, this.#answerHeading, this.#answer, this.kept.caption);
    this.answerBox = make("div", { className: "pin-answer" }, this.keptPicture, answer);
    this.element = make(
      "li",
      { className: "card pin" },
      make("div", { className: "pin-place" }, this.up, this.#number, this.down),
      make("div", { className: "pin-view" }, this.picture, this.view.caption),
      make(
        "div",
        { className: "pin-words" },
        this.#heading,
        this.#questionBox,
        make("div", { className: "pin-tools" }, ...tools),
      ),
      this.answerBox,
    );
    this.element.dataset.pin = id;
    this.#question.addEventListener("blur", () => this.format());
    for (const [name, field] of Object.entries({ heading: this.#heading, question: this.#question })) {
      bindText(field, (text, spell) =>
        binder.changePin(id, { [name]: text }, `changing pin ${numberOf(id)}’s ${name}`, spell),
      );
    }
  }

  /** @param {Pin} pin @param {number} place From 0. @param {number} asked How many pins can be arranged. */
  show(pin, place, asked) {
    if ([pin, place, asked].every((value, at) => value === this.#shown[at])) return;
    this.#shown = [pin, place, asked];
    const name = `pin ${place + 1}`;
    this.element.classList.toggle("withdrawn", pin.withdrawn);
    this.#number.textContent = String(place + 1);
    // Not `disabled`, which would drop the focus as a pin reaches the end.
    Object.assign(this.up, { ariaLabel: `Move ${name} up`, ariaDisabled: String(place === 0) });
    Object.assign(this.down, { ariaLabel: `Move ${name} down`, ariaDisabled: String(place === asked - 1) });
    this.picture.ariaLabel = `Open ${name}`;
    this.keptPicture.ariaLabel = `Open the view kept for ${name}`;
    this.#heading.ariaLabel = `Heading of ${name}`;
    this.#question.ariaLabel = `Question of ${name}`;
    showText(this.#heading, pin.heading);
    showText(this.#question, pin.question);
    this.#questionBox.dataset.typed = pin.question;
    this.format();
    this.view.show(pin.view);

    this.answerBox.hidden = !isAnswered(pin);
    this.#answerHeading.textContent = pin.withdrawn ? "Answer to a question that is no longer set" : "Answer";
    this.#answer.textContent = pin.answer;
    this.keptPicture.hidden = this.kept.caption.hidden = !pin.kept;
    if (pin.kept) this.kept.show(pin.kept);
  }

  /** Not while it is typed in, or the card's height could flicker. */
  format() {
    const [pin] = this.#shown;
    if (pin && document.activeElement !== this.#question) writeQuestion(this.#formatted, pin);
  }
}
