/** One of a lesson's plots as it stands, with the words and numbers that are on show round it. */

import { afterAnswers } from "../core/busy.js";
import { all, currentPage } from "../core/dom.js";
import { ask } from "../core/engine.js";
import { plots } from "../paint/plot.js";
import { captioned } from "./caption.js";
import { drawing } from "./drawing.js";
import { imageFile } from "./image.js";
import { onShow, tracedAside } from "./tracing.js";

/** @param {string} selector @param {ParentNode} [root] */
const shown = (selector, root) => all(selector, root).filter(onShow);

/** @param {HTMLElement} element */
const wordsOf = (element) => element.innerText.trim();

/** Readouts, sliders and menus all begin with a label and a value. @param {HTMLElement} element */
export function labelled(element) {
  // A readout's colour is the key to the marks of that colour.
  const colour = /\bin-(\w+)/.exec(element.className)?.[1];
  const words = all(":scope > *", element).slice(0, 2).map(wordsOf);
  return { words, style: colour ? { color: `var(--${colour})` } : {} };
}

/** @param {HTMLElement} element */
function reading(element) {
  const { words, style } = labelled(element);
  return { props: { children: words.join(": "), style } };
}

/** @param {string} id @param {"png" | "svg"} format */
export async function lessonImage(id, format) {
  const lesson = currentPage().split("/").at(-1);
  const caption = await ask("command/export-lesson-caption", { args: { lesson } });
  await afterAnswers();
  const { figure, area, theme, element } = plots.get(id) ?? {};
  if (!figure || !area || !theme || !element) throw new Error("That plot is no longer on the page.");
  const card = element.closest(".card") ?? element;
  caption.lines.unshift(shown("h2", card).map(wordsOf));
  caption.lines.push(
    shown(".lesson-readout, .readout").map(reading),
    shown("[data-text=compared-equation]").map(wordsOf),
    shown(".lesson-side summary, .lesson-slider").map(reading),
  );
  // The line-up's frames, numbers and verdict lie over its plot.
  const grids = all(".lesson-grid", card).map((grid) => grid.cloneNode(true));

  // The shape that it has on the screen, for which its squares were made square.
  const [width, height] = [area.width / theme.scale, area.height / theme.scale];
  const svg = await drawing(figure, [width, height], (place) => tracedAside(grids, place).group);
  return { name: `${lesson}-${id}.${format}`, blob: await imageFile(captioned(svg, caption), format) };
}
