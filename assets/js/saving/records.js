/**
 * The autosave's records. Each is the header line of saved work, in localStorage: unlike IndexedDB, that
 * can still be written as a tab closes. The files that they name are in core/files.js.
 */

import { STORAGE } from "../core/files.js";

const RECORD = "work:";
/** See worksheet/copy.js. */
export const SHEET = "worksheet:";

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} text
 * @property {import("./format.js").Header} [header] Missing if the text is not in a shape known here.
 */

/** Blocked storage reads as empty. Writing to it throws. @param {() => Storage} storage */
export const area = (storage) => ({
  /** @param {string} name */
  get(name) {
    try {
      return storage().getItem(STORAGE + name);
    } catch {
      return null;
    }
  },
  /** @param {string} name @param {string} text */
  put: (name, text) => storage().setItem(STORAGE + name, text),
  /** @param {string} name */
  remove: (name) => storage().removeItem(STORAGE + name),
  /** @param {string} prefix */
  names(prefix) {
    try {
      const keys = Object.keys(storage()).filter((key) => key.startsWith(STORAGE + prefix));
      return keys.map((key) => key.slice(STORAGE.length));
    } catch {
      return [];
    }
  },
});

export const everyTab = area(() => localStorage);
export const thisTab = area(() => sessionStorage);

/** Whether a write failed for want of room. @param {unknown} error */
export const isFull = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

/** A class's plain-http address has no `crypto.randomUUID`. */
export const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export const newId = () => RECORD + randomId();

/** @param {string} id @returns {Kept | undefined} */
export function findRecord(id) {
  const text = everyTab.get(id);
  if (text === null) return undefined;
  try {
    const header = JSON.parse(text);
    const sound = Number.isFinite(new Date(header.saved).getTime()) && typeof header.source.name === "string";
    return { id, text, header: sound ? header : undefined };
  } catch {
    return { id, text };
  }
}

/** The newest first. */
export const allRecords = () =>
  everyTab
    .names(RECORD)
    .flatMap((id) => findRecord(id) ?? [])
    .sort((a, b) => (b.header?.saved ?? 0) - (a.header?.saved ?? 0));

/** Such a record is never tidied away: another version of the app may read it. @param {Kept} record */
export const wasRefused = ({ id }) => everyTab.get(`refused:${id}`) !== null;

/** @param {Kept} record @param {boolean} refused */
export const markRefused = ({ id }, refused) =>
  refused ? everyTab.put(`refused:${id}`, "") : everyTab.remove(`refused:${id}`);

/** @param {{id: string}} record */
export function removeRecord({ id }) {
  everyTab.remove(id);
  everyTab.remove(`refused:${id}`);
}
