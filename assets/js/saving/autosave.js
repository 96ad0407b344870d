/** Keeps the document in the browser: when keeper.js writes, and what the user is told if it cannot. */

import { act } from "../core/actions.js";
import { busy } from "../core/busy.js";
import { dropFiles, storeFile } from "../core/files.js";
import { launch } from "../core/launch.js";
import { dismiss, notify } from "../core/notices.js";
import { onChange, state } from "../model/store.js";
import { headerOf } from "./format.js";
import { Keeper } from "./keeper.js";
import { askToPersist } from "./persist.js";
import { isFull, thisTab } from "./records.js";
import { piecesOf } from "./work.js";

/** Nothing is written until the edits pause, so a drag pays only for resetting a timer. */
const PAUSE_MS = 250;

export const keeper = new Keeper(thisTab, headerOf);
export const autosave = {
  /** Why the work is not being kept, if it is not. */
  trouble: "",
  onNewRecord: () => {},
  /** While a worksheet has the screen, whatever is opened or done there is the worksheet's to keep. */
  paused: false,
};

/** @type {Doc | null} What the page opened on, before the user did anything. */
let first = null;
let timer = 0;

/** @param {unknown} error */
function complain(error) {
  const trouble = isFull(error)
    ? "This browser's storage is full, so your work will not outlast this page. Removing earlier work makes room."
    : "This browser's storage is blocked, so your work will not outlast this page.";
  // Once is enough: the Save menu goes on saying it.
  if (trouble !== autosave.trouble) {
    notify("storage", trouble, "error", { label: "Save to a file", run: () => act("save-work") });
  }
  autosave.trouble = trouble;
}

/** Write to storage, and tell the user if that fails. @param {() => void} write */
export function tryToStore(write) {
  try {
    write();
  } catch (error) {
    complain(error);
  }
}

/** True, and the page on its way out, if any tab has used "Forget my data" since this one loaded. */
function leaveIfForgotten() {
  if (!keeper.isForgotten) return false;
  // A reload is the one sure way to be rid of the document, Undo and the files in memory.
  if (keeper.latest) location.reload();
  keeper.latest = null;
  return true;
}

/** @param {Doc} doc */
async function write(doc) {
  const outcome = keeper.write();
  if (outcome === "skipped") return;
  if (outcome === "new") autosave.onNewRecord();
  if (doc !== first && piecesOf(doc, launch.fresh).some(({ kind }) => kind !== "view")) askToPersist();
  if (doc.source.kind === "file") await storeFile(doc.source);
  // The file may have landed just after another tab cleared everything.
  if (leaveIfForgotten()) await dropFiles(() => () => false);
  autosave.trouble = "";
  dismiss("storage");
}

export async function saveNow() {
  clearTimeout(timer);
  if (!leaveIfForgotten() && keeper.latest) await write(keeper.latest).catch(complain);
}

function follow() {
  if (!state.doc || state.doc === keeper.latest || autosave.paused) return;
  first ??= state.doc;
  const opened = state.doc.source !== keeper.latest?.source;
  if (opened) saveNow();
  keeper.follow(state.doc);
  clearTimeout(timer);
  if (opened) busy(saveNow());
  else timer = setTimeout(saveNow, PAUSE_MS);
}

function leave() {
  saveNow();
  tryToStore(() => keeper.leave());
}

export function listenToEdits() {
  tryToStore(() => keeper.arrive());
  onChange(follow);
  addEventListener("pagehide", leave);
  addEventListener("pageshow", (event) => event.persisted && tryToStore(() => thisTab.remove("left")));
  // A phone may close a hidden tab without another word.
  document.addEventListener("visibilitychange", saveNow);
  addEventListener("storage", leaveIfForgotten);
}

export async function forget() {
  clearTimeout(timer);
  // Where storage is blocked, nothing was kept and the reload does it all.
  tryToStore(() => keeper.forget());
  await dropFiles(() => () => false).catch(complain);
  location.reload();
}
