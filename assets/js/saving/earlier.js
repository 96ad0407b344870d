/** Earlier work: listing it in the Save menu, reopening it, and keeping its amount within bounds. */

import { actionButton, make } from "../core/dom.js";
import { dropFiles } from "../core/files.js";
import { launch } from "../core/launch.js";
import { dismiss, notify } from "../core/notices.js";
import { state } from "../model/store.js";
import { show, whileOpening } from "../opening/open.js";
import { autosave, keeper, saveNow } from "./autosave.js";
import { openRecord, pack, saveToDisk } from "./format.js";
import { entries, MOST, recordsBehind, surplus, titleOf } from "./listing.js";
import { everyTab, findRecord, removeRecord, SHEET } from "./records.js";
import { isWork } from "./work.js";

/** @typedef {import("./records.js").Kept} Kept */

/**
 * Fill a menu's list of things to reopen or remove.
 * @param {string} listId @param {{id: string, title: string, when: string, words: string}[]} kept
 * @param {{open: string, remove: string, none: string}} options Two actions, and the words for an empty list.
 */
export function fillList(listId, kept, { open, remove, none }) {
  const help = (/** @type {string} */ line) => make("span", { className: "help" }, line);
  const items = kept.map(({ id, title, when, words }) => {
    const ariaLabel = `Remove ${[title, when, words].filter(Boolean).join(", ")}`;
    return make(
      "li",
      {},
      actionButton(open, id, { className: "menu-item" }, make("span", {}, title), help(when), help(words)),
      actionButton(remove, id, { className: "close", title: "Remove", ariaLabel }),
    );
  });
  document.getElementById(listId)?.replaceChildren(...(items.length ? items : [make("li", {}, help(none))]));
}

export async function listEarlier() {
  await saveNow();
  fillList("earlier-work", entries(launch.fresh, state.doc, keeper.id), {
    open: "open-earlier",
    remove: "remove-earlier",
    none: "Work from other data and other tabs will be listed here.",
  });
  document
    .getElementById("autosave-state")
    ?.replaceChildren(autosave.trouble || "Kept in this browser as you go, with your files.");
}

/** @param {string} id */
export async function openEarlier(id) {
  const record = findRecord(id);
  if (!record) throw new Error("That work has been removed in another tab.");
  show(await whileOpening("the earlier work", (signal) => openRecord(record, signal)));
}

/** @param {string} id */
export async function removeEarlier(id) {
  const records = recordsBehind(id, launch.fresh, state.doc).filter((record) => record.id !== keeper.id);
  if (!records.length) return listEarlier();
  await offerAsFile(records[0], "removed", "is removed from earlier work.");
  records.forEach(removeRecord);
  await dropUnusedFiles();
  await listEarlier();
  document.getElementById("save-work")?.focus();
}

/** The last chance to keep work that is leaving the storage. @param {Kept} record @param {string} topic @param {string} fate */
async function offerAsFile({ text, header }, topic, fate) {
  const source = header?.source;
  const packed = await pack(text, source).catch(() => new Blob([text]));
  dismiss(topic);
  notify(
    topic,
    `${source ? `Your work on ${titleOf(source, launch.fresh)}` : "The unreadable work"} ${fate}`,
    "note",
    {
      label: "Save it to a file",
      run: () => saveToDisk(packed, source),
    },
  );
}

/** Searches the text, so that a damaged or newer record keeps its file too. Blocked storage has none to drop. */
export const dropUnusedFiles = () =>
  dropFiles(() => {
    const texts = ["work:", SHEET].flatMap(everyTab.names).map((id) => everyTab.get(id) ?? "");
    return (hash) => texts.some((text) => text.includes(hash));
  }).catch(() => {});

export async function tidy() {
  for (const { record, kind } of surplus(launch.fresh)) {
    if (isWork({ kind })) {
      await offerAsFile(record, record.id, `is removed, as the oldest of over ${MOST[kind]} entries.`);
    }
    removeRecord(record);
  }
  await dropUnusedFiles();
}
