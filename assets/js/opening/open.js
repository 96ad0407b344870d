/** Opening data or saved work: from the gallery, a file, a drop or a paste. Nothing changes unless it opens. */

import { act, addActions } from "../core/actions.js";
import { currentPage, go, isTyping } from "../core/dom.js";
import { keepFile } from "../core/files.js";
import { launch } from "../core/launch.js";
import { dismiss, isCancel, notify } from "../core/notices.js";
import { megabytes } from "../core/phrases.js";
import { ask, courseFile } from "../core/engine.js";
import { edit, onChange, set, state, doc } from "../model/store.js";
import { autosave } from "../saving/autosave.js";
import { isSavedWork, unpack } from "../saving/format.js";
import { setsAside } from "../saving/work.js";
import { openWorksheet } from "../worksheet/opening.js";
import { whileReading } from "./progress.js";
import { refusalIn, setRefused } from "./refused.js";

const REMINDER_MS = 8000;
/** Characters. A longer paste is a table, and is not worth sending twice. */
const LONGEST_LISTS = 20_000;
const whereItIs = () =>
  `Your earlier work is set aside. Undo brings it back${autosave.paused ? "" : ", and so does the Save menu"}.`;

/**
 * @typedef {object} Opening
 * @property {Partial<Source>} source
 */
/** @typedef {import("../saving/format.js").Opened} Opened */

/**
 * As `whileReading`, and names what was being opened if it fails.
 * @template T @param {string | undefined} name @param {(signal: AbortSignal) => Promise<T>} task
 */
export const whileOpening = (name, task) =>
  whileReading(name, task).catch((error) => {
    throw isCancel(error) ? error : new Error(`Could not open ${name}. ${error.message}`, { cause: error });
  });

/**
 * The document for some data, keeping the layers now shown.
 * @param {Opening} opening @param {Blob} [file] @returns {Promise<Doc>}
 */
export const documentFor = (opening, file) =>
  whileOpening(opening.source.name, async (signal) => {
    if (file && file.size > launch.max_bytes) {
      throw new Error(
        `The file is ${megabytes(file.size)}, and the limit is ${megabytes(launch.max_bytes)}.`,
      );
    }
    // A File is only a handle, and stops being readable once its owner saves over it.
    const copy = file && new Blob([await file.arrayBuffer()]);
    const opened = await ask("command/open", { args: opening, file: copy, signal });
    if (copy) keepFile(opened.source, copy);
    return opened;
  });

/** @param {string} name A gallery set's stem, or "blank". */
export const documentForName = (name) =>
  documentFor({ source: { kind: name === "blank" ? "blank" : "gallery", name } });

/**
 * @param {File} file Data, or saved work. @param {Record<string, unknown>} options @returns {Promise<Opened>}
 */
export async function readFile(file, options) {
  if (await isSavedWork(file)) return whileOpening(file.name, (signal) => unpack(file, signal));
  const source = { kind: /** @type {const} */ ("file"), name: file.name, options };
  return { document: await documentFor({ source }, file) };
}

/** Until the next edit, after which Undo would undo that instead. @param {string} text */
function remindOfUndo(text) {
  notify("replaced", text, "note", { label: "Undo", run: () => act("undo", ["data"]) });
  const { pair } = doc();
  const over = new AbortController();
  over.signal.onabort = () => dismiss("replaced");
  onChange(() => doc().pair === pair || over.abort(), over.signal);
  setTimeout(() => over.abort(), REMINDER_MS);
}

/** @param {Source} source */
const openingWords = ({ kind, name }) =>
  `opening ${kind === "blank" ? "a blank canvas" : kind === "gallery" ? `the ${name.replaceAll("-", " ")} data` : name}`;

/**
 * Show another document, as one undo step.
 * @param {Doc} opened @param {string} [words] @param {string} [lost] A sentence on the work that it lacks.
 */
export function adopt(
  opened,
  words = openingWords(opened.source),
  lost = setsAside(state.doc, opened, launch.fresh) ? whereItIs() : "",
) {
  edit(opened, words);
  set("screen.selected", null);
  if (lost) remindOfUndo(lost);
}

/** Adopt a document, and go to the page that it was saved on. A worksheet leaves the document alone. @param {Opened} opened */
export function show({ document, page, worksheet }) {
  if (worksheet) return openWorksheet(worksheet);
  adopt(document);
  if (page !== undefined && page !== currentPage()) go(page);
}

/**
 * As `readFile`. A file that gives no table waits on the Data page, and the error offers to go there.
 * @param {File} file
 */
async function readOrKeep(file) {
  try {
    return await readFile(file, {});
  } catch (error) {
    const why = refusalIn(error);
    if (!why || !file.size || file.size > launch.max_bytes || (await isSavedWork(file))) throw error;
    setRefused({ file: new File([await file.arrayBuffer()], file.name), options: {}, why });
    const offer = { label: "Show the file", run: () => go("data") };
    throw currentPage() === "data" ? error : Object.assign(/** @type {Error} */ (error), { offer });
  }
}

/** A file named on the command line. @param {string} name */
export const readCourseFile = (name) =>
  whileReading(name, async (signal) => readOrKeep(await courseFile(name, signal)));

/** @param {File} file */
export const openFile = async (file) => show(await readOrKeep(file));

/** @param {{fault?: string, file: string}} lists Python's reading of two lists of numbers, in base 64. */
export async function openLists({ fault, file }) {
  if (fault) throw new Error(fault);
  const bytes = Uint8Array.from(atob(file), (character) => character.charCodeAt(0));
  adopt(await documentFor({ source: { kind: "file", name: "Typed lists" } }, new Blob([bytes])));
}

addActions({
  /** @param {{text: string, file?: File}} pasted */
  async "open-pasted"({ text, file }) {
    const lists = text && text.length <= LONGEST_LISTS && (await ask("command/lists", { args: { text } }));
    if (lists && lists.meant) return openLists(lists);
    // A spreadsheet also puts a picture of the cells on the clipboard, so text comes first.
    const table = /[\r\n]/.test(text.trim()) ? new File([text], "Pasted table") : file;
    if (table) await openFile(table);
  },
  /** @param {string | {course: string} | null} choice A gallery set's stem, or a course's file. */
  async "open-data"(choice) {
    if (!choice) return;
    // Opening the open data afresh would set its edits aside.
    const { kind, name, hash } = doc().source;
    if (typeof choice === "string") {
      if (kind === "file" || name !== choice) adopt(await documentForName(choice));
      return;
    }
    const opened = await readCourseFile(choice.course);
    if (name !== choice.course || hash !== opened.document?.source.hash) show(opened);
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
    if (isTyping(event) || !state.doc) return;
    act("open-pasted", { text, file: event.clipboardData?.files[0] });
  });
}
