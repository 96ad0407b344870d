/** Which of the autosave's records are listed as earlier work, in what words, and which are too many. */

import { allRecords, wasRefused } from "./records.js";
import { KINDS, piecesOf } from "./work.js";

/** How many records of each kind are kept. They are counted apart, so that slight work never ousts greater. */
export const MOST = { points: 100, settings: 100, file: 10, view: 10 };

/** @import { Kept } from "./records.js" */
/** @import { Piece } from "./work.js" */
/**
 * @typedef {object} Weighed
 * @property {Kept} record
 * @property {Piece[] | null} pieces Null if this version of the app cannot tell what the record holds.
 * @property {Piece[]} own Those that no newer record holds.
 */

/** @param {Kept} record @param {Fresh} fresh */
function readPieces({ header }, fresh) {
  try {
    return header && header.version <= fresh.document.version ? piecesOf(header, fresh) : null;
  } catch {
    return null;
  }
}

/** The newest first. @param {Fresh} fresh @param {Doc | null} [shown] Counts as the newest of all. @returns {Weighed[]} */
function weighed(fresh, shown) {
  const seen = new Set(shown ? piecesOf(shown, fresh).map(({ key }) => key) : []);
  return allRecords().map((record) => {
    const pieces = readPieces(record, fresh);
    // One that would not open is always listed, and is no reason to hide or drop another.
    if (!pieces || wasRefused(record)) return { record, pieces, own: pieces ?? [] };
    const own = pieces.filter(({ key }) => !seen.has(key));
    for (const { key } of own) seen.add(key);
    return { record, pieces, own };
  });
}

/** @param {Weighed} one */
const isStuck = ({ record, pieces }) => !pieces || wasRefused(record);

/** @param {Weighed} one */
const isListed = (one) => isStuck(one) || one.own.length > 0;

/** @param {Source} source @param {Fresh} fresh */
export const titleOf = ({ kind, name }, fresh) => (kind !== "file" && fresh.data[name]?.title) || name;

/** @param {Weighed} one */
function describe({ record: { header }, pieces, own }) {
  if (!header || !pieces) return "Damaged, or from a newer version";
  const [edits = "No edits"] = pieces.filter((p) => p.kind === "points" && !p.travels).map((p) => p.words);
  const onData = pieces.filter(({ travels }) => !travels);
  const parts = [
    ...(onData.length ? [edits, `${header.pair.y} on ${header.pair.x}`] : []),
    ...[...onData, ...own.filter(({ travels }) => travels)].map(({ words }) => words),
  ];
  const words = [...new Set(parts)].filter(Boolean).join(" · ");
  return words || "No edits";
}

/** @param {number} saved @param {boolean} exactly */
export const timeOf = (saved, exactly) =>
  new Date(saved).toLocaleString([], {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    second: exactly ? "2-digit" : undefined,
  });

/**
 * No two read alike: those that would are timed to the second, and then numbered.
 * @param {Fresh} fresh @param {Doc | null} shown @param {string} [shownId] The record that `shown` is kept in.
 * @returns {{id: string, title: string, when: string, words: string}[]}
 */
export function entries(fresh, shown, shownId) {
  const listed = weighed(fresh, shown).filter((one) => isListed(one) && one.record.id !== shownId);
  /** @param {Weighed} one @param {boolean} exactly */
  const reading = (one, exactly) => {
    const { header } = one.record;
    const title = header ? titleOf(header.source, fresh) : "Unreadable work";
    return { title, when: header ? timeOf(header.saved, exactly) : "", words: describe(one) };
  };
  /** @param {string[]} texts @param {number} at */
  const isRepeated = (texts, at) => texts.indexOf(texts[at]) !== texts.lastIndexOf(texts[at]);
  const rough = listed.map((one) => JSON.stringify(reading(one, false)));
  const timed = listed.map((one, at) => reading(one, isRepeated(rough, at)));
  const texts = timed.map((entry) => JSON.stringify(entry));
  return timed.map((entry, at) => {
    const place = texts.slice(0, at + 1).filter((text) => text === texts[at]).length;
    const title = isRepeated(texts, at) ? `${entry.title} (${place})` : entry.title;
    return { ...entry, title, id: listed[at].record.id };
  });
}

/** An entry's record, then the unlisted ones that would take its place. @param {string} id @param {Fresh} fresh @param {Doc | null} shown */
export function recordsBehind(id, fresh, shown) {
  const all = weighed(fresh, shown);
  const entry = all.find(({ record }) => record.id === id);
  if (!entry) return [];
  const keys = new Set(isStuck(entry) ? [] : entry.own.map(({ key }) => key));
  const copies = all.filter((one) => !isListed(one) && one.pieces?.some(({ key }) => keys.has(key)));
  return [...new Set([entry, ...copies])].map(({ record }) => record);
}

/** The records past their kind's limit. Each is of the kind of the greatest piece that only it holds. @param {Fresh} fresh */
export function surplus(fresh) {
  const counts = { points: 0, settings: 0, file: 0, view: 0 };
  return weighed(fresh)
    .filter((one) => !isStuck(one))
    .map(({ record, own }) => ({
      record,
      kind: KINDS.find((kind) => own.some((p) => p.kind === kind)) ?? "view",
    }))
    .filter(({ kind }) => ++counts[kind] > MOST[kind]);
}
