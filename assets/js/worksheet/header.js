/** All that someone who never pins sees of worksheets: the Pin button, and the link with its count. */

import { currentPage } from "../core/dom.js";
import { askedIn } from "./sheet.js";
import { binder, onSheet } from "./state.js";
import { isPinnable } from "./views.js";

/** @param {HTMLElement} _ @param {AbortSignal} signal */
export function attach(_, signal) {
  function show() {
    const count = askedIn(binder.sheet).length;
    document.getElementById("pin-count")?.replaceChildren(count ? ` · ${count}` : "");
    document.getElementById("pin")?.toggleAttribute("disabled", !isPinnable(currentPage()));
  }
  onSheet(show, signal);
  addEventListener("popstate", show, { signal });
  show();
}
