/** A worksheet as a plain value. model/worksheet.py defines it. */

import { randomId } from "../saving/records.js";

const UNANSWERED = { answer: "", kept: null, draft: null, withdrawn: false };

/** @returns {Sheet} */
export const emptySheet = () => ({ id: randomId(), title: "", student: "", pins: [] });

/** @param {View} view @returns {Pin} */
export const pinOf = (view) => ({ id: randomId(), heading: "", question: "", view, ...UNANSWERED });

/** @param {Sheet} sheet */
export const titleOf = ({ title }) => title.trim() || "Untitled worksheet";

/** @param {Pin} pin */
export const isAnswered = ({ answer, kept }) => Boolean(answer.trim() || kept);

/** Whether it holds anything of a student's. @param {Sheet} sheet */
export const isFilledIn = ({ student, pins }) => Boolean(student.trim()) || pins.some(isAnswered);

/** @param {Pin} pin @returns {Pin} */
export const unanswered = (pin) => ({ ...pin, ...UNANSWERED });

/** Its questions, without those that remain only for their answers. @param {Sheet} sheet */
export const askedIn = ({ pins }) => pins.filter(({ withdrawn }) => !withdrawn);

/** What a class is given. @param {Sheet} sheet @returns {Sheet} */
export const asSet = (sheet) => ({ ...sheet, student: "", pins: askedIn(sheet).map(unanswered) });

/** What a student hands in. @param {Sheet} sheet @returns {Sheet} */
export const asHandedIn = (sheet) => ({ ...sheet, pins: sheet.pins.map((pin) => ({ ...pin, draft: null })) });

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
