/** Refuses a change that would make a worksheet too large to open again. model/worksheet.py sets the limits. */

import { megabytes } from "../core/phrases.js";
import { withReadingsOnce } from "./sheet.js";

/** For what a saved file's first line holds beside the worksheet, such as the list of its data files. */
const SPARE_BYTES = 64 * 2 ** 10;

/** @param {Sheet} sheet */
const bytesOf = (sheet) =>
  new TextEncoder().encode(JSON.stringify(withReadingsOnce(sheet))).length + SPARE_BYTES;

/** @param {Launch["worksheet_limits"]} limits @param {Sheet} sheet */
export function checkLimits(limits, sheet) {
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
  if (bytesOf(sheet) > limits.line_bytes) {
    const most = megabytes(limits.line_bytes);
    throw new Error(
      `A worksheet's text and views hold at most ${most}. It needs fewer pins, edits or words.`,
    );
  }
}
