/** What the view on screen hides from the room, and revealing it. */

import { currentPage } from "../../core/dom.js";
import { ask } from "../../core/engine.js";
import { subjectsOn } from "../../model/steps.js";
import { edit, read, set } from "../../model/store.js";
import { DIAGNOSTICS, PARTS } from "../../pages/explore/page.js";

const isLesson = () => currentPage().startsWith("lessons/");
/** Its options' path in the document. */
const lessonPath = () => subjectsOn(currentPage())[0];

/** A diagnostic behind another tab is left out, as revealing it would seem to do nothing. */
function hiddenParts() {
  if (currentPage() !== "") return [];
  const inView = PARTS.filter((part) => !DIAGNOSTICS.includes(part) || read("explore.tab") === "plots");
  return inView.map((part) => `explore.${part}`).filter((path) => !read(path));
}

export const hidesSomething = () =>
  isLesson() ? read(`${lessonPath()}.revealed`) === false : hiddenParts().length > 0;

/** The lesson's own script may not have arrived yet. @param {"next" | "back"} to @param {string} words */
async function stepLesson(to, words) {
  const path = lessonPath();
  const options = await ask(`command/${currentPage().replace("lessons/", "lesson-")}-step`, { args: { to } });
  edit({ [path]: options }, words);
}

/** @returns {Promise<() => unknown>} Hides it again, and leaves whatever else has been done since. */
export async function reveal() {
  if (isLesson()) {
    await stepLesson("next", "revealing the answer");
    return () => stepLesson("back", "hiding the answer");
  }
  const paths = hiddenParts();
  for (const path of paths) set(path, true);
  return () => paths.forEach((path) => set(path, false));
}
