/**
 * A file that gave no table, kept so that the user can mark one on its grid. It is no part of the document,
 * so the open work stays as it is until a try succeeds.
 */

import { Unreachable } from "../core/connection.js";
import { ask } from "../core/engine.js";
import { keepFile } from "../core/files.js";
import { dismiss, isCancel } from "../core/notices.js";
import { onChange, state } from "../model/store.js";
import { whileReading } from "./progress.js";

/**
 * @typedef {object} Attempt
 * @property {File} file
 * @property {Record<string, unknown>} options
 * @property {string} why
 * @property {Attempt | null} [earlier] The try before this one.
 * @property {Record<string, unknown>} [change] Only for the open file: from the reading in use to this one.
 */

export const refused = {
  /** @type {Attempt | null} */
  attempt: null,
  /** @type {{source: Source} | null} As Python knows it, once `lookAtRefused` has asked. */
  shown: null,
};

/** The reader's own words, if that is what an error holds. @param {unknown} error */
export function refusalIn(error) {
  const cause = /** @type {Error} */ (/** @type {Error} */ (error).cause ?? error);
  return cause instanceof Unreachable || isCancel(cause) ? null : cause.message;
}

/** @param {Attempt | null} attempt */
export function setRefused(attempt) {
  if (attempt?.file !== refused.attempt?.file) setShown(null);
  refused.attempt = attempt;
  dispatchEvent(new Event("refusal"));
}

/** @param {{source: Source} | null} shown */
function setShown(shown) {
  if (shown === refused.shown) return;
  refused.shown = shown;
  dispatchEvent(new Event("refusedchange"));
}

/** This reads the file again, so it waits until the Data page is in view. */
export async function lookAtRefused() {
  const { attempt } = refused;
  if (!attempt) return;
  const { file, options, why } = attempt;
  const args = { source: { kind: "file", name: file.name, options }, why };
  try {
    const shown = await whileReading(file.name, (signal) =>
      ask("command/look-at-refused", { args, file, signal }),
    );
    keepFile(shown.source, file);
    if (refused.attempt !== attempt) return;
    // The page says it now, and the notice would cover the grid.
    dismiss("error");
    setShown(shown);
  } catch (error) {
    if (refused.attempt === attempt) setRefused(null);
    throw error;
  }
}

/** Options for `ask`, about whichever reading the Data page shows. @param {object} args */
export const aboutShown = (args) => ({
  args: { ...args, refused: refused.shown },
  source: refused.shown?.source,
});

/** @param {import("../core/live.js").Live} live @param {() => object} args */
export function followRefused(live, args) {
  live.question = () => aboutShown(args());
  addEventListener("refusedchange", () => live.again(), { signal: live.signal });
}

let source = state.doc?.source;
onChange(() => {
  // The first data to open only stands in for a launched file that was refused.
  if (source && source !== state.doc?.source) setRefused(null);
  source = state.doc?.source;
});
