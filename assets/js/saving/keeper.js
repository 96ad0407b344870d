/**
 * One tab's part in the autosave. Each opening of some data gets a record of its own, so opening other data
 * replaces nothing. A tab writes only to records that it made, so tabs cannot overwrite each other.
 */

import { allRecords, everyTab, findRecord, newId, SHEET } from "./records.js";

/** @typedef {import("./records.js").Kept} Kept */
/** @typedef {{id: string, own: boolean, text: string, doc: Doc | null, saved: number}} Slot */

/** @param {Doc} one @param {Record<string, any>} other */
const alike = (one, other) => Object.entries(one).every(([key, value]) => value === other[key]);

/** Whatever writes here throws if the storage is full or blocked. */
export class Keeper {
  /** @type {Doc | null} */
  latest = null;
  /** @type {WeakMap<Source, Slot>} Undo brings back the very same source, and so its record. */
  #slots = new WeakMap();
  #changedAt = 0;
  /** Changes when "Forget my data" is used, in any tab. */
  #era = everyTab.get("forgotten") ?? "";
  #before;

  /**
   * @param {typeof everyTab} thisTab
   * @param {(doc: Doc, saved: number) => string} headerOf
   */
  constructor(thisTab, headerOf) {
    this.thisTab = thisTab;
    this.headerOf = headerOf;
    // A duplicated tab gets a copy of sessionStorage too, but only a reload finds `left` set.
    this.#before = { id: thisTab.get("record"), left: thisTab.get("left") === "yes" };
    this.justForgotten = (thisTab.get("era") ?? this.#era) !== this.#era;
  }

  /** Whether any tab has used "Forget my data" since this one loaded. */
  get isForgotten() {
    return (everyTab.get("forgotten") ?? this.#era) !== this.#era;
  }

  get #slot() {
    return this.latest ? this.#slots.get(this.latest.source) : undefined;
  }

  /** The record of the work on show. */
  get id() {
    return this.#slot?.id;
  }

  arrive() {
    this.thisTab.put("era", this.#era);
    this.thisTab.remove("left");
    if (this.justForgotten) this.thisTab.remove("record");
  }

  leave() {
    if (this.latest ? this.#slot?.own : this.#before.left) this.thisTab.put("left", "yes");
  }

  /** The record that this page should open on: the tab's own, or for a new tab the latest. */
  recordToResume() {
    const { id } = this.#before;
    // This tab has shown nothing but its opening data, whatever other tabs have done since.
    if (id === "" && !this.justForgotten) return undefined;
    return (id && findRecord(id)) || allRecords()[0];
  }

  /** Note that `doc` came from `record`. @param {Doc} doc @param {Kept} record */
  resume(doc, { id, text, header }) {
    const own = this.#before.left && id === this.#before.id;
    this.#slots.set(doc.source, { id, own, text, doc, saved: header?.saved ?? 0 });
  }

  /**
   * Note that `doc` is what the app opens on by itself, and not worth keeping until it changes.
   * @param {Doc} doc @param {Kept} [refused] The record that a reload should try again.
   */
  skip(doc, refused) {
    this.#slots.set(doc.source, { id: "", own: false, text: "", doc, saved: 0 });
    this.thisTab.put("record", refused?.id ?? "");
  }

  /** Take `doc` as the work to keep. If it is on other data, write the last work first. @param {Doc} doc */
  follow(doc) {
    const slot = this.latest && doc.source !== this.latest.source && this.#slots.get(doc.source);
    // Work that Undo has brought back is now the latest, so its time must be written again.
    if (slot) slot.doc = null;
    this.latest = doc;
    this.#changedAt = Math.max(Date.now(), this.#changedAt + 1);
  }

  /** @returns {"new" | "kept" | "skipped"} Whether the work went to a new record, is in its own, or needs none. */
  write() {
    const [doc, slot] = [this.latest, this.#slot];
    if (!doc || this.isForgotten) return "skipped";
    const changed = !slot?.doc || !alike(slot.doc, doc);
    if (slot && !changed && !slot.id) return "skipped";
    const stored = slot?.id ? everyTab.get(slot.id) : null;
    let id = slot?.id ?? "";
    // A record that this tab only read may since have been changed by its owner, or tidied away.
    if (!slot || changed || stored !== slot.text) {
      const saved = slot && !changed ? slot.saved : this.#changedAt;
      if (!slot?.own || (stored ?? slot.text) !== slot.text) id = newId();
      const text = this.headerOf(doc, saved);
      everyTab.put(id, text);
      this.#slots.set(doc.source, { id, own: true, text, doc, saved });
    }
    this.thisTab.put("record", id);
    return id === slot?.id ? "kept" : "new";
  }

  /** Remove every record, and have every tab stop writing. */
  forget() {
    this.latest = null;
    for (const name of ["work:", "refused:", SHEET].flatMap(everyTab.names)) everyTab.remove(name);
    everyTab.put("forgotten", String(Date.now()));
  }
}
