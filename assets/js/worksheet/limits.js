/** Refuses a change that would make a worksheet too large to open again. model/worksheet.py sets the limits. */

import { megabytes } from "../core/phrases.js";
import { questionsOf, withReadingsOnce } from "./sheet.js";

/** For what a saved file's first line holds beside the worksheet, such as the list of its data files. */
const SPARE_BYTES = 64 * 2 ** 10;

/** @param {unknown} value */
const bytesOf = (value) => new TextEncoder().encode(JSON.stringify(value)).length;

/** @param {Launch["worksheet_limits"]} limits @param {Sheet} sheet @param {Sheet} [before] */
function checkSize(limits, sheet, before) {
  const size = bytesOf(withReadingsOnce(sheet));
  /** @param {number} most */
  const isPast = (most) => size + SPARE_BYTES > most;
  if (!isPast(limits.asked_bytes)) return;
  let most = limits.line_bytes;
  // One that was opened may be past a limit already, so only what adds to it is held to that.
  if (before && size > bytesOf(withReadingsOnce(before))) {
    const asksMore = bytesOf(questionsOf(sheet)) > bytesOf(questionsOf(before));
    most = asksMore ? limits.asked_bytes : limits.answered_bytes;
  }
  if (isPast(most)) {
    throw new Error(
      `A worksheet's text and views hold at most ${megabytes(most)}. It needs fewer pins, edits or words.`,
    );
  }
}

/**
 * @param {Launch["worksheet_limits"]} limits @param {Sheet} sheet
 * @param {Sheet} [before] What it was, if this is new work. Work that is brought back need only fit a file.
 */
export function checkLimits(limits, sheet, before) {
  if (sheet.pins.length > limits.pins) {
    throw new Error(`A worksheet holds at most ${limits.pins} pins. Remove one, or start a new worksheet.`);
  }
  /** @type {[string, number, string[]][]} */
  const texts = [
    [
      "A title, heading or name",
      limits.heading,
      [sheet.title, sheet.student, ...sheet.pins.map((pin) => pin.heading)],
    ],
    ["A question", limits.question, sheet.pins.map((pin) => pin.question)],
    ["An answer", limits.answer, sheet.pins.map((pin) => pin.answer)],
  ];
  for (const [what, most, all] of texts) {
    if (all.some((text) => text.length > most && [...text].length > most)) {
      throw new Error(`${what} holds at most ${most.toLocaleString("en")} characters.`);
    }
  }
  checkSize(limits, sheet, before);
}
