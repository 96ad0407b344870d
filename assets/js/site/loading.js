/** Tells how far Python has got. */

import { dismiss, notify } from "../core/notices.js";
import { site } from "./settings.js";

const TOPIC = "python";
const TOTAL = Object.values(site.downloads).reduce((sum, bytes) => sum + bytes);

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {number} bytes Downloaded so far. */
function showProgress(bytes) {
  const isDownloading = bytes < TOTAL;
  const step = isDownloading ? `Downloading Python (${megabytes(TOTAL)} MB)` : "Starting Python";
  const notice = notify(TOPIC, `${step}. Your clicks are kept.`, "progress");
  notice.id = "starting-python";
  const bar = notice.querySelector("progress");
  if (bar && isDownloading) bar.value = bytes / TOTAL;
}

/** @param {"network" | "gone" | "browser"} cause */
function showFailure(cause) {
  const words = {
    network:
      "Python could not be downloaded. Your edits are kept, and it will start once the network is back.",
    gone: "The site has changed since this page was opened. Reload it; your work is kept.",
    browser:
      "Python could not start in this browser. Close other tabs and reload, or use a recent Chrome, Edge, " +
      "Firefox or Safari.",
  };
  const offer = cause === "network" ? undefined : { label: "Reload", run: () => location.reload() };
  notify(TOPIC, words[cause], "error", offer);
}

/** @param {import("./python.js").Stage} stage */
export function showStage({ downloaded = 0, failed, ready }) {
  if (ready) dismiss(TOPIC);
  else if (failed) showFailure(failed);
  else showProgress(downloaded);
}
