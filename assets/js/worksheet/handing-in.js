/** The Hand in dialog: the student's name, what is still unanswered, and the files to save. */

import { addActions } from "../core/actions.js";
import { busy } from "../core/busy.js";
import { make } from "../core/dom.js";
import { listed } from "../core/phrases.js";
import { saveWorksheet } from "./files.js";
import { asHandedIn, askedIn, same } from "./sheet.js";
import { binder, limits, onSheet } from "./state.js";

const dialog = () => /** @type {HTMLDialogElement} */ (document.getElementById("handing-in"));
const nameField = () => /** @type {HTMLInputElement} */ (document.getElementById("student-name"));

/** Such as "Questions 2 and 5 have". Empty if there are none. @param {(pin: Pin) => unknown} test */
function those(test) {
  const numbers = askedIn(binder.sheet).flatMap((pin, at) => (test(pin) ? String(at + 1) : []));
  const which = listed(numbers);
  return numbers.length > 1 ? `Questions ${which} have` : which && `Question ${which} has`;
}

function show() {
  const blank = those(({ answer }) => !answer.trim());
  const unkept = those(({ draft, kept, view }) => draft && !same(draft, kept ?? view));
  const lines = [
    blank
      ? make("p", { className: "warning" }, `${blank} no written answer.`)
      : make("p", {}, "Every question has an answer."),
    ...(unkept
      ? [make("p", {}, `${unkept} changes to the view that you have not kept, which are not handed in.`)]
      : []),
  ];
  document.getElementById("hand-in-state")?.replaceChildren(...lines);
  if (nameField().value !== binder.sheet.student) nameField().value = binder.sheet.student;
}

/** A phone may save a file with hardly a sign. @param {string} name */
function tellSaved(name) {
  const unnamed = binder.sheet.student.trim() ? "" : " Your name is not on it: type that, and save it again.";
  const words = name && `Look for ${name} in your downloads.${unnamed}`;
  document.getElementById("hand-in-saved")?.replaceChildren(words);
}

/** A notice would lie behind the dialog. @param {() => unknown} task */
async function reportingHere(task) {
  const fault = document.getElementById("hand-in-fault");
  try {
    fault?.replaceChildren();
    tellSaved("");
    await task();
  } catch (error) {
    fault?.replaceChildren(/** @type {Error} */ (error).message);
  }
}

export function offerHandIn() {
  // A question that was left by closing its tab has had no chance to.
  binder.keepDrafts();
  const [name, open] = [nameField(), new AbortController()];
  name.maxLength = limits.heading;
  name.oninput = () =>
    reportingHere(() => binder.change((sheet) => ({ ...sheet, student: name.value.toWellFormed() })));
  onSheet(show, open.signal);
  dialog().onclose = () => open.abort();
  show();
  tellSaved("");
  dialog().showModal();
  name.focus();
}

const saveReport = async () => (await import("../exports/files.js")).save({ kind: "hand-in" });

addActions({
  "save-hand-in": () => reportingHere(() => saveWorksheet(asHandedIn(binder.sheet)).then(tellSaved)),
  // Not awaited, so that the dialog can be closed while a long report is drawn.
  "hand-in-report": () => void busy(reportingHere(() => saveReport().then(tellSaved))),
  "close-hand-in": () => dialog().close(),
});
