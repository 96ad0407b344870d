/** A worksheet as a file. saving/format.js opens one. */

import { download } from "../core/download.js";
import { ask } from "../core/engine.js";
import { needFile } from "../core/files.js";
import { launch } from "../core/launch.js";
import { megabytes } from "../core/phrases.js";
import { FORMAT, SUFFIX } from "../saving/format.js";
import { fileSources, stemOf, withReadingsOnce } from "./sheet.js";

/** Each data file that it uses, once. Throws if they are too large to open together. @param {Sheet} sheet */
export async function dataOf(sheet) {
  const files = await Promise.all(
    fileSources(sheet).map(async (source) => ({ hash: source.hash, blob: await needFile(source) })),
  );
  const [size, most] = [
    files.reduce((sum, { blob }) => sum + blob.size, 0),
    launch.worksheet_limits.data_bytes,
  ];
  if (size <= most) return files;
  throw new Error(
    `That would make ${megabytes(size)} of data, and a worksheet holds at most ${megabytes(most)}. Use a smaller file, or another worksheet.`,
  );
}

/** @param {Sheet} sheet @param {{hash: string, size: number}[]} [files] */
function lineOf(sheet, files) {
  const [worksheet, { version }] = [withReadingsOnce(sheet), launch.fresh.document];
  return JSON.stringify({ format: FORMAT, version, page: "worksheet", worksheet, files });
}

/** What a class is given, which Python decides. @param {Sheet} sheet @returns {Promise<Sheet>} */
export const asSet = (sheet) =>
  ask("command/worksheet-as-set", { doc: null, args: { header: lineOf(sheet) } });

/** It needs no server. @param {Sheet} sheet */
export async function packWorksheet(sheet) {
  const data = await dataOf(sheet);
  const files = data.map(({ hash, blob }) => ({ hash, size: blob.size }));
  const line = lineOf(sheet, files);
  return new Blob([line, "\n", ...data.map(({ blob }) => blob)], { type: "application/octet-stream" });
}

/** @param {Sheet} sheet @returns {Promise<string>} The file's name. */
export async function saveWorksheet(sheet) {
  const name = stemOf(sheet) + SUFFIX;
  download(name, await packWorksheet(sheet));
  return name;
}
