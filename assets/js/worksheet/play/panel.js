/** The panel that a student answers in. answering.js decides what its controls do. */

import { inTurn } from "../../core/actions.js";
import { make } from "../../core/dom.js";
import { keyName, spelled } from "../../core/keyboard.js";
import { report } from "../../core/notices.js";
import { write } from "../../core/slots.js";
import { isAnswered, titleOf } from "../sheet.js";
import { binder, limits } from "../state.js";
import { Fold } from "./fold.js";
import { QuestionList } from "./question-list.js";
import { writeQuestion } from "./words.js";

/**
 * @typedef {Record<"back" | "forward" | "keep" | "asSet" | "showKept" | "close", () => unknown> &
 *   {turnTo: (id: string) => unknown, type: (id: string, answer: string) => void}} Tasks
 */

/** @param {string} className @param {(Node | string)[]} children */
const box = (className, ...children) => make("div", { className }, ...children);

export class Panel {
  /** The pin whose words are on show, which for a moment may not be the one that has the screen. */
  #id = "";
  #title = make("span", { className: "answer-title" });
  #count = make("span", { id: "answer-count", className: "label" });
  #number = make("span", { id: "answer-number", className: "label" });
  #heading = make("h2");
  #question = make("div", { className: "question-text" });
  #words = box("answer-words", box("row", this.#number, this.#count), this.#heading, this.#question);
  #text = make("textarea", { id: "answer-text", placeholder: "Type your answer", maxLength: limits.answer });
  #saving = make("span", { id: "answer-saving", className: "label" });
  #status = make("span", { id: "answer-status" });

  /** @param {AbortSignal} signal @param {Tasks} tasks */
  constructor(signal, tasks) {
    /** @param {string} id @param {string} className @param {string} words @param {() => unknown} task */
    const button = (id, className, words, task, more = {}) =>
      make("button", { id: `answer-${id}`, className, onclick: () => inTurn(task), ...more }, words);
    const closing = "Close, and list the questions. Your answers are kept";
    const close = button("close", "close", "", tasks.close, { title: closing, ariaLabel: closing });
    this.keep = button("keep", "button", "", tasks.keep, { title: "It is handed in with your answer (K)" });
    this.asSet = button("as-set", "link", "Back to the view as set", tasks.asSet);
    this.showKept = button("show-kept", "link", "Show it", tasks.showKept);
    this.back = button("back", "button", "Previous", tasks.back);
    this.forward = button("next", "button primary", "", tasks.forward, {
      title: spelled("Ctrl+Enter, in your answer"),
    });
    this.list = new QuestionList(tasks.turnTo);
    Object.assign(this.#words, { tabIndex: 0, role: "group", ariaLabel: "The question", ariaLive: "polite" });
    this.#status.role = "status";
    this.#text.ariaLabel = "Your answer"; // Its label is folded away on a phone.

    const label = make("label", { htmlFor: this.#text.id }, "Your answer");
    this.element = make(
      "section",
      { id: "answer-panel", ariaLabel: "Answering the worksheet", hidden: true },
      box("answer-head", this.#title, close),
      this.list.element,
      this.#words,
      box("answer-field", box("row", label, this.#saving), this.#text),
      box(
        "answer-view",
        this.keep,
        this.asSet,
        make("p", { className: "label" }, this.#status, " ", this.showKept),
      ),
      box("answer-steps", this.back, this.forward),
    );
    this.fold = new Fold(this.element, this.#words, this.#text, signal);
    document.querySelector("main")?.before(this.element);
    signal.addEventListener("abort", () => this.element.remove());

    this.#text.addEventListener("input", () => {
      try {
        tasks.type(this.#id, this.#typed);
      } catch (error) {
        report(error);
      }
    });
    this.#text.addEventListener("keydown", (event) => {
      if (keyName(event) !== "Ctrl+Enter") return;
      event.preventDefault();
      inTurn(tasks.forward);
    });
  }

  /** The limit can cut a character in two, and Python refuses half of one. */
  get #typed() {
    return this.#text.value.toWellFormed();
  }

  /** @param {Pin} pin */
  write(pin) {
    this.#id = pin.id;
    this.#heading.textContent = pin.heading;
    this.#heading.hidden = !pin.heading.trim();
    writeQuestion(this.#question, pin);
    this.element.hidden = false;
    this.fold.set(true);
    this.element.scrollTop = this.#words.scrollTop = 0;
  }

  /** @param {Pin[]} pins @param {{canKeep: boolean, isAsSet: boolean, isKept: boolean}} view */
  showState(pins, { canKeep, isAsSet, isKept }) {
    const index = pins.findIndex(({ id }) => id === this.#id);
    if (index < 0) return;
    const { answer, kept } = pins[index];
    const left = pins.filter((pin) => !isAnswered(pin)).length;
    write(this.#title, (this.#title.title = titleOf(binder.sheet)));
    write(this.#count, left ? `${left} unanswered` : "All answered");
    write(this.#number, `Question ${index + 1} of ${pins.length}`);
    this.list.show(pins, index);

    if (this.#typed !== answer) this.#text.value = answer;
    const isFull = answer.length >= limits.answer;
    const full = `Full: the limit is ${limits.answer.toLocaleString("en")} characters`;
    write(this.#saving, binder.trouble ? "Not saved" : isFull ? full : answer ? "Saved in this browser" : "");
    this.#saving.classList.toggle("warning", Boolean(binder.trouble) || isFull);

    write(this.keep, isKept ? "View kept" : "Keep this view");
    this.keep.classList.toggle("done", isKept);
    this.keep.disabled = !canKeep;
    // Still within reach of the keys, which a disabled button would drop as it was pressed.
    this.asSet.ariaDisabled = String(isAsSet);
    const other = kept ? "You kept a different view." : "Keep the view that supports your answer.";
    write(this.#status, isKept ? "This view is handed in with your answer." : other);
    this.showKept.hidden = isKept || !kept;

    this.back.ariaDisabled = String(!index);
    write(this.forward, index < pins.length - 1 ? "Next question" : "Hand in");
  }
}
