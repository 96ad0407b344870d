/** The opened files, by content hash. The server keeps only a cache, so these are the copies that count. */

/** @type {Map<string, Blob>} */
const files = new Map();

/** @param {string} hash @param {Blob} file */
export function keepFile(hash, file) {
  files.set(hash, file);
}

/** @param {string} hash @returns {Promise<Blob | undefined>} */
export async function findFile(hash) {
  return files.get(hash);
}
