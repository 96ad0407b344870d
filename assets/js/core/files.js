/** The opened files, by content hash. The server keeps only a cache, so these are the copies that count. */

import { databaseNamed } from "./database.js";
import { address } from "./dom.js";

/** Names this app's storage. One host may serve several copies of the app, under different paths. */
export const STORAGE = `regression-explorer:${address("")}`;

/** @type {WeakMap<Source, Blob>} A file stays in memory for as long as the document or Undo has its source. */
const held = new WeakMap();
/** @type {Map<string, WeakRef<Blob>>} */
const byHash = new Map();

const inDatabase = databaseNamed(STORAGE);

/** @param {Source} source @param {Blob} file */
export function keepFile(source, file) {
  const known = byHash.get(source.hash)?.deref() ?? file;
  held.set(source, known);
  byHash.set(source.hash, new WeakRef(known));
}

/** @param {string} hash @returns {Promise<Blob | undefined>} */
export async function findFile(hash) {
  const inMemory = byHash.get(hash)?.deref();
  if (inMemory) return inMemory;
  /** @type {ArrayBuffer | Blob | undefined} The first release stored Blobs. */
  const stored = await inDatabase((files) => files.get(hash)).catch(() => undefined);
  return stored && new Blob([stored]);
}

/** @param {Source} source */
export async function needFile({ hash, name }) {
  const file = await findFile(hash);
  if (!file) throw new Error(`This browser no longer has ${name}. Open the file again.`);
  return file;
}

/** Make a file outlast the page. @param {Source} source */
export async function storeFile(source) {
  if (await inDatabase((files) => files.count(source.hash))) return;
  // Safari refuses a Blob in a private window.
  const bytes = await (await needFile(source)).arrayBuffer();
  await inDatabase((files) => files.put(bytes, source.hash), "readwrite");
}

/** @param {() => (hash: string) => boolean} wanted Asked at the last moment, since other tabs store files too. */
export function dropFiles(wanted) {
  return inDatabase((files) => {
    const listing = files.getAllKeys();
    listing.onsuccess = () => {
      const isWanted = wanted();
      for (const hash of listing.result) if (!isWanted(String(hash))) files.delete(hash);
    };
    return listing;
  }, "readwrite");
}
