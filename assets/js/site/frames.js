/**
 * The frames that the build read ahead (see read_ahead.py), for the worker. Each is kept once used, since work
 * on a Stata, SPSS or SAS file must still open after the course has changed or dropped that file.
 */

import { databaseNamed } from "../core/database.js";

/**
 * @param {string} root @param {Site["frames"]} paths @param {(url: string) => ArrayBuffer} download
 * @returns {Promise<Map<string, () => ArrayBuffer>>} By their files' keys.
 */
export async function framesAt(root, paths, download) {
  const inDatabase = databaseNamed(`regression-explorer-frames ${root}`);
  const frames = new Map();
  try {
    for (const key of await inDatabase((kept) => kept.getAllKeys())) {
      if (String(key) in paths) continue;
      const frame = await inDatabase((kept) => kept.get(key));
      frames.set(key, () => frame);
    }
  } catch {
    // A browser that refuses storage has kept no work either, and the autosave says so.
  }
  for (const [key, path] of Object.entries(paths)) {
    frames.set(key, () => {
      const frame = download(root + path);
      inDatabase((kept) => kept.put(frame, key), "readwrite").catch(() => {});
      return frame;
    });
  }
  return frames;
}
