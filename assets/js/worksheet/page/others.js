/** The Worksheets menu: starting another, and getting back to an earlier one. */

import { addActions, inTurn } from "../../core/actions.js";
import { dismiss, notify, say } from "../../core/notices.js";
import { counted } from "../../core/phrases.js";
import { dropUnusedFiles, fillList } from "../../saving/earlier.js";
import { timeOf } from "../../saving/listing.js";
import { randomId } from "../../saving/records.js";
import { asSet } from "../files.js";
import { merged } from "../merge.js";
import { askedIn, fileSources, isAnswered, titleOf } from "../sheet.js";
import { binder, holdFiles } from "../state.js";

/** @param {import("../copy.js").Copy} copy */
function entry({ key, held: { sheet, saved } }) {
  const answered = sheet.pins.filter(isAnswered).length;
  const facts = [
    sheet.student.trim(),
    counted(askedIn(sheet).length, "pin"),
    answered && `${answered} answered`,
  ];
  return {
    id: key,
    title: titleOf(sheet),
    when: timeOf(saved, false),
    words: facts.filter(Boolean).join(" · "),
  };
}

export function listOthers() {
  const others = binder.all().filter(({ key, held }) => key !== binder.key && held.sheet.pins.length);
  fillList("other-worksheets", others.map(entry), {
    open: "take-up-worksheet",
    remove: "remove-worksheet",
    none: "Each one that you make or open is listed here.",
  });
}

/** @param {Sheet} [sheet] */
function begin(sheet) {
  const last = titleOf(binder.sheet);
  binder.begin(sheet);
  say(`“${last}” is in the Worksheets menu.`);
  document.getElementById("sheet-title")?.focus();
}

/** @param {string} key */
async function remove(key) {
  const copy = binder.all().find((one) => one.key === key);
  if (copy) {
    const { sheet } = copy.held;
    await holdFiles(fileSources(sheet));
    binder.remove(copy);
    await dropUnusedFiles();
    // That may have made the room that it lacked.
    if (binder.trouble) binder.save();
    dismiss("removed");
    const offer = { label: "Undo", run: () => inTurn(() => binder.putBack(copy)) };
    notify("removed", `“${titleOf(sheet)}” is removed from this browser.`, "note", offer);
  }
  listOthers();
  document.getElementById("worksheets")?.focus();
}

addActions({
  "new-worksheet": () => begin(),
  // With an id of its own, a class's answers to the one never meet the other.
  "copy-worksheet": async () => begin({ ...(await asSet(binder.sheet)), id: randomId() }),
  async "clear-answers"() {
    const { sheet } = binder;
    const cleared = await asSet(sheet);
    // Whatever was typed while Python answered stays.
    binder.change((now) => merged(sheet, cleared, now), "clearing the answers");
    say("The answers and the name are cleared. Undo brings them back.");
  },
  "take-up-worksheet": (key) => binder.takeUp(key),
  "remove-worksheet": remove,
});
