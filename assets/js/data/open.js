/** Opening data: from the gallery, a file, a drop or a paste. Nothing changes unless it opens. */

import { act, addActions } from "../core/actions.js";
import { go, isTyping } from "../core/dom.js";
import { findFile, keepFile } from "../core/files.js";
import { launch } from "../core/launch.js";
import { dismiss, notify } from "../core/notices.js";
import { ask, reach, Unreachable } from "../core/server.js";
import { edit, set, state, work } from "../core/store.js";

const SLOW_MS = 200;

/** The last upload that could not be read, for the Data page to try with other settings. */
export const refused = { file: /** @type {File | null} */ (null) };

/**
 * @typedef {object} Opening
 * @property {Partial<Source>} source
 * @property {string | null} [x]
 * @property {string | null} [y]
 * @property {string[]} [prefer] An x and a y to keep, if the table still has them.
 */

/**
 * The document for some data, keeping the layers now shown.
 * @param {Opening} opening @param {Blob} [file] @returns {Promise<Work>}
 */
export async function documentFor(opening, file) {
  const slow = setTimeout(() => notify("opening", `Reading ${opening.source.name}…`, "progress"), SLOW_MS);
  try {
    if (file && file.size > launch.max_bytes) {
      const megabytes = (/** @type {number} */ bytes) => `${Math.ceil(bytes / 1e6)} MB`;
      throw new Error(
        `The file is ${megabytes(file.size)}, and the limit is ${megabytes(launch.max_bytes)}.`,
      );
    }
    // A File is only a handle, and stops being readable once its owner saves over it.
    const copy = file && new Blob([await file.arrayBuffer()]);
    const opened = await ask("command/open", { args: opening, file: copy });
    if (copy) keepFile(opened.source.hash, copy);
    return opened;
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    throw new Error(`Could not open ${opening.source.name}. ${message}`, { cause: error });
  } finally {
    clearTimeout(slow);
    dismiss("opening");
  }
}

/** Show another document, as one undo step. @param {Work} opened */
export function adopt(opened) {
  refused.file = null;
  edit(opened);
  set("screen.selected", null);
}

/** @param {Blob} file @param {string} name @param {Omit<Opening, "source">} [columns] */
const documentForFile = (file, name, columns) =>
  documentFor({ source: { kind: "file", name }, ...columns }, file);

/** @param {File} file @param {Record<string, unknown>} [options] Fields of `ReadOptions`. */
export async function openFile(file, options = {}) {
  try {
    adopt(await documentFor({ source: { kind: "file", name: file.name, options } }, file));
  } catch (error) {
    const { message, cause } = /** @type {Error} */ (error);
    if (!file.size || file.size > launch.max_bytes || cause instanceof Unreachable) throw error;
    refused.file = new File([await file.arrayBuffer()], file.name);
    notify("error", message, "error", { label: "Change how it is read", run: () => go("data") });
  }
}

/** A file named on the command line. @param {number} index @param {Omit<Opening, "source">} [columns] */
export async function documentForCourseFile(index, columns) {
  const response = await reach(`course/${index}`);
  if (!response.ok) throw new Error(await response.text());
  return documentForFile(await response.blob(), launch.files[index], columns);
}

/** @param {string} name A gallery set's stem, or "blank". */
export const documentForName = (name) =>
  documentFor({ source: { kind: name === "blank" ? "blank" : "gallery", name } });

addActions({
  /** @param {string | number | null} choice A name, or a place among the course's files. */
  async "open-data"(choice) {
    if (choice === null) return;
    adopt(await (typeof choice === "number" ? documentForCourseFile(choice) : documentForName(choice)));
  },
  /** Read the open file another way. @param {Record<string, unknown>} change Fields of `ReadOptions`. */
  async reread(change) {
    const { source, pair } = work();
    const options = { ...source.options, ...change };
    const opening = { source: { ...source, options }, prefer: [pair.x, pair.y] };
    adopt(await documentFor(opening, await findFile(source.hash)));
  },
  /** @param {File | undefined} file */
  async "open-file"(file) {
    if (file) await openFile(file);
  },
});

export function listenForFiles() {
  /** @param {DragEvent} event @param {boolean} over */
  const mark = (event, over) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", over);
  };
  addEventListener("dragover", (event) => mark(event, true));
  addEventListener("dragleave", (event) => mark(event, Boolean(event.relatedTarget)));
  addEventListener("drop", (event) => {
    mark(event, false);
    act("open-file", event.dataTransfer?.files[0]);
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (isTyping(event) || !state.work) return;
    // A spreadsheet also puts a picture of the cells on the clipboard, so text comes first.
    const table = /[\r\n]/.test(text.trim()) && new File([text], "Pasted table");
    act("open-file", table || event.clipboardData?.files[0]);
  });
}
