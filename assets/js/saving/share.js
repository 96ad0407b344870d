/** The Share menu. */

import { addActions } from "../core/actions.js";
import { make } from "../core/dom.js";
import { ask } from "../core/engine.js";
import { spelled } from "../core/keyboard.js";
import { doc } from "../model/store.js";
import { linkToSet } from "../worksheet/setting.js";
import { headerOf, pack } from "./format.js";
import { linkTo } from "./link.js";
import { shortLinkTo } from "./short.js";

const THIS_COMPUTER = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

async function linkToView() {
  const shown = doc();
  // The long form needs no Python, so there is a link even while that cannot answer.
  const short = await shortLinkTo(shown).catch(() => null);
  part("share-has-file").hidden = Boolean(short) || shown.source.kind !== "file";
  return short ?? linkTo(await pack(headerOf(shown), shown.source));
}

/** @param {boolean} ofWorksheet */
export async function offerLink(ofWorksheet) {
  const link = await (ofWorksheet ? linkToSet() : linkToView());
  offer("link", link ?? "");
  part("share-status").textContent = link ? "The link is ready." : "This work is too large for a link.";
  part("share-ready").hidden = !link;
  part("share-others").hidden = !link;
  part("share-too-long").hidden = Boolean(link);
  part("share-local").hidden = !link || !THIS_COMPUTER.test(location.hostname);
  part("share-local").textContent =
    `A link to ${location.hostname} only works on a computer that runs Regression Explorer. ` +
    "If the app has another address there, put that in its place.";
}

/** Safari copies only within the click itself, so this is no action: those wait their turn. @param {string} what */
function copy(what) {
  if (!part(`share-${what}`).value) return;
  part(`share-${what}`).select();
  // navigator.clipboard is missing on a class's plain-http address; this works everywhere.
  const copied = document.execCommand("copy");
  part(`copy-${what}`).textContent = copied ? "Copied" : spelled("Ctrl+C");
  part("share-status").textContent = copied
    ? "Copied."
    : spelled(`The ${what} is selected. Press Ctrl+C to copy it.`);
}

/** @param {"link" | "snippet"} what @param {string} text */
function offer(what, text) {
  part(`share-${what}`).value = text;
  part(`copy-${what}`).textContent = "Copy";
  part(`copy-${what}`).onclick = () => copy(what);
}

addActions({
  async "show-qr-code"() {
    const link = part("share-link").value;
    const src = await ask("command/qr-code", { doc: null, args: { link } });
    const dialog = make(
      "dialog",
      { id: "qr-code", ariaLabel: "QR code", onclick: () => dialog.close(), onclose: () => dialog.remove() },
      make("img", { src, alt: "A QR code of the link" }),
      // Only a short address can be typed from the screen.
      make("p", {}, link.includes("#") ? "" : link),
      make("button", { className: "button" }, "Close"),
    );
    document.body.appendChild(dialog).showModal();
  },
  "offer-snippet"() {
    const url = new URL(part("share-link").value);
    url.search += url.search ? "&embed" : "embed";
    const frame = make("iframe", { src: url.href, title: document.title, width: "100%", height: "640" });
    frame.setAttribute("style", "border: 0");
    offer("snippet", frame.outerHTML);
    part("share-frame").hidden = false;
  },
});
