/** Starts the static site: the same page, with Python in a worker in place of the server. */

import { busy, whenIdle } from "../core/busy.js";
import { carryBy, heldUp } from "../core/connection.js";
import { address } from "../core/dom.js";
import { launch } from "../core/launch.js";
import { plotlyLoaded } from "../paint/plot.js";
import { showStage } from "./loading.js";
import { noteOpeningFile, onlyLooks, openingAnswer } from "./opening.js";
import { python } from "./python.js";
import { rehearse } from "./rehearsal.js";
import { site } from "./settings.js";

// A browser looks for the icon again at each new address, from which its relative path would be wrong.
for (const icon of document.querySelectorAll("link[rel=icon]")) {
  icon.setAttribute("href", /** @type {HTMLLinkElement} */ (icon).href);
}

// A host keeps each page as a folder's index.html, but the app knows it without that and the last slash.
const path = location.pathname.replace(/index\.html$/, "");
const plainPath = path === address("") ? path : path.replace(/\/$/, "");
history.replaceState(history.state, "", plainPath + location.search + location.hash);

// Dash insists on JSON's content type for these two, which a host gives only by a file's suffix.
const plainFetch = fetch.bind(window);
window.fetch = (resource, init) => {
  const name = String(resource).match(/_dash-(layout|dependencies)$/)?.[1];
  return plainFetch(name ? new URL(`../../dash/${name}.json`, import.meta.url) : resource, init);
};

/** @param {string} name @param {AbortSignal} [signal] @returns {Promise<Reply>} */
async function courseFile(name, signal) {
  const response = await fetch(address(site.course[name]), { signal }).catch(() => signal?.throwIfAborted());
  if (response?.ok) {
    const file = await response.blob();
    if (launch.opens && !python.isReady) noteOpeningFile(file);
    return { status: 200, body: file };
  }
  const advice = response
    ? "The site has changed, so reload this page."
    : "Check the network, and try again.";
  return { status: 404, body: `${name} could not be downloaded. ${advice}` };
}

python.onStage = () => python.stage && showStage(python.stage);
python.onStage();
// early.js has done so, unless the browser hides its timings for privacy.
plotlyLoaded.then(() => python.start());
let showsBuiltAnswers = false;
/** @type {Promise<void> | undefined} */
let rehearsal;
// The build's Python rounds the last digit differently, and an undo must bring back the very same numbers.
busy(python.started.then(() => showsBuiltAnswers && dispatchEvent(new Event("enginechange"))))
  // Caching the site would slow the first fit.
  .then(whenIdle)
  // Without https there is none, and some private windows refuse it. The site then needs the network.
  .then(() => navigator.serviceWorker?.register(address("offline.js")))
  .catch(() => {});

carryBy(async (path, { body, signal }) => {
  const [name, query] = path.split("?");
  if (!body) return courseFile(new URLSearchParams(query).get("name") ?? "", signal);
  if (python.isReady) return python.ask(name, body, signal);
  const known = await openingAnswer(name, body);
  if (known && !python.isReady) {
    showsBuiltAnswers = true;
    return { status: 200, body: known };
  }
  if (!showsBuiltAnswers) rehearsal ??= rehearse();
  const changesNothing = await onlyLooks(name, body);
  const answer = python.ask(name, body, signal);
  return changesNothing ? answer : heldUp(answer);
});
