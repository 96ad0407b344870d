/** Where this app meets Dash: which page to render, and the document as a property for callbacks. */

import { afterAnswers, busy } from "../core/busy.js";
import { components } from "../core/components.js";
import { address } from "../core/dom.js";
import { onChange, state } from "../model/store.js";

let pressed = false;
let rendered = false;
/** @type {Doc | null} */
let published = null;

/** Not while a pointer is down, so that no callback slows a drag. */
function publish() {
  if (pressed || !rendered || state.doc === published) return;
  // The frames go first, and see to it that the server has the table.
  const settled = Promise.resolve().then(afterAnswers);
  busy(
    settled.then(() => {
      if (pressed || state.doc === published) return;
      published = state.doc;
      dash_clientside.set_props("document", { data: published });
    }),
  );
}

let shownPath = location.pathname;
let endWait = () => {};

/** Dash takes several tasks to change the page, and meanwhile the old one would pass for finished. */
function awaitPage() {
  const endLast = endWait;
  if (shownPath !== location.pathname) busy(new Promise((resolve) => (endWait = () => resolve(null))));
  endLast();
}

/** Comes after each page, so that the page's own effects have run by then. @param {{pathname: string}} props */
function Arrival({ pathname }) {
  React.useEffect(() => {
    shownPath = pathname;
    awaitPage();
  }, [pathname]);
  return null;
}

/** @param {string} pathname @param {{pages: Record<string, object>, lost: object}} skeletons */
function page(pathname, { pages, lost }) {
  rendered = true;
  publish();
  const path = pathname.slice(address("").length).replace(/\/+$/, "");
  const arrival = { namespace: "regression_explorer", type: "Arrival", props: { pathname } };
  return [structuredClone(Object.hasOwn(pages, path) ? pages[path] : lost), arrival];
}

export function joinDash() {
  // Dash finds components and clientside callbacks on the window, by their namespace.
  Object.assign(window, { regression_explorer: { ...components, Arrival } });
  Object.assign(dash_clientside, { regression_explorer: { page } });
  addEventListener("popstate", awaitPage);
  onChange(publish);
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    const listener = () => {
      pressed = type === "pointerdown";
      publish();
    };
    addEventListener(type, listener, { capture: true });
  }
}
