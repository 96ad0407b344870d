/** A worksheet as a plain value. model/worksheet.py defines it. */

import { randomId } from "../saving/records.js";

/** @returns {Sheet} */
export const emptySheet = () => ({ id: randomId(), title: "", student: "", pins: [] });

/** @param {View} view @returns {Pin} */
export const pinOf = (view) => ({
  id: randomId(),
  heading: "",
  question: "",
  view,
  answer: "",
  kept: null,
  draft: null,
  withdrawn: false,
});

/** @param {Sheet} sheet */
export const titleOf = ({ title }) => title.trim() || "Untitled worksheet";

/** @param {Pin} pin */
export const isAnswered = ({ answer, kept }) => Boolean(answer.trim() || kept);

/** Whether it holds anything of a student's. @param {Sheet} sheet */
export const isFilledIn = ({ student, pins }) => Boolean(student.trim()) || pins.some(isAnswered);

/** Its questions, without those that remain only for their answers. @param {Sheet} sheet */
export const askedIn = ({ pins }) => pins.filter(({ withdrawn }) => !withdrawn);

/**
 * What tells one version of a worksheet from another, for comparing.
 * @param {Sheet} sheet @param {string[] | null} [given] Only these pins, and so none that a student has added.
 */
export const questionsOf = (sheet, given) => [
  sheet.title,
  ...askedIn(sheet)
    .filter(({ id }) => given?.includes(id) ?? true)
    .map(({ id, heading, question, view }) => [id, heading, question, view]),
];

/** Its data, and its lesson if it is one. @param {View} view */
const subjectOf = ({ page, document: { source } }) => [
  page.startsWith("lessons/") && page,
  [source.kind, source.name, source.hash],
];

/**
 * Whoever forgets Keep must not hand in an answer beside numbers that do not bear it out. Other data or another
 * lesson is no work on the question, and may be private, so that is only ever kept by hand.
 * @param {Pin} pin @returns {Pin}
 */
export function withDraftKept(pin) {
  const { answer, draft, kept, view } = pin;
  const supports = answer.trim() && draft && !kept && same(subjectOf(draft), subjectOf(view));
  return supports ? { ...pin, kept: draft, draft: null } : pin;
}

/** What a student hands in. @param {Sheet} sheet @returns {Sheet} */
export const asHandedIn = (sheet) => ({ ...sheet, pins: sheet.pins.map((pin) => ({ ...pin, draft: null })) });

/**
 * Its file's name, which is fit for an address too. Hand-ins differ by their students' names, so that a folder can
 * hold them all, and a lecturer's own answers never go by the name of the file for the class.
 * @param {Sheet} sheet
 */
export function stemOf(sheet) {
  const words = (/** @type {string} */ text) => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  const isWorkedOn = isFilledIn(sheet) || sheet.pins.some(({ draft }) => draft);
  const whose = words(sheet.student) ?? (isWorkedOn ? ["with", "answers"] : []);
  return [...(words(sheet.title) ?? ["worksheet"]), ...whose].join("-");
}

/** @param {Pick<Sheet, "pins">} sheet */
export const viewsOf = ({ pins }) =>
  pins.flatMap(({ view, kept, draft }) => [view, kept ?? [], draft ?? []].flat());

/** One for each data file that it uses. @param {Pick<Sheet, "pins">} sheet */
export function fileSources(sheet) {
  const sources = viewsOf(sheet).map(({ document }) => document.source);
  return [...new Map(sources.filter(({ kind }) => kind === "file").map((one) => [one.hash, one])).values()];
}

/** @param {Sheet} sheet @param {string} id @param {Partial<Pin>} fields @returns {Sheet} */
export const withPinChanged = (sheet, id, fields) => ({
  ...sheet,
  pins: sheet.pins.map((pin) => (pin.id === id ? { ...pin, ...fields } : pin)),
});

/** @param {Sheet} sheet @param {string} id @param {number} place From 0. @returns {Sheet} */
export function withPinMoved(sheet, id, place) {
  const others = sheet.pins.filter((pin) => pin.id !== id);
  return { ...sheet, pins: others.toSpliced(place, 0, ...sheet.pins.filter((pin) => pin.id === id)) };
}

/** Python and the browser write the same fields in different orders. @param {any} one @param {any} other @returns {boolean} */
export function same(one, other) {
  if (one === other) return true;
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return false;
  const names = Object.keys(one);
  return names.length === Object.keys(other).length && names.every((name) => same(one[name], other[name]));
}

/**
 * Whether only fields have been added, as Python adds their defaults to whatever it opens.
 * @param {any} before @param {any} now @returns {boolean}
 */
export function isStill(before, now) {
  if (!before || !now || typeof before !== "object") return before === now;
  if (Array.isArray(before) && before.length !== now.length) return false;
  return Object.keys(before).every((name) => isStill(before[name], now[name]));
}

/** For writing out: a file's reading can be long, so only the first view that has it keeps it. @param {Sheet} sheet @returns {Sheet} */
export function withReadingsOnce(sheet) {
  const readings = new Set();
  /** @param {View} view @returns {View} */
  function brief(view) {
    const { source } = view.document;
    const isRepeat = readings.has(source.reading);
    if (source.resolved) readings.add(source.reading);
    return isRepeat
      ? { ...view, document: { ...view.document, source: { ...source, resolved: null } } }
      : view;
  }
  const pins = sheet.pins.map((pin) => {
    const { view, kept, draft } = pin;
    return { ...pin, view: brief(view), kept: kept && brief(kept), draft: draft && brief(draft) };
  });
  return { ...sheet, pins };
}

/** Fills them in again, in a worksheet that has just been parsed. @param {Sheet} sheet */
export function withReadings(sheet) {
  const sources = viewsOf(sheet).map(({ document }) => document.source);
  const readings = new Map(sources.filter((one) => one.resolved).map((one) => [one.reading, one.resolved]));
  for (const source of sources) source.resolved ??= readings.get(source.reading) ?? null;
  return sheet;
}
