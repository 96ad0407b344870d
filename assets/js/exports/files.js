/** Makes each file that the Export menu offers, and saves it. See app/exports/commands.py. */

import { download } from "../core/download.js";
import { dismiss, notify } from "../core/notices.js";
import { ask } from "../core/engine.js";
import { doc } from "../model/store.js";
import { captioned } from "./caption.js";
import { drawing } from "./drawing.js";
import { imageFile } from "./image.js";
import { lessonImage } from "./lesson.js";
import { matrixImage } from "./matrix.js";
import { drawPlots, htmlFile, parsed } from "./report.js";

/** @typedef {{kind: string, plot?: string, format?: "png" | "svg"}} Request */
/** @typedef {{name: string, blob: Blob, fault?: string}} Made A file that lacks a part is still saved. */

const SLOW_MS = 400;

/** @type {Record<string, (request: any, progress: (words: string) => void) => Promise<Made>>} */
const MAKERS = {
  async rows(_, progress) {
    // Every part is of the same document, whatever is edited meanwhile.
    const options = { doc: doc(), args: { start: 0 } };
    const parts = [];
    for (;;) {
      const { name, text, end, total } = await ask("command/export-rows", options);
      parts.push(new Blob([text]));
      if (end === total) return { name, blob: new Blob(parts, { type: "text/csv" }) };
      progress(`Exporting: ${end.toLocaleString("en")} of ${total.toLocaleString("en")} rows`);
      options.args.start = end;
    }
  },

  async report() {
    const { name, text, plots } = await ask("command/export-report");
    const page = parsed(text);
    await drawPlots(page, plots);
    return { name, blob: htmlFile(page) };
  },

  "hand-in": async (_, progress) => (await import("./hand-in.js")).handInReport(progress),

  async plot({ plot, format }) {
    const { name, figure, size, caption } = await ask("command/export-plot", { args: { plot } });
    const svg = captioned(await drawing(figure, size), caption);
    return { name: `${name}.${format}`, blob: await imageFile(svg, format) };
  },

  "page-plot": ({ plot, format }) => lessonImage(plot, format),
  matrix: matrixImage,
};

/** @param {Request} request @returns {Promise<string>} The file's name. */
export async function save(request) {
  const progress = (words = "Exporting…") => notify("exporting", words, "progress");
  const slow = setTimeout(progress, SLOW_MS);
  const { name, blob, fault } = await MAKERS[request.kind](request, progress).finally(() => {
    clearTimeout(slow);
    dismiss("exporting");
  });
  download(name, blob);
  if (fault) throw new Error(fault);
  return name;
}
