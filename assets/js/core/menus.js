/** Drop-down menus are `details.menu` elements. This closes them as people expect. */

import { all, around } from "./dom.js";

const openMenus = () => all("details.menu[open]");

export function listenToMenus() {
  document.addEventListener(
    "pointerdown",
    (event) => {
      const others = openMenus().filter((menu) => menu !== around(event, "details.menu"));
      for (const menu of others) menu.removeAttribute("open");
      // A click that only dismisses a menu must not also add a point.
      if (others.length && around(event, ".plot")) event.stopPropagation();
    },
    { capture: true },
  );
  document.addEventListener("click", (event) => {
    around(event, ".menu-item")?.closest("details")?.removeAttribute("open");
  });
  document.addEventListener(
    "keydown",
    (event) => {
      const [menu] = openMenus();
      if (event.key !== "Escape" || !menu) return;
      event.preventDefault();
      menu.removeAttribute("open");
      menu.querySelector("summary")?.focus();
    },
    { capture: true },
  );
}
