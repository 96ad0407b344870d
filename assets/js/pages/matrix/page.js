/** The Matrix page: every pair of columns on one canvas, beside the ranked predictors. */

import { addActions, addKeys } from "../../core/actions.js";
import { say } from "../../core/notices.js";
import { changeModel, hold } from "../../model/pairs.js";
import { doc, edit, set } from "../../model/store.js";
import { go } from "../../core/dom.js";
import { attachChooser } from "./chooser.js";
import { Grid } from "./grid.js";
import { Pointing } from "./pointer.js";
import { rankingIn } from "./ranking.js";
import { attachSummary } from "./summary.js";
import { Surface, tracesOf } from "./surface.js";

/** @import { Layer } from "./grid.js" */

/**
 * A panel shows one straight line, so the model's other terms give way. A scale follows its column.
 * @param {{x: string, y: string}} choice
 */
async function fitPair({ x, y }) {
  const { by, hold: held, degree, category: before } = doc().model;
  // The model's groups coloured the panel, so they stay a category and go on colouring the points.
  const category = [...new Set(by ? [...before, by] : before)].filter((name) => name !== x);
  await changeModel({ x, y, degree: 1, hold: [], by: null, category }, `choosing ${y} against ${x}`);
  if (by) set("group", by);
  if (by || held.length || degree > 1) say("Fitted one straight line. Undo brings back the larger model.");
  go("");
}

/** @param {string} name */
async function holdRanked(name) {
  // Its entry stays until the next frame, and may be pressed again.
  if (!doc().model.hold.includes(name)) await hold(name);
  say(`Holding ${name} fixed.`);
}

/** @param {import("../../core/live.js").Live} live */
export function attach(live) {
  const { root, signal } = live;
  const element = /** @type {HTMLElement} */ (root.querySelector("#matrix"));
  const showRanking = rankingIn(/** @type {HTMLElement} */ (root.querySelector("#ranking")));
  const showSummary = attachSummary(live);
  const grid = new Grid();
  const surface = new Surface();
  surface.canvas.className = "all-rows";
  element.append(grid.table, surface.canvas);
  const pointing = new Pointing(live, element, grid);
  /** @type {Layer} */
  let layer = {};
  /** @type {Source | null} */
  let source = null;
  let paintedSize = "";
  const size = () => `${element.clientWidth} ${element.clientHeight}`;

  function paint() {
    paintedSize = size();
    surface.paint(grid.cells, (cell) => [...tracesOf(layer, cell), ...cell.traces]);
    pointing.paint();
  }

  /** @param {Frame} frame */
  function show({ facts }) {
    if (!live.answered) return;
    layer = facts.layer;
    grid.show(facts.columns, facts.panels, live.answered.pair);
    showRanking(facts.ranking);
    showSummary(facts.summary);
    pointing.renew(source === live.answered.source);
    source = live.answered.source;
    paint();
  }

  live.listeners.push(show);
  attachChooser(live, grid);

  const observer = new ResizeObserver(() => size() !== paintedSize && paint());
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  addEventListener("themechange", paint, { signal });

  const clearBrush = () => pointing.brush.aim(null);
  addActions({
    "choose-outcome": (name) => edit({ "matrix.outcome": name }, `choosing ${name} as the outcome`),
    "fit-pair": fitPair,
    "hold-ranked": holdRanked,
    "clear-brush": clearBrush,
  });
  addKeys({ Escape: clearBrush }, signal);
}
