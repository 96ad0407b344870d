/** This browser's worksheets: the one in hand, its undo history, and what opening another does. */

import { everyTab, randomId, SHEET } from "../saving/records.js";
import { Copy } from "./copy.js";
import { corrected, merged } from "./merge.js";
import {
  asHandedIn,
  emptySheet,
  isFilledIn,
  isStill,
  questionsOf,
  same,
  withDraftKept,
  withPinChanged,
} from "./sheet.js";

/** @import { Held } from "./copy.js" */
/** @import { Way } from "../model/store.js" */

const IN_HAND = "worksheet-in-hand";
const MOST_STEPS = 500;
/** Hand-ins that were only read are still in their files, and a class's worth would fill the storage. */
export const MOST_HAND_INS = 10;

/** @param {Sheet} sheet @param {Partial<Held>} [more] */
const copyOf = (sheet, more) =>
  new Copy(randomId(), {
    ...{ sheet, saved: 0, answered: 0, given: null, edited: false, handedIn: false, onlyRead: false },
    ...more,
  });

/** @param {Sheet} sheet */
const answersOf = ({ pins }) =>
  pins.filter((pin) => pin.answer || pin.kept).map((pin) => [pin.answer, pin.kept]);

export class Binder {
  /** @type {Map<string, Copy>} Where the storage fails, these are the only copies. */
  #copies = new Map();
  #inHand = copyOf(emptySheet());
  #time = 0;
  /** Why the worksheet is not being kept, if it is not. */
  trouble = "";

  /**
   * @param {typeof everyTab} thisTab
   * @param {object} hooks
   * @param {(sheet: Sheet, before?: Sheet) => void} hooks.check Throws if a worksheet is past a limit.
   * @param {(write: () => void) => void} hooks.store Runs a write that may fail.
   * @param {() => void} hooks.announce
   */
  constructor(thisTab, hooks) {
    this.thisTab = thisTab;
    this.hooks = hooks;
    this.refresh();
  }

  get sheet() {
    return this.#inHand.held.sheet;
  }

  get held() {
    return this.#inHand.held;
  }

  /** A hand-in has the id of the worksheet that was set, and a key of its own. */
  get key() {
    return this.#inHand.key;
  }

