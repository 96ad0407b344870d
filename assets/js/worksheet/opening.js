/** Takes up a worksheet that has come from a file, a link or an address, and says what became of earlier answers. */

import { act } from "../core/actions.js";
import { currentPage, go } from "../core/dom.js";
import { dismiss, notify, say } from "../core/notices.js";
import { askedIn, fileSources, isAnswered, isFilledIn, isStill, questionsOf } from "./sheet.js";
import { binder, holdFiles } from "./state.js";

const IN_MENU = "in the Worksheets menu, on the Worksheet page";

/** @param {ReturnType<typeof binder.open>} opened */
function tell({ before, apart }) {
  const { sheet } = binder;
  const answered = sheet.pins.some(isAnswered);
  const note = (/** @type {string} */ text) => void notify("worksheet", text);
  if (apart) return note(`This differs from the version that you changed here, which is ${IN_MENU}.`);
  if (answered && before && !isStill(questionsOf(before.sheet), questionsOf(sheet))) {
    const withdrawn = askedIn(sheet).length < sheet.pins.length;
    const rest = withdrawn
      ? " Those to questions that it no longer has are at the end of the Worksheet page."
      : "";
    return note(`This is another version of the worksheet, and your answers are kept.${rest}`);
  }
  if (answered) return say("Your answers are as you left them.");
  const filled = binder.all().some(({ held }) => held.sheet.id === sheet.id && isFilledIn(held.sheet));
  if (filled && !sheet.student) note(`Answers to this worksheet that you opened from a file are ${IN_MENU}.`);
}

/** One that is set opens at its questions, and one that was handed in as a list to read. @param {Sheet} worksheet */
export function openWorksheet(worksheet) {
  const opened = binder.open(worksheet);
  // One that was here already keeps its own views, whose files the storage may lack.
  holdFiles(fileSources(binder.sheet));
  dismiss("worksheet");
  if (currentPage() !== "worksheet") go("worksheet");
  if (isFilledIn(worksheet) || !worksheet.pins.length) return;
  // Not awaited: this is itself an action, and they run in turn.
  act("answer-worksheet", null);
  tell(opened);
}
