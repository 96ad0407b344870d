/** Just enough of a browser for the autosave, and small documents to keep in it. */

import { beforeEach } from "node:test";
import { UNEDITED } from "../../../assets/js/model/edits.js";
import { Keeper } from "../../../assets/js/saving/keeper.js";
import { area, everyTab, newId } from "../../../assets/js/saving/records.js";

export class FakeStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

beforeEach(() => void (globalThis.localStorage = new FakeStorage()));

const pair = { x: "a", y: "b", ...UNEDITED, x_axis: null, y_axis: null };
const outlier = { row: 51, x: 1, y: 2 };

export const FRESH = {
  document: {
    version: 2,
    pair: { ...pair, later_in_pair: 1 },
    model: { x: "a", y: "b", where: null, predict: null, at: {}, degree: 1 },
    later: { x_scale: null, hold: [] },
    shelf: [],
    set_aside: [],
    group: null,
    explore: { squares: false, tab: "plots", level: 0.95, summaries: { n: null, r: null } },
    matrix: { outcome: null },
    lessons: {
      sampling: { step: 0, revealed: false, n: 20, draws: 1, best: null },
      influence: { step: 0, revealed: false, pair: { ...pair, outlier, left_out: [51] } },
    },
  },
  data: {
    cars: { title: "Cars", opens: {} },
    stars: { title: "Stars", opens: {} },
    quartet: { title: "Quartet", opens: { model: { where: { column: "set", levels: ["I"] } } } },
  },
  lessons: {
    sampling: { title: "Sampling", staged: [0, 1].map(() => [{}, { draws: 1000 }]) },
    influence: { title: "Influence", staged: [[{}, { pair: { ...pair, outlier } }]] },
  },
};

/** A newly opened document, with changes such as {"pair.left_out": [1]}. A name with a dot is a file's. */
export function docOn(name, changes = {}) {
  const isFile = name.includes(".");
  const source = { kind: isFile ? "file" : "gallery", name, hash: isFile ? name : "", options: {}, rows: 50 };
  const doc = JSON.parse(JSON.stringify({ ...FRESH.document, source }));
  doc.model.where = FRESH.data[name]?.opens.model?.where ?? null;
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(".");
    keys.slice(0, -1).reduce((part, key) => part[key], doc)[keys.at(-1)] = value;
  }
  return doc;
}

const headerOf = (doc, saved) => JSON.stringify({ saved, page: "", ...doc });

/** Put a record in the storage, as another tab would. */
export function store(doc, saved) {
  const id = newId();
  everyTab.put(id, headerOf(doc, saved));
  return id;
}

export class Tab {
  /** Loads the page, on the record that is due or else on the sample. */
  constructor(session = new FakeStorage()) {
    this.session = session;
    this.keeper = new Keeper(
      area(() => session),
      headerOf,
    );
    this.keeper.arrive();
    const record = this.keeper.recordToResume();
    const doc = { ...(record?.header ?? docOn("cars")) };
    delete doc.saved;
    if (record) this.keeper.resume(doc, record);
    else this.keeper.skip(doc);
    this.show(doc);
  }

  get doc() {
    return this.keeper.latest;
  }

  show(doc) {
    this.keeper.follow(doc);
    this.keeper.write();
    return this;
  }

  leaveOut(...left_out) {
    return this.show({ ...this.doc, pair: { ...this.doc.pair, left_out } });
  }

  reloaded() {
    this.keeper.leave();
    return new Tab(this.session);
  }

  duplicated() {
    return new Tab(Object.assign(new FakeStorage(), this.session));
  }
}
