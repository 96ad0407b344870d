/** The Share and Save menus' actions. */

import { addActions, inTurn } from "../core/actions.js";
import { all, around, currentPage } from "../core/dom.js";
import { openMenu } from "../core/menus.js";
import { dismiss } from "../core/notices.js";
import { onChange, state, doc } from "../model/store.js";
import { saveWorksheet } from "../worksheet/files.js";
import { binder, onSheet } from "../worksheet/state.js";
import { autosave, forget } from "./autosave.js";
import { headerOf, pack, saveToDisk } from "./format.js";
import "./rereading.js";

const SETTLED_MS = 1500;

const share = () => import("./share.js");
const earlier = () => import("./earlier.js");
// The first screen needs neither, but they must be here before the server can go away.
const loaded = new Promise((resolve) => setTimeout(resolve, SETTLED_MS)).then(() =>
  Promise.all([earlier(), share()]),
);
loaded.catch(() => {});
autosave.onNewRecord = () =>
  void loaded.then(
    ([{ tidy }]) => tidy(),
    () => {},
  );

/** @param {boolean} asking */
function askToForget(asking) {
  document.getElementById("forget-question")?.toggleAttribute("hidden", !asking);
}

const showsWorksheet = () => currentPage() === "worksheet" && binder.sheet.pins.length > 0;

/** A student who saves while answering means their answers, and not the one view. */
const savesWorksheet = () => showsWorksheet() || document.documentElement.dataset.playing === "answer";

addActions({
  "set-worksheet"() {
    makeLink();
    document.getElementById("share")?.focus();
    all(".sharing").forEach(openMenu);
  },
  async "save-work"() {
    if (savesWorksheet()) return saveWorksheet(binder.sheet);
    const { source } = doc();
    saveToDisk(await pack(headerOf(doc(), Date.now()), source), source);
  },
  "open-earlier": async (id) => (await earlier()).openEarlier(id),
  "remove-earlier": async (id) => (await earlier()).removeEarlier(id),
  "ask-forget"(asking) {
    askToForget(asking);
    document.getElementById(asking ? "forget-cancel" : "forget")?.focus();
  },
  forget,
});

/** @type {Doc | null} */
let linked = null;

function makeLink() {
  linked = state.doc;
  // The last link must not be copied by mistake while this one is made.
  /** @type {HTMLInputElement} */ (document.getElementById("share-link")).value = "";
  document.getElementById("share-frame")?.toggleAttribute("hidden", true);
  const ofWorksheet = showsWorksheet();
  for (const menu of all(".sharing")) menu.classList.toggle("of-worksheet", ofWorksheet);
  inTurn(async () => (await share()).offerLink(ofWorksheet));
}

// Keys still edit while the menu is open.
onChange(
  () =>
    linked &&
    linked !== state.doc &&
    (document.querySelector(".sharing[open]") ? makeLink() : (linked = null)),
);

onSheet(() => document.querySelector(".sharing.of-worksheet[open]") && makeLink());

// Enter and Space on a summary come as clicks too.
document.addEventListener("click", (event) => {
  // On a phone, the reminder would lie over the menu.
  if (around(event, "#share, #save")) dismiss("replaced");
  if (around(event, "#share")) makeLink();
  if (around(event, "#share-link, #share-snippet")) /** @type {HTMLInputElement} */ (event.target).select();
  if (around(event, "#save")) {
    askToForget(false);
    const apart = binder.sheet.pins.length > 0 && !savesWorksheet();
    document.getElementById("save-worksheet-too")?.toggleAttribute("hidden", !apart);
    document
      .getElementById("save-work")
      ?.replaceChildren(savesWorksheet() ? "Save the worksheet" : "Save to a file");
    inTurn(async () => (await earlier()).listEarlier());
  }
});
