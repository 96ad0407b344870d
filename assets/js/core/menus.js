/** Every drop-down menu is a `details.menu`. This opens, places and closes them as people expect. */

import { all, around } from "./dom.js";

/** Between a panel and its button or the window's edge, in CSS pixels. */
const GAP = 6;

/** One menu may lie in another, and then comes after it. */
const openMenus = () => all("details.menu[open]");

/** @param {Element} menu */
const partsOf = (menu) => all(":scope > :is(summary, .menu-panel)", menu);

/** A panel is fixed to the window, so that no scrolling part of the page cuts it off. @param {HTMLElement} menu */
function place(menu) {
  const [button, panel] = partsOf(menu);
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const [above, below] = [top - 2 * GAP, height - bottom - 2 * GAP];
  panel.style.maxHeight = `${Math.max(above, below)}px`;
  const up = above > below && (menu.matches(".up") || panel.offsetHeight > below);
  const fromRight = menu.matches(".right");
  // One that speaks of its card must not cover it.
  const card = menu.matches(".beside") && menu.closest(".card")?.getBoundingClientRect();
  const start = card ? card.left - GAP - panel.offsetWidth : left;
  const side = Math.max(Math.min(fromRight ? width - right : start, width - panel.offsetWidth - GAP), GAP);
  Object.assign(panel.style, {
    top: up ? "auto" : `${bottom + GAP}px`,
    bottom: up ? `${height - top + GAP}px` : "auto",
    left: fromRight ? "auto" : `${side}px`,
    right: fromRight ? `${side}px` : "auto",
    maxHeight: `${up ? above : below}px`,
  });
}

/** @param {HTMLElement} menu */
export function openMenu(menu) {
  menu.setAttribute("open", "");
  place(menu);
  menu.dispatchEvent(new Event("menuopen"));
  if (!menu.matches(".picker")) return;
  // On a phone, a field would bring up the keyboard over the list.
  const first = matchMedia("(pointer: coarse)").matches ? "[role=listbox]" : "input, [role=listbox]";
  all(first, partsOf(menu)[1])[0]?.focus({ preventScroll: true });
}

/** Close a menu. If it had the keys, its button takes them, and so the page's own work again. @param {Element} menu */
export function closeMenu(menu) {
  all("details.menu[open]", menu).forEach(closeMenu);
  if (menu.contains(document.activeElement)) partsOf(menu)[0].focus({ preventScroll: true });
  menu.removeAttribute("open");
  menu.dispatchEvent(new Event("menuclose"));
}

export const closeMenus = () => openMenus().forEach(closeMenu);

/** @param {Element | null | undefined} control */
export const closeMenusAround = (control) =>
  openMenus()
    .filter((menu) => menu.contains(control ?? null))
    .reverse()
    .forEach(closeMenu);

/** @param {Event} event @returns {boolean} Whether any was open. */
function closeOthers({ target }) {
  const others = openMenus().filter((menu) => !menu.contains(/** @type {Node} */ (target)));
  others.forEach(closeMenu);
  return others.length > 0;
}

export function listenToMenus() {
  document.addEventListener(
    "pointerdown",
    // A click that only dismisses a menu must not also add a point.
    (event) => closeOthers(event) && around(event, ".plot") && event.stopPropagation(),
    { capture: true },
  );
  document.addEventListener("keyup", (event) => event.key === "Tab" && closeOthers(event));
  document.addEventListener("click", (event) => {
    const menu = around(event, ".menu > summary, .menu-item")?.closest("details");
    if (!menu) return;
    // Opened here rather than by the browser, so that it is in place and has the keys at once.
    if (around(event, "summary")) event.preventDefault();
    if (menu.open) closeMenu(menu);
    else if (around(event, "summary")) openMenu(menu);
  });
  document.addEventListener(
    "keydown",
    (event) => {
      const innermost = event.key === "Escape" && openMenus().at(-1);
      if (!innermost) return;
      event.preventDefault();
      closeMenu(innermost);
    },
    { capture: true },
  );
  addEventListener("resize", () => openMenus().forEach(place));
  const moved = (/** @type {Event} */ { target }) =>
    openMenus().filter((menu) => /** @type {Node} */ (target).contains(menu));
  addEventListener("scroll", (event) => moved(event).forEach(place), { capture: true });
}
