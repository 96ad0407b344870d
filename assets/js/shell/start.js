/** Decides what the page opens on: a link, then ?data, then a newly launched file, the autosave, the sample. */

import { inTurn } from "../core/actions.js";
import { isEmbedded } from "../core/dom.js";
import { ask } from "../core/engine.js";
import { launch } from "../core/launch.js";
import { notify } from "../core/notices.js";
import { state } from "../model/store.js";
import { keeper, listenToEdits, tryToStore } from "../saving/autosave.js";
import { openRecord } from "../saving/format.js";
import { everyTab, markRefused } from "../saving/records.js";
import { adopt, show, whileOpening } from "../opening/open.js";
import { startEmbedded } from "./embed.js";
import { addressed, addressedModel, clearAddress, launched, patiently, sample } from "./opening.js";

/** @typedef {import("../saving/format.js").Opened} Opened */

const LAUNCH_NAMES = JSON.stringify(launch.opens);

/** @param {Doc} kept @param {Opened} opened */
const isOnSameFile = (kept, { document, page }) =>
  page === undefined && kept.source.hash === document.source.hash;

/**
 * Whether the autosave is already what the command line asked for. If the flags are those of last time,
 * whatever the user has since added to their model can stay.
 * @param {Doc} kept @param {Opened} opened
 */
function continues(kept, opened) {
  const fields = Object.keys(launch.opens ?? {}).map((name) => name.replace("-", "_"));
  /** @param {Record<string, any>} model */
  const named = (model) => JSON.stringify(fields.map((field) => model[field]));
  const asBefore = !fields.length || (everyTab.get("launched-names") ?? LAUNCH_NAMES) === LAUNCH_NAMES;
  return isOnSameFile(kept, opened) && asBefore && named(kept.model) === named(opened.document.model);
}

/** The launch's model, with the edits already made to its file. @param {Doc} kept @param {Opened} opened */
async function withEdits(kept, opened) {
  const { model, explore } = opened.document;
  try {
    const changed = await ask("command/change-model", { doc: kept, args: model });
    // A source of its own gives it a record of its own, so the last model stays under Earlier work.
    return {
      document: {
        ...kept,
        ...changed,
        explore: { ...kept.explore, tab: explore.tab },
        source: { ...kept.source },
      },
    };
  } catch {
    // The earlier work reads the file in a way that this model does not suit. Undo brings that back.
    return opened;
  }
}

async function startOwnWork() {
  listenToEdits();
  if (keeper.justForgotten) notify("error", "Your work and files are gone from this browser.");
  const record = keeper.recordToResume();
  const [inAddress, remodel] = [addressed(), addressedModel()];
  const newLaunch = launch.opens && everyTab.get("launched") !== launch.token;
  const request = inAddress ?? (newLaunch ? launched : undefined);

  /** @param {boolean} toShow Work that is only to wait behind Undo needs no table yet. */
  const reopen = async (toShow) => {
    if (!record) return undefined;
    const task = () => whileOpening("your last work", (signal) => openRecord(record, signal, toShow));
    const kept = (await patiently(task, "autosave", " It stays under Earlier work, in the Save menu."))
      ?.document;
    if (kept) keeper.resume(kept, record);
    tryToStore(() => markRefused(record, !kept));
    return kept;
  };
  const [asked, behind] = request ? await Promise.all([patiently(request, "error"), reopen(false)]) : [];
  // A worksheet replaces no work, so the page also opens on whatever it would have without it.
  const opened = asked?.worksheet ? undefined : asked;
  if (inAddress || remodel) clearAddress();
  const last = inAddress ? undefined : behind;
  const goesOn = opened && last && continues(last, opened);
  if (newLaunch && asked) tryToStore(() => everyTab.put("launched", launch.token));
  if (opened && !inAddress) tryToStore(() => everyTab.put("launched-names", LAUNCH_NAMES));

  if (opened && !goesOn) {
    const shown = last && isOnSameFile(last, opened) ? await withEdits(last, opened) : opened;
    // Put there unannounced, so that it becomes the undo step without ever being drawn.
    state.doc = behind ?? null;
    show(shown);
  } else {
    const kept = await reopen(true);
    const isUntried = launch.opens && request !== launched;
    const file = kept ? undefined : (opened ?? (isUntried ? await patiently(launched, "error") : undefined));
    const first = kept ?? (file && !file.worksheet ? file : await patiently(sample, "error"))?.document;
    if (first && !kept) tryToStore(() => keeper.skip(first, record));
    if (first) adopt(first);
  }
  if (asked?.worksheet) await patiently(async () => show(asked), "error");
  const { doc } = state;
  const remodelled = doc && remodel && (await patiently(() => remodel(doc), "error"));
  if (remodelled) adopt(remodelled.document, "taking the address’s model", "");
}

export const start = isEmbedded() ? startEmbedded : startOwnWork;

addEventListener("hashchange", () => {
  const request = addressed();
  if (!request) return;
  // Each address is a view of its own, with its own edits.
  if (isEmbedded()) return location.reload();
  inTurn(async () => {
    const opened = await patiently(request, "error");
    clearAddress();
    if (opened) show(opened);
  });
});
