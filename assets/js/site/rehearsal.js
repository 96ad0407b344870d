/** Plotly's first plots take it several times as long as later ones. While Python loads, there is time for those. */

import { nextFrame } from "../core/busy.js";
import { make } from "../core/dom.js";
import { drawAxes, plotlyLoaded } from "../paint/plot.js";
import { Theme } from "../paint/theme.js";
import { openingFigures } from "./opening.js";
import { python } from "./python.js";

/** Draws the axes of the opening picture out of sight. */
export async function rehearse() {
  const [figures] = await Promise.all([openingFigures(), plotlyLoaded]);
  const easel = document.body.appendChild(make("div", { className: "export-easel" }));
  for (const { layout } of figures) {
    await nextFrame();
    if (python.isReady) break;
    await drawAxes(easel, layout, new Theme(easel), { width: 600, height: 300 });
    Plotly.purge(easel);
  }
  easel.remove();
}
