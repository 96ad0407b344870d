/** Hands a file to the browser to save. */

import { make } from "./dom.js";

/** Long enough for a "Save as" dialog to be answered. */
const KEEP_MS = 60_000;

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
