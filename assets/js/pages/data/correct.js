/** Applies a correction to whichever reading the Data page shows: the open file's, or a refused one's. */

import { addActions } from "../../core/actions.js";
import { ask } from "../../core/engine.js";
import { needFile } from "../../core/files.js";
import { doc } from "../../model/store.js";
import { reread } from "../../saving/rereading.js";
import { readFile, show } from "../../opening/open.js";
import { aboutShown, refusalIn, refused, setRefused } from "../../opening/refused.js";

/** These give other cells, in which the table may have to be marked before it can be read. */
const OTHER_CELLS = ["sheet", "sideways", "separator", "encoding"];

/** @param {Record<string, unknown>} change Fields of `ReadOptions`. @param {string} [words] To follow "Undo". */
async function readAs(change, words) {
  if (!Object.keys(change).length) return;
  const { source } = doc();
  const earlier = refused.shown && refused.attempt;
  const options = { ...(earlier ?? source).options, ...change };
  const whole = earlier && !earlier.change ? undefined : { ...earlier?.change, ...change };
  try {
    if (whole) await reread(whole, earlier ? undefined : words);
    else if (earlier) show(await readFile(earlier.file, options));
  } catch (error) {
    const why = refusalIn(error);
    if (!why || !(earlier || OTHER_CELLS.some((name) => name in change))) throw error;
    const file = earlier?.file ?? new File([await needFile(source)], source.name);
    setRefused({ file, options, why, change: whole, earlier });
  }
}

/** @param {string} command One that turns `args` into a change. See app/pages/data/corrections.py. @param {object} args */
export async function correct(command, args) {
  const { change, words } = await ask(command, aboutShown(args));
  await readAs(change, words);
}

addActions({
  "read-as": (change) => readAs(change),
  "turn-file": () => correct("command/turn", {}),
  "forget-refused": () => setRefused(null),
});
