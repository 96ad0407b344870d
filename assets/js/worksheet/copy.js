/**
 * One worksheet as this browser keeps it. Every change is written at once, on top of what any other tab has
 * written, so there is nothing to lose as a tab closes. The files that it names are in core/files.js.
 */

import { everyTab, SHEET } from "../saving/records.js";
import { merged } from "./merge.js";
import { withReadings, withReadingsOnce } from "./sheet.js";

/**
 * @typedef {object} Held
 * @property {Sheet} sheet
 * @property {number} saved When it was last changed or opened.
 * @property {number} answered When an answer last changed, or 0.
 * @property {string[] | null} given The ids of the pins that it came with. Null if it was made here.
 * @property {boolean} edited Whether its questions have been changed here.
 * @property {boolean} handedIn It came with answers, and none has been changed here: it may be someone else's.
 * @property {boolean} onlyRead It came with answers, and is still just as its file has it.
 */
/** @typedef {{words: string, from: Sheet, to: Sheet, gesture?: object}} Step Taking it turns `from` into `to`. */

/** @param {string | null} text @returns {Held | undefined} */
function parsed(text) {
  try {
    const held = JSON.parse(text ?? "");
    return { ...held, sheet: withReadings(held.sheet) };
  } catch {
    return undefined;
  }
}

export class Copy {
  /** @type {{undo: Step[], redo: Step[]}} The next to be taken comes last. */
  steps = { undo: [], redo: [] };
  /** @type {{text: string | null, held: Held}} What the storage had when this tab last read or wrote it. */
  #known;

  /** @param {string} key @param {Held} held @param {string | null} [text] */
  constructor(key, held, text = null) {
    this.key = key;
    this.held = held;
    this.#known = { text, held };
  }

  /** @param {string} key */
  static stored(key) {
    const text = everyTab.get(SHEET + key);
    const held = parsed(text);
    return held && new Copy(key, held, text);
  }

  /** Whether the storage lacks some of it. */
  get isUnsaved() {
    return this.held !== this.#known.held;
  }

  /** Whether another tab has removed it, with nothing here that it had not seen. */
  get isGone() {
    return !this.isUnsaved && this.#known.text !== null && everyTab.get(SHEET + this.key) === null;
  }

  /** Take in what other tabs have written. */
  refresh() {
    const text = everyTab.get(SHEET + this.key);
    const theirs = text === this.#known.text ? undefined : parsed(text);
    if (!theirs) return;
    this.held = this.isUnsaved
      ? { ...theirs, ...this.held, sheet: merged(this.#known.held.sheet, this.held.sheet, theirs.sheet) }
      : theirs;
    this.#known = { text, held: theirs };
  }

  /** Throws if the storage is full or blocked. */
  write() {
    const text = JSON.stringify({ ...this.held, sheet: withReadingsOnce(this.held.sheet) });
    everyTab.put(SHEET + this.key, text);
    this.#known = { text, held: this.held };
  }
}
