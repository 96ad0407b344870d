/** The /worksheet page: the worksheet in hand, as a list of pins to write on and arrange. */

import { addActions } from "../../core/actions.js";
import { actionButton, all, make } from "../../core/dom.js";
import { report, say } from "../../core/notices.js";
import { counted } from "../../core/phrases.js";
import { write } from "../../core/slots.js";
import { showHistory, lendHistory } from "../../model/history.js";
import { onChange, state } from "../../model/store.js";
import { addressed } from "../../shell/opening.js";
import { numberOf, openPin, updatePin } from "../pinning.js";
import { askedIn, isAnswered, isFilledIn, pinOf, withPinMoved } from "../sheet.js";
import { binder, onSheet } from "../state.js";
import { lastView, openView } from "../views.js";
import { prepareQuestions } from "../play/words.js";
import { Card } from "./card.js";
import { listenToDrags } from "./dragging.js";
import { listOthers } from "./others.js";
import { bindText, showText, whenAnswered } from "./parts.js";
import { Thumbnail } from "./thumbnail.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} id */
function pinNamed(id) {
  const pin = binder.sheet.pins.find((one) => one.id === id);
  if (!pin) throw new Error("That pin is no longer in the worksheet.");
  return pin;
}

/** @param {string} id @param {number} place From 0. */
function move(id, place) {
  if (place < 0 || place >= askedIn(binder.sheet).length) return;
  binder.change((sheet) => withPinMoved(sheet, id, place), `moving pin ${numberOf(id)}`);
  say(`It is now pin ${place + 1}.`);
}

/** @param {number} place From 0. @param {string} selector */
const focusIn = (place, selector) => all(`#pins > li:nth-child(${place + 1}) ${selector}`)[0]?.focus();

addActions({
  "open-pin": (id) => openPin(pinNamed(id)),
  "open-kept": (id) => openView(pinNamed(id).kept ?? pinNamed(id).view, `opening answer ${numberOf(id)}`),
  "update-pin": updatePin,
  "move-pin"({ id, by }, control) {
    move(id, numberOf(id) - 1 + by);
    control?.scrollIntoView({ block: "nearest" });
  },
  "duplicate-pin"(id) {
    const [{ heading, question, view }, number] = [pinNamed(id), numberOf(id)];
    const twin = { ...pinOf(view), heading, question };
    binder.change(
      (sheet) => ({ ...sheet, pins: sheet.pins.toSpliced(number, 0, twin) }),
      `duplicating pin ${number}`,
    );
    focusIn(number, "[data-action=duplicate-pin]");
  },
  "remove-pin"(id) {
    const number = numberOf(id);
    const without = (/** @type {Sheet} */ sheet) => sheet.pins.filter((pin) => pin.id !== id);
    binder.change((sheet) => ({ ...sheet, pins: without(sheet) }), `removing pin ${number}`);
    say(`Removed pin ${number}. Undo brings it back.`);
    if (binder.sheet.pins.length) focusIn(Math.min(number, binder.sheet.pins.length) - 1, ".pin-picture");
    else part("undo").focus();
  },
});

/** @param {Sheet} sheet */
function stateWords(sheet) {
  const pins = askedIn(sheet);
  const answered = `${pins.filter(isAnswered).length} answered`;
  const facts = [sheet.student.trim(), counted(pins.length, "pin"), isFilledIn(sheet) && answered];
  const kept = binder.held.handedIn
    ? "Opened from a file, and kept apart from any other answers"
    : "Kept in this browser";
  return pins.length ? [...facts, !binder.trouble && kept].filter(Boolean).join(" · ") : "";
}

/** Moving an element takes the focus from it, so the others move round the one that has it. @param {HTMLElement} list @param {HTMLElement[]} items */
function arrange(list, items) {
  for (const child of all(":scope > *", list)) if (!items.includes(child)) child.remove();
  if (items.every((item, at) => list.children[at] === item)) return;
  const at = items.findIndex((item) => item.contains(document.activeElement));
  if (at < 0) return list.replaceChildren(...items);
  items[at].before(...items.slice(0, at));
  items[at].after(...items.slice(at + 1));
}

/** What Pin and Update would take, which is out of sight on this page. @param {AbortSignal} signal */
function showScreen(signal) {
  const thumbnail = new Thumbnail(signal);
  const pin = actionButton("pin", null, { className: "button", id: "pin-screen" }, "Pin it");
  const words = make("div", {}, make("h2", {}, "Last on screen"), thumbnail.caption);
  part("on-screen").replaceChildren(thumbnail.element, words, pin);
  const show = () => state.doc && thumbnail.show(lastView());
  onChange(show, signal);
  show();
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function attach(root, signal) {
  /** @type {Map<string, Card>} */
  let cards = new Map();

  let formatting = false;

  /** One request is in flight, always for the newest words. */
  async function format() {
    if (formatting) return;
    formatting = true;
    for (let asked = null; asked !== binder.sheet;) {
      asked = binder.sheet;
      await whenAnswered(() => prepareQuestions(binder.sheet.pins)).catch(report);
    }
    formatting = false;
    for (const card of cards.values()) card.format();
  }

  function show() {
    const { sheet } = binder;
    const asked = askedIn(sheet).length;
    cards = new Map(sheet.pins.map(({ id }) => [id, cards.get(id) ?? new Card(id, signal)]));
    arrange(
      part("pins"),
      [...cards.values()].map(({ element }) => element),
    );
    sheet.pins.forEach((pin, at) => cards.get(pin.id)?.show(pin, at, asked));
    showText(part("sheet-title"), sheet.title);
    write(part("sheet-state"), stateWords(sheet));
    Object.assign(part("sheet-trouble"), { textContent: binder.trouble, hidden: !binder.trouble });
    root.classList.toggle("given", Boolean(binder.held.given) && !binder.held.handedIn);
    part("sheet-empty").hidden = sheet.pins.length > 0;
    part("clear-answers").disabled = !isFilledIn(sheet) && !sheet.pins.some(({ draft }) => draft);
    for (const control of all(".needs-pins", root)) control.toggleAttribute("disabled", !sheet.pins.length);
    showHistory();
    format();
  }

  bindText(part("sheet-title"), (title, spell) =>
    binder.change((sheet) => ({ ...sheet, title }), "changing the title", spell),
  );
  part("worksheets").parentElement?.addEventListener("menuopen", listOthers);
  listenToDrags(part("pins"), move);
  lendHistory(
    { next: (way) => ({ step: binder.nextStep(way) }), travel: (way) => ({ step: binder.travel(way) }) },
    signal,
  );
  onSheet(show, signal);
  show();
  showScreen(signal);
  // Until a link's worksheet has opened, this page has only another one to show, or how to make one.
  const isAwaited = Boolean(addressed());
  function showWhenOpened() {
    const isReady = !isAwaited || Boolean(state.doc);
    root.classList.toggle("ready", isReady);
    part("sheet-opening").hidden = isReady;
  }
  onChange(showWhenOpened, signal);
  showWhenOpened();
}
