/**
 * Saved work: one line of JSON, then the data file's bytes if there is one. The autosave, files and links
 * all hold this. app/saving/commands.py checks it, and docs/saved-work.md describes it.
 */

import { currentPage } from "../core/dom.js";
import { download } from "../core/download.js";
import { findFile, keepFile, needFile } from "../core/files.js";
import { launch } from "../core/launch.js";
import { ask } from "../core/engine.js";
import { viewsOf } from "../worksheet/sheet.js";

export const FORMAT = "regression-explorer";
const OPENING = `{"format":"${FORMAT}"`;
export const SUFFIX = ".regression";
const NEWLINE = 10;

/** @typedef {Doc & {saved: number, page: string}} Header */
/**
 * @typedef {{document: Doc, page?: string, worksheet?: Sheet, files?: {hash: string, size: number}[]}} Opened
 * Only saved work has a page. With a worksheet, the document is of no account.
 */

/** @param {Doc} doc @param {number} [saved] Left out of a link, so that the same view gives the same link. */
export const headerOf = (doc, saved) =>
  JSON.stringify({ format: FORMAT, saved, page: currentPage(), ...doc });

/** @param {string} header @param {Source} [source] */
export const pack = async (header, source) =>
  new Blob([header, "\n", source?.kind === "file" ? await needFile(source) : ""]);

/** @param {Blob} packed @param {Source} [source] */
export function saveToDisk(packed, source) {
  const stem = source?.name.replace(/\.\w{1,5}$/, "") || "work";
  download(stem + SUFFIX, packed.slice(0, packed.size, "application/octet-stream"));
}

/** @param {File} file */
export const isSavedWork = async (file) =>
  file.name.endsWith(SUFFIX) || (await file.slice(0, OPENING.length).text()) === OPENING;

/**
 * Have Python check a header and fill in its defaults.
 * @param {string} header @param {{file?: Blob, source?: Source, checkTable?: boolean, signal?: AbortSignal}} options
 * @returns {Promise<Opened>}
 */
export const restore = (header, { file, source, checkTable = true, signal }) =>
  ask("command/restore", { doc: null, args: { header, check_table: checkTable }, file, source, signal });

/** @param {Sheet} worksheet @param {{hash: string, size: number}[]} files @param {Blob} data They lie in it end to end. */
function keepEachFile(worksheet, files, data) {
  const sources = viewsOf(worksheet).map(({ document }) => document.source);
  let end = 0;
  for (const { hash, size } of files) {
    const file = data.slice(end, (end += size));
    for (const source of sources) if (source.hash === hash) keepFile(source, file);
  }
}

/** @param {Blob} packed @param {AbortSignal} [signal] */
export async function unpack(packed, signal) {
  if (packed.size > 2 * launch.max_bytes) throw new Error("It is larger than any work that the app saves.");
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const end = bytes.includes(NEWLINE) ? bytes.indexOf(NEWLINE) : bytes.length;
  const file = new Blob([bytes.subarray(end + 1)]);
  const opened = await restore(new TextDecoder().decode(bytes.subarray(0, end)), { file, signal });
  if (opened.worksheet) keepEachFile(opened.worksheet, opened.files ?? [], file);
  else if (opened.document.source.kind === "file") keepFile(opened.document.source, file);
  return opened;
}

/** @param {import("./records.js").Kept} record @param {AbortSignal} signal @param {boolean} [checkTable] */
export async function openRecord({ text, header }, signal, checkTable) {
  const source = header?.source;
  const [opened, file] = await Promise.all([
    restore(text, { source, checkTable, signal }),
    source?.kind === "file" ? findFile(source.hash) : undefined,
  ]);
  if (file) keepFile(opened.document.source, file);
  return opened;
}
