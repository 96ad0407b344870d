/** Answering a worksheet: one question at a time, with the view that the student is working on for each. */

import { act, addKeys } from "../../core/actions.js";
import { nextFrame, oncePerFrame } from "../../core/busy.js";
import { currentPage, go } from "../../core/dom.js";
import { report, say } from "../../core/notices.js";
import { onChange, state } from "../../model/store.js";
import { isHolding } from "../../paint/drag.js";
import { dataOf } from "../files.js";
import { askedIn, isAnswered, same, withPinChanged } from "../sheet.js";
import { binder, onSheet } from "../state.js";
import { canPin, changeView, viewOnScreen } from "../views.js";
import { Panel } from "./panel.js";
import { notePlace } from "./place.js";
import { Player } from "./player.js";

/** Nothing is written until the edits pause, so a drag pays only for resetting a timer. */
const PAUSE_MS = 250;

/** Throws if its data would make the worksheet too large. @param {string} id @param {View} kept */
async function keep(id, kept) {
  const { key } = binder;
  const fields = { kept, draft: null };
  await dataOf(withPinChanged(binder.sheet, id, fields));
  if (binder.key === key) binder.changePin(id, fields);
}

class Answering {
  /** @type {import("./player.js").Arrival | null} */
  #arrived = null;
  /** @type {View | null} The working view when it was last saved. Another tab may have saved its own since. */
  #saved = null;
  /** The last page in view that can be kept, which Data and the list of lessons cannot. */
  #page = "";
  #timer = 0;

  constructor() {
    const player = (this.player = new Player("answer", {
      viewOf: ({ draft, kept, view }) => draft ?? kept ?? view,
      arrive: (arrival) => {
        this.#arrived = arrival;
        this.#saved = arrival?.stored ?? null;
        notePlace({ key: binder.key, id: player.id });
      },
      write: (pin) => {
        this.panel.write(pin);
        this.#showState();
      },
      drawn: () => this.panel.fold.showView(),
      leave: () => this.#leave(),
    }));
    const { signal } = player;
    this.panel = new Panel(signal, {
      turnTo: (id) => id === player.id || player.turnTo(player.pins.find((pin) => pin.id === id)),
      back: () => player.turnTo(player.pins[player.index - 1]),
      forward: () => this.#forward(),
      keep: () => this.#keep(),
      asSet: () => this.#goBackTo(player.pin?.view, "as set"),
      showKept: () => this.#goBackTo(player.pin?.kept, "that you kept"),
      close: () => go("worksheet"),
      type: (id, answer) => binder.changePin(id, { answer }),
    });
    this.#listen(signal);
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const save = () => this.#save();
    const showState = oncePerFrame(() => signal.aborted || this.#showState());
    let followed = state.doc;
    onChange(() => {
      if (followed === state.doc) return;
      followed = state.doc;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(save, PAUSE_MS);
      if (!isHolding()) showState();
    }, signal);
    addEventListener("dragend", showState, { signal });
    for (const type of ["popstate", "pagehide"]) addEventListener(type, save, { signal });
    // A phone may close a hidden tab without another word.
    document.addEventListener("visibilitychange", save, { signal });
    onSheet(() => this.#showState(), signal);
    addKeys({ k: () => this.#keep() }, signal, undefined, "over");
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      notePlace(null);
    });
  }

  /** The view that the student is working on, unless the pin's could not be shown. */
  get #working() {
    if (!this.#arrived) return null;
    if (canPin()) this.#page = currentPage();
    const now = viewOnScreen(this.#page);
    return same(now, this.#arrived.shown) ? this.#arrived.stored : now;
  }

  #save() {
    clearTimeout(this.#timer);
    const [{ pin }, working] = [this.player, this.#working];
    if (!pin || !working) return;
    try {
      const draft = () => (same(working, pin.kept ?? pin.view) ? null : working);
      if (!same(working, this.#saved)) binder.changePin(pin.id, { draft: draft() });
      this.#saved = working;
    } catch (error) {
      report(error);
    }
    this.#showState();
  }

  async #keep() {
    const view = canPin() && this.#working;
    if (view) await keep(this.player.id, view);
    else say("Go to Explore, Matrix or a lesson to keep a view.");
  }

  #leave() {
    this.#save();
    const { pin, index } = this.player;
    if (!pin || pin.kept) return;
    binder.keepDrafts(pin.id);
    if (this.player.pin?.kept) say(`The view that you left is kept with answer ${index + 1}.`);
  }

  #forward() {
    const { pins, index } = this.player;
    if (index < pins.length - 1) return this.player.turnTo(pins[index + 1]);
    this.#leave();
    act("hand-in");
  }

  /** @param {View | null | undefined} view @param {string} which */
  async #goBackTo(view, which) {
    if (!view || same(view, this.#working)) return;
    await changeView(view, `going back to the view ${which}`, `This is the view ${which}.`);
    this.player.recover();
    this.#arrived = { stored: view, shown: viewOnScreen() };
    this.#save();
  }

  #showState() {
    const [{ pin, pins }, working] = [this.player, this.#working];
    if (!pin) return;
    this.panel.showState(pins, {
      canKeep: Boolean(working) && canPin(),
      isAsSet: same(working, pin.view),
      isKept: Boolean(working) && same(working, pin.kept),
    });
  }
}

/** @param {string | null} [id] The pin to start at, if not the first that is unanswered. */
export async function answer(id) {
  // After a reload or a link, Dash may not have drawn the page yet.
  while (!document.querySelector("main")) await nextFrame();
  const { player } = new Answering();
  const { pins } = player;
  return player.start(pins.find((pin) => pin.id === id) ?? pins.find((pin) => !isAnswered(pin)) ?? pins[0]);
}

/** @param {import("./place.js").Place} place */
export function resume({ key, id }) {
  const isThere = key === binder.key && askedIn(binder.sheet).some((pin) => pin.id === id);
  return isThere && state.doc && currentPage() !== "worksheet" ? answer(id) : notePlace(null);
}
