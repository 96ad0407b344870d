/** Reading the open file another way. model/rereading.py says what becomes of the edits. */

import { addActions } from "../core/actions.js";
import { ask } from "../core/engine.js";
import { keepFile, needFile } from "../core/files.js";
import { doc } from "../model/store.js";
import { adopt } from "../opening/open.js";
import { whileReading } from "../opening/progress.js";
import { refusalIn } from "../opening/refused.js";

/**
 * One undo step. If the file cannot be read that way, this throws and nothing changes.
 * @param {Record<string, unknown>} change Fields of `ReadOptions`, to lay over the table's `chosen` options.
 * @param {string} [words] What this does, to follow "Undo": "skipping line 7".
 * @returns {Promise<void>}
 */
export async function reread(change, words = `reading ${doc().source.name} another way`) {
  const { source } = doc();
  const file = source.kind === "file" ? await needFile(source) : undefined;
  const asked = doc();
  const { document, lost } = await whileReading(source.name, (signal) =>
    ask("command/reread", { doc: asked, args: { change }, file, signal }),
  ).catch((error) => {
    throw refusalIn(error) ? new Error(`${error.message} Nothing was changed.`, { cause: error }) : error;
  });
  // A drag does not wait its turn, and one made meanwhile must not be overwritten.
  if (doc().pair !== asked.pair) return reread(change, words);
  if (file) keepFile(document.source, file);
  adopt(document, words, lost);
}

addActions({ reread: (change) => reread(change) });
