/**
 * The service worker. It keeps a whole version of the site or none of it. A page comes from the network if
 * there is one, and names its own version's files, whose paths hold their hashes.
 */

const worker = /** @type {any} */ (self);
/** @type {string} */
const ROOT = worker.registration.scope;
const PREFIX = `regression-explorer-site ${ROOT} `;
const CACHE = PREFIX + SITE.version;
/** Shared by all versions, since after a rebuild the old worker stays in charge until its tabs are closed. */
const PAGES = `regression-explorer-pages ${ROOT}`;
const LASTING = /^((assets|python)-[0-9a-f]{16}\/|course\/[0-9a-f]{16}\.)/;
/** A network that takes longer over a page is as good as none. */
const PATIENCE_MS = 3000;
const AT_ONCE = 4;

/** @param {string} path */
async function fetched(path) {
  const isPage = SITE.pages.includes(path);
  const earlier = isPage ? undefined : await caches.match(ROOT + path);
  const response = earlier ?? (await fetch(ROOT + path, { cache: isPage ? "no-cache" : "default" }));
  const isWhole = response.ok && !response.redirected;
  if (!isWhole || (isPage && !(await response.clone().text()).includes(SITE.version))) {
    throw new Error(`The host does not have this version's ${path}.`);
  }
  return response;
}

/** If this fails, the browser keeps the version before, and tries again at the next load. */
async function install() {
  const cache = await caches.open(CACHE);
  const waiting = [...SITE.files];
  const work = async () => {
    for (let path; (path = waiting.shift()) !== undefined;) await cache.put(ROOT + path, await fetched(path));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  // Last, and only with all of them in hand, so that no kept page names a file that is missing.
  const [kept, pages] = await Promise.all([caches.open(PAGES), Promise.all(SITE.pages.map(fetched))]);
  await Promise.all(SITE.pages.map((path, index) => kept.put(ROOT + path, pages[index])));
}

/** No tab is open on an earlier version by now, but a later one may be arriving. */
async function activate() {
  const versions = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const earlier = versions.filter((_, index) => index < versions.indexOf(CACHE));
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} path */
async function page(path) {
  const asked = fetch(ROOT + path, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([asked.catch(() => undefined), late]);
  if (response && response.status < 500) return response;
  return (await caches.match(ROOT + path, { cacheName: PAGES })) ?? asked;
}

/** Undefined for whatever else the host has there. @param {Request} request */
function answer(request) {
  const url = new URL(request.url);
  const whole = url.origin + url.pathname;
  if (request.method !== "GET" || !whole.startsWith(ROOT)) return undefined;
  const path = whole.slice(ROOT.length).replace(/index\.html$/, "");
  if (LASTING.test(path))
    return caches.match(whole, { ignoreVary: true }).then((kept) => kept ?? fetch(request));
  if (request.mode !== "navigate") return undefined;
  // As a host does, since a page's own addresses are relative.
  if (SITE.pages.includes(`${path}/`)) return Response.redirect(`${whole}/${url.search}`);
  return SITE.pages.includes(path) ? page(path) : undefined;
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
};
