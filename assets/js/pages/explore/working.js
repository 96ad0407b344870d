/** The Working tab: its deviation table's link to the plots, and clearing the typed figures. */

import { addActions } from "../../core/actions.js";
import { all } from "../../core/dom.js";
import { discardDrafts } from "../../core/fields.js";
import { edit } from "../../model/store.js";
import { linkLines } from "./linking.js";

/** @param {import("./editor.js").Editor} editor */
export function attachWorking(editor) {
  const { live } = editor;
  const [panel] = all(".tab-panel.working", live.root);
  linkLines(editor, all(".deviations", panel)[0], () => live.frame?.facts.deviations);

  addActions({
    /** @param {object} none */
    "clear-givens"(none) {
      discardDrafts(panel);
      edit({ "explore.summaries": none }, "clearing the typed figures");
    },
  });
}