  /** Whether some worksheet would be lost with this page. */
  get isUnsaved() {
    return [...this.#copies.values()].some((copy) => copy.isUnsaved);
  }

  /** @param {string | null} key */
  #find(key) {
    const copy = key === null ? undefined : (this.#copies.get(key) ?? Copy.stored(key));
    if (!copy || (copy.isGone && copy !== this.#inHand)) return undefined;
    copy.refresh();
    this.#copies.set(copy.key, copy);
    return copy;
  }

  /** The latest first. */
  all() {
    const keys = [...everyTab.names(SHEET).map((name) => name.slice(SHEET.length)), ...this.#copies.keys()];
    return [...new Set(keys)]
      .flatMap((key) => this.#find(key) ?? [])
      .sort((a, b) => b.held.saved - a.held.saved);
  }

  /** Take in what other tabs have done. A tab with no worksheet of its own takes up the last one used. */
  refresh() {
    const key = this.#copies.has(this.key) ? this.key : this.thisTab.get(IN_HAND);
    this.#inHand = this.#find(key) ?? this.#find(everyTab.get(IN_HAND)) ?? this.#inHand;
  }

  #now() {
    return (this.#time = Math.max(Date.now(), this.#time + 1));
  }

  /** @param {Copy} copy @param {Partial<Held>} [change] */
  #take(copy, change) {
    copy.held = { ...copy.held, ...change, saved: this.#now() };
    this.#inHand = copy;
    this.#copies.set(copy.key, copy);
    this.save();
  }

  /** Write whatever the storage lacks. */
  save() {
    this.hooks.store(() => {
      this.thisTab.put(IN_HAND, this.key);
      for (const copy of new Set([this.#inHand, ...this.#copies.values()])) {
        copy.refresh();
        if (copy.isUnsaved) copy.write();
      }
      everyTab.put(IN_HAND, this.key);
    });
    this.hooks.announce();
  }

  /** @param {Sheet} sheet */
  #replace(sheet) {
    const { sheet: before, given, edited } = this.held;
    const answers = same(answersOf(before), answersOf(sheet))
      ? {}
      : { answered: this.#now(), handedIn: false };
    this.#take(this.#inHand, {
      sheet,
      ...answers,
      edited: edited || !same(questionsOf(before, given), questionsOf(sheet, given)),
      onlyRead: false,
    });
  }

  /**
   * Throws, and changes nothing, past a limit.
   * @param {(sheet: Sheet) => Sheet} changed
   * @param {string} [words] What this does, to follow "Undo". Without them it is no undo step.
   * @param {object} [gesture] Successive changes with the same token share a step.
   */
  change(changed, words, gesture) {
    this.refresh();
    const [before, { steps }] = [this.sheet, this.#inHand];
    const sheet = changed(before);
    if (same(sheet, before)) return;
    this.hooks.check(sheet, before);
    const last = steps.undo.at(-1);
    if (gesture && last?.gesture === gesture && last.from === before) last.from = sheet;
    else if (words)
      steps.undo = [...steps.undo, { words, from: sheet, to: before, gesture }].slice(-MOST_STEPS);
    if (words) steps.redo = [];
    this.#replace(sheet);
  }

  /** @param {string} id @param {Partial<Pin>} fields @param {string} [words] @param {object} [gesture] */
  changePin(id, fields, words, gesture) {
    this.change((sheet) => withPinChanged(sheet, id, fields), words, gesture);
  }

  /** Keep the views that were left beside answers. @param {string} [id] Only this pin's. */
  keepDrafts(id) {
    // A lecturer may be trying things on someone else's hand-in.
    if (this.held.handedIn) return;
    const keep = (/** @type {Pin} */ pin) => (!id || pin.id === id ? withDraftKept(pin) : pin);
    this.change((sheet) => ({ ...sheet, pins: sheet.pins.map(keep) }));
  }

  /** @param {Way} way */
  nextStep(way) {
    return this.#inHand.steps[way].at(-1);
  }

  /** @param {Way} way */
  travel(way) {
    this.refresh();
    const [before, step, { steps }] = [this.sheet, this.nextStep(way), this.#inHand];
    if (!step) return undefined;
    const sheet = merged(step.from, step.to, before);
    this.hooks.check(sheet);
    steps[way].pop();
    steps[way === "undo" ? "redo" : "undo"].push({ words: step.words, from: sheet, to: before });
    this.#replace(sheet);
    return step;
  }

  /** Put the one in hand by, for a new one. @param {Sheet} [sheet] */
  begin(sheet = emptySheet()) {
    this.#take(copyOf(sheet));
  }

  /** @param {string} key */
  takeUp(key) {
    const copy = this.#find(key);
    if (!copy) throw new Error("That worksheet has been removed in another tab.");
    this.#take(copy);
  }

  /** If a student's hand-in is in hand, put it by for the latest worksheet that was made here, or a new one. */
  leaveHandIn() {
    if (!this.held.handedIn || !this.sheet.student.trim()) return;
    this.#take(this.all().find(({ held }) => !held.given) ?? copyOf(emptySheet()));
  }

  /** Any but the one in hand. @param {Copy} copy */
  remove({ key }) {
    this.#copies.delete(key);
    this.hooks.store(() => everyTab.remove(SHEET + key));
    this.hooks.announce();
  }

  /** @param {Copy} copy One that was removed. */
  putBack({ key, held }) {
    this.#take(new Copy(key, held));
  }

  /**
   * Take up a worksheet from a file or a link. Nothing that this browser has is overwritten.
   * @param {Sheet} sheet Python has checked its limits, as it was stored. It may since have gained defaults.
   * @returns {{before?: Held, apart?: boolean}} The version that its answers come from, if any, and whether that
   *   remains as a worksheet of its own.
   */
  open(sheet) {
    const known = this.all().filter(({ held }) => held.sheet.id === sheet.id);
    const given = sheet.pins.map(({ id }) => id);
    if (isFilledIn(sheet)) {
      this.#take(
        known.find(({ held }) => isStill(asHandedIn(held.sheet), asHandedIn(sheet))) ??
          copyOf(sheet, { given, handedIn: true, onlyRead: true }),
      );
      const read = this.all().filter(({ held }) => held.onlyRead);
      for (const copy of read.slice(MOST_HAND_INS)) this.remove(copy);
      return {};
    }
    const asked = questionsOf(sheet);
    const differs = (/** @type {Copy} */ { held }) => !isStill(questionsOf(held.sheet, held.given), asked);
    const [own] = known
      .filter(({ held }) => !held.handedIn)
      .sort((a, b) => b.held.answered - a.held.answered || Number(differs(a)) - Number(differs(b)));
    if (!own) {
      this.#take(copyOf(sheet, { given }));
      return {};
    }
    const before = own.held;
    // Its author may be trying an older link, and must not lose what they have written since.
    const apart = differs(own) && before.edited;
    const next = corrected(sheet, before.sheet, before.given);
    this.hooks.check(next);
    if (apart) this.#take(copyOf(next, { given, answered: before.answered }));
    else if (differs(own)) {
      own.steps = { undo: [], redo: [] };
      this.#take(own, { sheet: next, given });
    } else this.#take(own, same(questionsOf(before.sheet, before.given), asked) ? {} : { sheet: next });
    return { before, apart };
  }
}
