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

/** As JSON. A file's reading can be long, and is written once however many views share it. @param {object} value */
export function written(value) {
  const readings = new Set();
  return JSON.stringify(value, (name, part) => {
    if (typeof part === "string") return part.toWellFormed();
    if (name !== "source" || !part?.resolved) return part;
    if (readings.has(part.reading)) return { ...part, resolved: null };
    readings.add(part.reading);
    return part;
  });
}

/** The worksheet that `written` was given, from what it wrote, once parsed. @param {Sheet} sheet */
export function withReadings(sheet) {
  const sources = viewsOf(sheet).map(({ document }) => document.source);
  const readings = new Map(sources.filter((one) => one.resolved).map((one) => [one.reading, one.resolved]));
  for (const source of sources) source.resolved ??= readings.get(source.reading) ?? null;
  return sheet;
}
