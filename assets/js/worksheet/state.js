/** The page's one binder of worksheets, tied to the browser's storage and to the other tabs. */

import { act } from "../core/actions.js";
import { busy } from "../core/busy.js";
import { dropFiles, storeFile } from "../core/files.js";
import { launch } from "../core/launch.js";
import { dismiss, notify } from "../core/notices.js";
import { keeper } from "../saving/autosave.js";
import { askToPersist } from "../saving/persist.js";
import { isFull, thisTab } from "../saving/records.js";
import { Binder } from "./binder.js";
import { checkLimits } from "./limits.js";
import { fileSources } from "./sheet.js";

export const limits = launch.worksheet_limits;

const changes = new EventTarget();

/** @param {() => void} listener @param {AbortSignal} [signal] */
export function onSheet(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

const announce = () => void changes.dispatchEvent(new Event("change"));

/** @param {unknown} error */
function complain(error) {
  const trouble = isFull(error)
    ? "This browser's storage is full, so the worksheet will not outlast this page. Removing other worksheets makes room."
    : "This browser's storage is blocked, so the worksheet will not outlast this page.";
  if (trouble === binder.trouble) return;
  binder.trouble = trouble;
  notify("worksheet-storage", trouble, "error", {
    label: "Save it to a file",
    run: () => act("save-worksheet"),
  });
  announce();
}

/** @type {Set<string>} The hashes of the files that the worksheet in hand has in the storage. */
let stored = new Set();

async function storeFiles() {
  const sources = fileSources(binder.sheet);
  for (const source of sources) if (!stored.has(source.hash)) await storeFile(source);
  stored = new Set(sources.map(({ hash }) => hash));
  // A file may have landed just after another tab cleared everything.
  if (keeper.isForgotten) await dropFiles(() => () => false);
  if (!binder.trouble || binder.isUnsaved) return;
  binder.trouble = "";
  dismiss("worksheet-storage");
  announce();
}

/** @param {() => void} write */
function store(write) {
  if (keeper.isForgotten) return;
  try {
    write();
    askToPersist();
    busy(storeFiles().catch(complain));
  } catch (error) {
    complain(error);
  }
}

export const binder = new Binder(thisTab, { check: (sheet) => checkLimits(limits, sheet), store, announce });

function catchUp() {
  const { held } = binder;
  binder.refresh();
  if (binder.held !== held) announce();
}

addEventListener("storage", catchUp);
// A page that comes back from the browser's history has heard of nothing meanwhile.
addEventListener("pageshow", catchUp);
addEventListener("beforeunload", (event) => {
  if (!binder.trouble || keeper.isForgotten) return;
  binder.save();
  if (binder.isUnsaved) event.preventDefault();
});
