/** The page's one binder of worksheets, tied to the browser's storage and to the other tabs. */

import { act } from "../core/actions.js";
import { busy } from "../core/busy.js";
import { dropFiles, findFile, keepFile, storeFile } from "../core/files.js";
import { launch } from "../core/launch.js";
import { dismiss, notify } from "../core/notices.js";
import { keeper } from "../saving/autosave.js";
import { askToPersist } from "../saving/persist.js";
import { isFull, thisTab } from "../saving/records.js";
import { Binder } from "./binder.js";
import { checkLimits } from "./limits.js";
import { fileSources } from "./sheet.js";

export const limits = launch.worksheet_limits;

const FATE = "so the worksheet will not outlast this page";

const changes = new EventTarget();

/** @param {() => void} listener @param {AbortSignal} [signal] */
export function onSheet(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

const announce = () => void changes.dispatchEvent(new Event("change"));

/** @param {unknown} error */
function causeOf(error) {
  if (isFull(error)) return `This browser's storage is full, ${FATE}. Removing other worksheets makes room.`;
  const { message } = /** @type {Error} */ (error);
  return error instanceof Error && error.name === "Error"
    ? message
    : `This browser's storage is blocked, ${FATE}.`;
}

/** @param {unknown} error */
function complain(error) {
  const trouble = causeOf(error);
  if (trouble === binder.trouble) return;
  binder.trouble = trouble;
  notify("worksheet-storage", trouble, "error", {
    label: "Save it to a file",
    run: () => act("save-worksheet"),
  });
  announce();
}

/** In memory, for Undo: the storage drops any file that nothing in it names. @param {Source[]} sources */
export async function holdFiles(sources) {
  for (const source of sources) {
    const file = await findFile(source.hash);
    if (file) keepFile(source, file);
  }
}

/** @type {Source[]} The files of the worksheet in hand that are known to be in the storage. */
let stored = [];

async function storeFiles() {
  const [before, now] = [used, (used = fileSources(binder.sheet))];
  /** @param {Source[]} these @param {Source[]} those */
  const onlyIn = (these, those) => these.filter(({ hash }) => !those.some((other) => other.hash === hash));
  await holdFiles(onlyIn(before, now));
  for (const source of onlyIn(now, stored)) await storeFile(source);
  stored = now;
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

export const binder = new Binder(thisTab, {
  check: (sheet, before) => checkLimits(limits, sheet, before),
  store,
  announce,
});

let used = fileSources(binder.sheet);

function catchUp() {
  const { held } = binder;
  binder.refresh();
  if (binder.held !== held) announce();
}

addEventListener("storage", catchUp);
// A page that comes back from the browser's history has heard of nothing meanwhile.
addEventListener("pageshow", catchUp);
addEventListener("beforeunload", (event) => {
  if (binder.trouble && !keeper.isForgotten) event.preventDefault();
});
