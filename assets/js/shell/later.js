/**
 * Fetches the other pages' scripts once the first screen is up. To wait until they are needed would not do: the
 * server may be down by then, and a browser never retries an import that failed.
 */

import { busy, whenIdle } from "../core/busy.js";
import { make } from "../core/dom.js";
import { launch } from "../core/launch.js";

/** @param {string} path */
const fetched = (path) =>
  new Promise((done) => {
    const { href } = new URL(`../${path}`, import.meta.url);
    document.head.append(make("link", { rel: "modulepreload", href, onload: done, onerror: done }));
  });

export async function fetchLaterScripts() {
  await whenIdle();
  await busy(Promise.all(launch.later_scripts.map(fetched)));
}
