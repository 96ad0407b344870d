/** An address such as ?data=Growth&x=tradeshare&y=growth, for work that one would open exactly. */

import { address, currentPage } from "../core/dom.js";
import { ask, courseFile } from "../core/engine.js";
import { needFile } from "../core/files.js";
import { launch } from "../core/launch.js";
import { filesNamed, stem } from "../shell/opening.js";

/** A student's own file may have the name of one of the course's. @param {Source} source */
async function isCourseFile(source) {
  const files = await Promise.all([courseFile(source.name), needFile(source)]);
  const [theirs, ours] = await Promise.all(
    files.map(async (file) => new Uint8Array(await file.arrayBuffer())),
  );
  return theirs.length === ours.length && theirs.every((byte, at) => byte === ours[at]);
}

/** What `data` must be, if any value would do. @param {Source} source */
function dataName({ kind, name }) {
  if (kind !== "file") return filesNamed(name).length ? undefined : name;
  // The next launch may be on another file, and a link should outlast that.
  if (launch.opens) return undefined;
  return [stem(name), name].find((words) => filesNamed(words).join("/") === name);
}

/** @param {Doc} doc @returns {Promise<string | null>} */
export async function shortLinkTo(doc) {
  const data = dataName(doc.source);
  /** @type {string[][] | null} */
  const names = data ? await ask("command/short-names", { doc, args: { page: currentPage() } }) : null;
  if (!data || !names || (doc.source.kind === "file" && !(await isCourseFile(doc.source)))) return null;
  return `${location.origin}${address(currentPage())}?${new URLSearchParams([["data", data], ...names])}`;
}
