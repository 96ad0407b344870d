/** Files by key in IndexedDB, for the page or a worker. */

/** @param {string} name */
export function databaseNamed(name) {
  /** @template T @param {(files: IDBObjectStore) => IDBRequest<T>} use @param {IDBTransactionMode} [mode] */
  return async function (use, mode = "readonly") {
    /** @type {IDBDatabase} */
    const database = await new Promise((resolve, reject) => {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    /** @type {Promise<T>} */
    const done = new Promise((resolve, reject) => {
      const transaction = database.transaction("files", mode);
      const request = use(transaction.objectStore("files"));
      // A full disk shows only here, after the request itself has succeeded.
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
    return done.finally(() => database.close());
  };
}
