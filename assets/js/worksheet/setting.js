/** A worksheet for a class, as the Share menu offers it: a short address if it has one, or else a link or a file. */

import { addActions } from "../core/actions.js";
import { address } from "../core/dom.js";
import { ask, courseFile } from "../core/engine.js";
import { launch } from "../core/launch.js";
import { listed } from "../core/phrases.js";
import { stem, worksheetFiles } from "../shell/opening.js";
import { restore } from "../saving/format.js";
import { linkTo } from "../saving/link.js";
import { asSet, packWorksheet, saveWorksheet } from "./files.js";
import { fileSources, isStill, stemOf } from "./sheet.js";
import { binder } from "./state.js";

/** @param {string} name @returns {Promise<Sheet | undefined>} */
async function inCourseFile(name) {
  const [header] = (await (await courseFile(name)).text()).split("\n", 1);
  return (await restore(header, { checkTable: false })).worksheet;
}

/** The name by which an address opens exactly this, if there is one. @param {Sheet} set */
async function shortName(set) {
  // The next launch may be on another file, and a link should outlast that.
  for (const name of launch.opens ? [] : worksheetFiles()) {
    if (isStill(set, await inCourseFile(name).catch(() => undefined))) return stem(name);
  }
  // One that comes with the app has its name as its id, and no other id has a hyphen.
  if (!set.id.includes("-") || worksheetFiles().some((name) => stem(name) === set.id)) return undefined;
  const { worksheet } = await ask("command/bundled-worksheet", { doc: null, args: { name: set.id } });
  return isStill(set, worksheet) ? set.id : undefined;
}

/** @param {string} name */
const shortAddress = (name) =>
  `${location.origin}${address("worksheet")}?${new URLSearchParams({ open: name })}`;

/** Fills the menu's words on the worksheet. @returns {Promise<string | null>} Null if it fits no link. */
export async function linkToSet() {
  const set = await asSet(binder.sheet);
  // The long form serves whatever is wrong with a short one.
  const name = await shortName(set).catch(() => undefined);
  const files = listed(fileSources(set).map((source) => source.name));
  const folder = `Put the file in the course’s folder and start or build the app again, and it opens at ${shortAddress(stemOf(set))}`;
  document
    .getElementById("set-files")
    ?.replaceChildren(files && `It holds all of ${files}, even columns not on show.`);
  document.getElementById("set-folder")?.replaceChildren(name ? "" : folder);
  return name ? shortAddress(name) : linkTo(await packWorksheet(set));
}

addActions({ "save-set": async () => saveWorksheet(await asSet(binder.sheet)) });
