/**
 * Sends requests from a worker. On the page's own thread an answer arrives as several tasks, and during a drag
 * each of them waits behind a frame.
 */

import { address } from "./dom.js";

/** @type {Worker | null} */
let worker = null;
/** @type {Map<number, {resolve: (reply: Reply) => void, reject: (reason?: unknown) => void}>} */
const awaited = new Map();
let sent = 0;

function start() {
  const started = new Worker(new URL("courier-worker.js", import.meta.url));
  started.onmessage = ({ data: { id, reply } }) => awaited.get(id)?.[reply ? "resolve" : "reject"](reply);
  // Its script comes from the server too, so the next request tries again.
  started.onerror = () => {
    worker = null;
    for (const { reject } of awaited.values()) reject();
  };
  return started;
}

/** Throws if no whole answer comes. @type {Carrier} */
export function send(path, { body, signal }) {
  const id = ++sent;
  return new Promise((resolve, reject) => {
    awaited.set(id, { resolve, reject });
    signal?.addEventListener("abort", () => {
      if (awaited.has(id)) worker?.postMessage({ id });
      reject(signal.reason);
    });
    (worker ??= start()).postMessage({ id, url: address(`api/${path}`), body });
  }).finally(() => awaited.delete(id));
}
