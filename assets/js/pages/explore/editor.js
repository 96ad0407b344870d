/** The pair of columns on a live canvas, and the edits that gestures, keys and buttons make to it. */

import { launch } from "../../core/launch.js";
import { notify, report, say } from "../../core/notices.js";
import { ask } from "../../core/engine.js";
import { edit, read, set, doc } from "../../model/store.js";
import {
  flaggedOnce,
  leaveOutFlagged,
  nextRow,
  outlierInView,
  place,
  putBack,
  remove,
  samePlot,
  toggleLeftOut,
  withOutlier,
} from "../../model/edits.js";
import { filterWords } from "../../model/filters.js";

const FLAGGED_ALREADY =
  "The flagged rows are already left out. Any fit has some rows above 4/n, so flagging again and again would " +
  "whittle the data away.";

const OTHER_PLOT = "The plot is out of date, so it cannot be edited until it has caught up.";

export class Editor {
  /**
   * @param {import("../../core/live.js").Live} live
   * @param {string} path Where the pair is kept in the document.
   * @param {(doc: Doc) => Doc} view The document with that pair and its source at the top, as commands read it.
   */
  constructor(live, path = "pair", view = (doc) => doc) {
    this.live = live;
    this.path = path;
    this.view = view;
  }

  get doc() {
    return this.view(doc());
  }

  get pair() {
    return this.doc.pair;
  }

  get where() {
    return this.doc.model.where;
  }

  get loadedRows() {
    return this.doc.source.rows;
  }

  /** Rows and coordinates read off a plot of other columns would edit the wrong points, so it says no. */
  acceptsEdits() {
    const { answered } = this.live;
    const accepts = Boolean(answered && samePlot(this.view(answered), this.doc));
    if (answered && !accepts) report(OTHER_PLOT, "frame");
    return accepts;
  }

  /** @returns {number | null} */
  get selected() {
    return read("screen.selected") ?? null;
  }

  /** @param {number | null} row */
  select(row) {
    set("screen.selected", row);
  }

  /** @param {Pair} pair @param {string} words For Undo. @param {object} [gesture] */
  change(pair, words, gesture) {
    edit({ [this.path]: pair }, words, gesture);
  }

  /** @param {number[]} rows */
  #named(rows) {
    if (rows.length !== 1) return `${rows.length.toLocaleString("en")} rows`;
    if (rows[0] === this.pair.outlier?.row) return "the outlier";
    return rows[0] > this.loadedRows ? "an added point" : `row ${rows[0]}`;
  }

  /** @param {string} name @param {object} [args] */
  command(name, args) {
    return ask(`command/${name}`, { doc: this.doc, args });
  }

  /** @param {Point} point @param {object} [gesture] */
  move(point, gesture, words = `moving ${this.#named([point.row])}`) {
    if (!this.acceptsEdits()) return;
    // The server would refuse the whole document, and the autosave with it.
    if (Math.max(Math.abs(point.x), Math.abs(point.y)) > launch.largest) {
      return report(`A point cannot be placed beyond ±${launch.largest}. Give x or y in other units.`);
    }
    this.change(place(this.pair, point), words, gesture);
  }

  /** @param {Omit<Point, "row">} at @param {object} [gesture] @returns {number} The new row. */
  add(at, gesture) {
    const row = nextRow(this.pair, this.loadedRows);
    this.move({ row, ...at, where: this.where }, gesture, "adding a point");
    return row;
  }

  deleteSelected() {
    // A point that was just added or dragged is ringed, since the pointer is on it, but it is not selected.
    if (this.selected === null) return say("Click a point to select it, then press Delete");
    if (!this.acceptsEdits()) return;
    this.change(
      remove(this.pair, this.selected, this.loadedRows),
      `deleting ${this.#named([this.selected])}`,
    );
    this.select(null);
  }

  /** @param {number[]} rows */
  #toggleLeftOut(rows) {
    const pair = toggleLeftOut(this.pair, rows);
    const verb = pair.left_out.length > this.pair.left_out.length ? "leaving out" : "putting back";
    this.change(pair, `${verb} ${this.#named(rows)}`);
  }

  leaveOutSelected() {
    if (this.selected !== null && this.acceptsEdits()) this.#toggleLeftOut([this.selected]);
  }

  /** @param {{x: Span, y: Span}} box */
  async leaveOutBrushed(box) {
    const rows = await this.command("rows-in-box", box);
    if (rows.length) this.#toggleLeftOut(rows);
  }

  async leaveOutFlagged() {
    if (flaggedOnce(this.pair, this.where)) return notify("error", FLAGGED_ALREADY);
    const rows = await this.command("flagged");
    if (rows.length)
      this.change(leaveOutFlagged(this.pair, this.where, rows), "leaving out the flagged rows");
  }

  /** Only the rows in view. */
  async putBack() {
    const rows = this.where ? await this.command("left-out") : this.pair.left_out;
    this.change(putBack(this.pair, rows), `putting back ${this.#named(rows)}`);
  }

  removeOutlier() {
    const { outlier } = this.pair;
    if (outlier) this.change(remove(this.pair, outlier.row, this.loadedRows), "switching the outlier off");
  }

  /** Add the outlier, or put it where the chosen placement says. */
  async placeOutlier() {
    const at = await this.command("place-outlier");
    const elsewhere = !outlierInView(this.pair, this.where) && this.pair.outlier;
    const words = this.pair.outlier ? "moving the outlier" : "switching the outlier on";
    this.change(withOutlier(this.pair, this.where, at, this.loadedRows), words);
    if (elsewhere)
      notify("error", `There is one outlier, so it has moved here from ${filterWords(elsewhere.where)}.`);
  }
}
