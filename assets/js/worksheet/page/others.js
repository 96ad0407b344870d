/** The Worksheets menu: starting another, and getting back to an earlier one. */

import { addActions, inTurn } from "../../core/actions.js";
import { actionButton, make } from "../../core/dom.js";
import { dismiss, notify, say } from "../../core/notices.js";
import { counted } from "../../core/phrases.js";
import { dropUnusedFiles } from "../../saving/earlier.js";
import { timeOf } from "../../saving/listing.js";
import { randomId } from "../../saving/records.js";
import { askedIn, asSet, fileSources, isAnswered, titleOf } from "../sheet.js";
import { binder, holdFiles } from "../state.js";

/** @param {import("../copy.js").Copy} copy */
function item({ key, held: { sheet, saved } }) {
  const answered = sheet.pins.filter(isAnswered).length;
  const facts = [
    sheet.student.trim(),
    counted(askedIn(sheet).length, "pin"),
    answered && `${answered} answered`,
  ];
  const [title, ...lines] = [titleOf(sheet), timeOf(saved, false), facts.filter(Boolean).join(" · ")];
  const words = [make("span", {}, title), ...lines.map((line) => make("span", { className: "help" }, line))];
  const ariaLabel = `Remove ${[title, ...lines].join(", ")}`;
  return make(
    "li",
    {},
    actionButton("take-up-worksheet", key, { className: "menu-item" }, ...words),
    actionButton("remove-worksheet", key, { className: "close", title: "Remove", ariaLabel }),
  );
}

export function listOthers() {
  const others = binder.all().filter(({ key, held }) => key !== binder.key && held.sheet.pins.length);
  const none = make(
    "li",
    {},
    make("span", { className: "help" }, "Each one that you make or open is listed here."),
  );
  document
    .getElementById("other-worksheets")
    ?.replaceChildren(...(others.length ? others.map(item) : [none]));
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
  "copy-worksheet": () => begin({ ...asSet(binder.sheet), id: randomId() }),
  "clear-answers"() {
    binder.change(asSet, "clearing the answers");
    say("The answers and the name are cleared. Undo brings them back.");
  },
  "take-up-worksheet": (key) => binder.takeUp(key),
  "remove-worksheet": remove,
});
