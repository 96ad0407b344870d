/** The worksheet in hand as one printable page. See app/exports/hand_in.py. */

import { Unreachable } from "../core/connection.js";
import { all, make } from "../core/dom.js";
import { ask } from "../core/engine.js";
import { tracesOf } from "../pages/matrix/surface.js";
import { Area } from "../paint/area.js";
import { paint } from "../paint/painter.js";
import { Theme } from "../paint/theme.js";
import { asHandedIn, stemOf, withReadingsOnce } from "../worksheet/sheet.js";
import { binder } from "../worksheet/state.js";
import { LessonCopy } from "./lesson-copy.js";
import { drawPlots, htmlFile, parsed } from "./report.js";

/** @import { Column, Layer, Panel } from "../pages/matrix/grid.js" */

/** In CSS pixels. Python sizes the marks for a somewhat wider one. */
const MATRIX_WIDTH = 720;
const PANEL_SHAPE = 1.25;
const PRINT_SCALE = 2;

/**
 * As pixels, since a hundred panels of a thousand rows would be megabytes of SVG.
 * @param {ParentNode} root @param {{columns: Column[], panels: Panel[][], layer: Layer}} matrix
 */
function paintPanels(root, { columns, panels, layer }) {
  const easel = document.body.appendChild(make("div", { className: "light export-easel" }));
  const [theme, side] = [new Theme(easel), columns.length];
  const box = { left: 0, top: 0, width: MATRIX_WIDTH / side, height: MATRIX_WIDTH / side / PANEL_SHAPE };
  all("img", root).forEach((image, place) => {
    const [down, across] = [Math.floor(place / side), place % side];
    const canvas = make("canvas", { width: PRINT_SCALE * box.width, height: PRINT_SCALE * box.height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(PRINT_SCALE, PRINT_SCALE);
    const area = new Area(box, columns[across].span, down === across ? [0, 1] : columns[down].span);
    paint(context, [...tracesOf(layer, { down, across }), ...panels[down][across].traces], area, theme);
    image.setAttribute("src", canvas.toDataURL());
  });
  easel.remove();
}

/** @param {View} view @returns {Promise<Node[]>} */
async function shown({ page, document: doc }) {
  const lesson = LessonCopy.at(page);
  const { text, plots, frame, matrix } = await ask("command/hand-in-view", {
    doc,
    args: { page, shapes: lesson?.shapes },
  });
  const { body } = parsed(text);
  if (plots) await drawPlots(body, plots);
  if (matrix) paintPanels(body, matrix);
  if (lesson) body.querySelector("[data-lesson]")?.append(...(await lesson.showing(frame)));
  return [...body.childNodes];
}

/** @param {(words: string) => void} progress */
export async function handInReport(progress) {
  const sheet = asHandedIn(binder.sheet);
  if (!sheet.pins.length) throw new Error("The worksheet has no questions yet.");
  const args = { worksheet: withReadingsOnce(sheet) };
  const page = parsed(await ask("command/hand-in-page", { doc: null, args }));
  const lacking = [];
  for (const [index, place] of all("[data-view]", page).entries()) {
    progress(`Writing the report: ${index + 1} of ${sheet.pins.length}`);
    const { kept, view } = sheet.pins[index];
    try {
      place.append(...(await shown(kept ?? view)));
    } catch (error) {
      if (error instanceof Unreachable) throw error;
      // One view must not keep the answers from being handed in.
      place.append(make("p", { className: "edited" }, `It cannot be shown. ${Object(error).message}`));
      lacking.push(index + 1);
    }
  }
  const fault = `The report has every answer, but no view for question ${lacking.join(", ")}. It says why.`;
  return { name: `${stemOf(sheet)}.html`, blob: htmlFile(page), fault: lacking.length ? fault : "" };
}
