/** A lesson that is chosen from the catalogue, or reached from another, starts at its first question. */

import { around } from "../core/dom.js";
import { launch } from "../core/launch.js";
import { doc, forgetSteps, read, set } from "../model/store.js";
import { setsAside } from "../saving/work.js";

/** @type {Map<string, Record<string, any>>} Where each lesson had been left, by its path in the document. */
export const leftAt = new Map();

/** @param {string} page An address that ends in the lesson's name. */
export function startAfresh(page) {
  const key = page.split("/").at(-1)?.replaceAll("-", "_") ?? "";
  const [path, fresh, before] = [`lessons.${key}`, launch.fresh.document.lessons[key], doc()];
  if (!fresh || JSON.stringify(read(path)) === JSON.stringify(fresh)) return;
  leftAt.set(path, read(path));
  // The autosave keeps a record for each source, so a copy leaves what was done in Earlier work.
  const next = { ...before, lessons: { ...before.lessons, [key]: fresh } };
  if (setsAside(before, next, launch.fresh)) set("source", { ...before.source });
  forgetSteps(path);
  set(path, fresh);
}

/** For every link to a lesson in a region. @param {import("../core/live.js").Live} live */
export function attach({ root }) {
  root.addEventListener("click", (event) => {
    const link = around(event, "a[href*='lessons/']");
    if (link instanceof HTMLAnchorElement) startAfresh(link.pathname);
  });
}
