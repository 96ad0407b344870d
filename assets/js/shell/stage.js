/** How the app looks to a room: presenting, the theme, and the sheet of shortcuts. */

import { themeChanged } from "../paint/theme.js";
import { act, addActions, addKeys } from "../core/actions.js";
import { all, currentPage } from "../core/dom.js";
import { spelled } from "../core/keyboard.js";

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export const isPresenting = () => root.hasAttribute("data-presenting");

/** @param {boolean} on */
export function setPresenting(on) {
  root.toggleAttribute("data-presenting", on);
  themeChanged();
  dispatchEvent(new Event("stagechange"));
  // Large type is still worth having where full screen is refused, as in a notebook's frame.
  if (on) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

function present() {
  const isOnWorksheet = currentPage() === "worksheet" || root.dataset.playing;
  if (isOnWorksheet && !isPresenting()) act("present-worksheet", null);
  else setPresenting(!isPresenting());
}

/** @param {boolean} dark */
function setDark(dark) {
  root.dataset.theme = dark ? "dark" : "light";
  themeChanged();
}

const theme = () => setDark(root.dataset.theme !== "dark");
const sheet = () => /** @type {HTMLDialogElement} */ (document.getElementById("shortcuts"));

function help() {
  for (const key of all("kbd", sheet())) key.textContent = spelled(key.textContent ?? "");
  sheet().showModal();
}

export function listenToStage() {
  setDark(prefersDark.matches);
  prefersDark.addEventListener("change", () => setDark(prefersDark.matches));
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || setPresenting(false));
  addActions({ present, theme, help, "close-help": () => sheet().close() });
  addKeys({ p: present, t: theme, "?": help });
}
