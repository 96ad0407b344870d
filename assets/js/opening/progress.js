/** Shows that a slow reading is under way, and lets the user cancel it. */

import { dismiss, notify, say } from "../core/notices.js";

/** A quicker reading would only flash its notice. */
const SLOW_MS = 300;

/** @type {ReturnType<typeof begin> | null} */
let current = null;

/** @param {string | undefined} name */
function begin(name) {
  const cancel = new AbortController();
  const run = () => {
    cancel.abort();
    say(`Stopped reading ${name}.`);
  };
  const show = () => notify("opening", `Reading ${name}…`, "progress", { label: "Cancel", run });
  return { cancel, run, tasks: 0, timer: setTimeout(show, SLOW_MS) };
}

/**
 * Tasks that overlap, as fetching a file and reading it do, share one notice and one Cancel.
 * @template T @param {string | undefined} name
 * @param {(signal: AbortSignal) => Promise<T>} task If the user cancels, this throws an AbortError.
 */
export async function whileReading(name, task) {
  const reading = current && !current.cancel.signal.aborted ? current : (current = begin(name));
  const { signal } = reading.cancel;
  reading.tasks += 1;
  try {
    const result = await task(signal);
    signal.throwIfAborted();
    return result;
  } finally {
    reading.tasks -= 1;
    if (!reading.tasks) clearTimeout(reading.timer);
    if (!reading.tasks && current === reading) {
      current = null;
      dismiss("opening");
    }
  }
}

// Ahead of the page's own keys, which wait their turn behind the reading. An open menu closes first.
addEventListener(
  "keydown",
  ({ key }) => key === "Escape" && !document.querySelector(".menu[open]") && current?.run(),
  { capture: true },
);
