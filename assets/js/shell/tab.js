/**
 * "Open in a tab", for the app in a frame, as in a notebook. A browser keeps a frame's storage apart from a
 * tab's, and a link holds little, so the new tab asks the frame for the work.
 */

import { inTurn } from "../core/actions.js";
import { address, around, currentPage } from "../core/dom.js";
import { report } from "../core/notices.js";
import { doc, state } from "../model/store.js";
import { show, whileOpening } from "../opening/open.js";
import { headerOf, pack, unpack } from "../saving/format.js";

const MARK = "#from-frame";
const PATIENCE_MS = 10_000;
const BY_FILE = "In the notebook, use Share or Save to take the work along.";

/** @param {Window} other @param {(data: unknown) => void} use */
function onceFrom(other, use) {
  /** @param {MessageEvent} event */
  const listener = ({ source, origin, data }) => {
    if (source !== other || origin !== location.origin) return;
    removeEventListener("message", listener);
    use(data);
  };
  addEventListener("message", listener);
}

/** Not an action, which would wait its turn: a browser opens a tab only straight after the click. */
function openTab() {
  const tab = open(address(currentPage()) + MARK);
  if (!tab) return report("This page may not open a tab. Use Share or Save to take the work along.");
  onceFrom(tab, () =>
    inTurn(async () => tab.postMessage(await pack(headerOf(doc()), doc().source), location.origin)),
  );
}

/** @returns {Promise<Blob | undefined>} */
const askFrame = () =>
  new Promise((resolve) => {
    if (!opener) return resolve(undefined);
    onceFrom(opener, (data) => resolve(data instanceof Blob ? data : undefined));
    opener.postMessage(MARK, location.origin);
    setTimeout(resolve, PATIENCE_MS);
  });

/** Call it once the page's own start is in the queue, so that the frame's work ends on top. */
export function joinFrameAndTab() {
  document.documentElement.classList.toggle("framed", parent !== window);
  addEventListener("click", (event) => around(event, "#open-in-tab") && openTab());
  if (location.hash !== MARK) return;
  // So that a reload does not ask again, over the edits made since.
  history.replaceState(history.state, "", location.pathname);
  const asked = askFrame();
  inTurn(async () => {
    const packed = await asked;
    if (!packed) throw new Error(`The notebook's edits did not arrive. ${BY_FILE}`);
    const opened = await whileOpening("the notebook's work", () => unpack(packed));
    if (JSON.stringify(opened.document) !== JSON.stringify(state.doc)) show(opened);
  });
}
