import assert from "node:assert/strict";
import { test } from "node:test";
import { entries, MOST, recordsBehind, surplus } from "../../../assets/js/saving/listing.js";
import { everyTab, findRecord, markRefused } from "../../../assets/js/saving/records.js";
import { setsAside } from "../../../assets/js/saving/work.js";
import { docOn, FRESH, store } from "./browser.js";

const listed = (shown = docOn("stars")) =>
  entries(FRESH, shown).map(({ title, words }) => `${title}: ${words}`);
const ADELIE = { column: "species", value: "Adelie" };
const EDITED = { "pair.left_out": [1] };
const LESSON = { "lessons.influence.pair.outlier.y": 9 };

const WORK = [
  [{ "pair.left_out": [1, 2] }, "2 edits · b on a"],
  [{ set_aside: [docOn("cars", EDITED).pair] }, "1 edit · b on a"],
  [{ "model.degree": 2 }, "No edits · b on a · degree 2"],
  [{ "model.where": { column: "species", levels: ["Adelie"] } }, "No edits · b on a · species Adelie"],
  [{ "model.predict": 0 }, "No edits · b on a · a prediction"],
  [{ "explore.summaries.r": 0.5 }, "typed figures"],
  [{ "explore.level": 0.9 }, "level 0.9"],
  [{ "later.x_scale": "log", "later.hold": ["c", "d"] }, "No edits · b on a · x scale log · hold c, d"],
  [{ "pair.later_in_pair": 2 }, "No edits · b on a · later in pair 2"],
  [LESSON, "Influence, step 1: 1 edit"],
  [{ "lessons.sampling.n": 50 }, "Sampling, step 1: 1 setting"],
];
for (const [changes, words] of WORK) {
  test(`listed, reminded of and kept as work: ${words}`, () => {
    const id = store(docOn("cars", changes), 0);
    assert.deepEqual(listed(), [`Cars: ${words}`]);
    assert.equal(setsAside(docOn("cars", changes), docOn("stars"), FRESH), true);
    for (let n = 1; n <= 30; n++) store(docOn(n % 2 ? "stars" : `${n}.csv`), n);
    const gone = surplus(FRESH).map(({ record }) => record.id);
    assert.deepEqual([gone.length, gone.includes(id)], [10, false]);
  });
}

test("a view is listed, but putting it aside needs no reminder", () => {
  const view = { "pair.x": "c", "explore.squares": true, "lessons.sampling.step": 1 };
  store(docOn("cars", view), 0);
  assert.deepEqual(listed(), ["Cars: No edits · b on c · Sampling, step 2 · 1 display option"]);
  assert.equal(setsAside(docOn("cars", view), docOn("stars"), FRESH), false);
});

test("what the app sets by itself is not work", () => {
  store(docOn("quartet", { "explore.tab": "output", "lessons.sampling.best": { sum: 1 } }), 0);
  assert.deepEqual(listed(), []);
  const revealed = { "lessons.influence.revealed": true, "lessons.influence.pair.left_out": [] };
  assert.equal(setsAside(docOn("cars", revealed), docOn("stars"), FRESH), false);
  const piled = { "lessons.sampling.revealed": true, "lessons.sampling.draws": 1000 };
  assert.equal(setsAside(docOn("cars", piled), docOn("stars"), FRESH), false);
});

test("a lesson's work, which comes along to other data, is listed and counted once", () => {
  const edited = store(docOn("cars", EDITED), 0);
  for (let n = 1; n <= MOST.points + 5; n++) store(docOn(n % 2 ? "stars" : "cars", LESSON), n);
  assert.deepEqual(listed(), ["Stars: Influence, step 1: 1 edit", "Cars: 1 edit · b on a"]);
  assert.deepEqual(listed(docOn("cars", LESSON)), ["Cars: 1 edit · b on a"]);
  assert.ok(surplus(FRESH).every(({ record }) => record.id !== edited));
  assert.equal(setsAside(docOn("cars", LESSON), docOn("stars", LESSON), FRESH), false);
});

test("settings never oust edited points, and the oldest of each goes first", () => {
  store(docOn("cars", EDITED), 0);
  const ids = Array.from({ length: MOST.settings + 1 }, (_, n) =>
    store(docOn("cars", { "model.predict": n }), n + 1),
  );
  assert.deepEqual(surplus(FRESH), [{ record: findRecord(ids[0]), kind: "settings" }]);
});

test("no two entries read alike", () => {
  [1000, 2000, 2001].forEach((saved) => store(docOn("cars", { "pair.left_out": [saved] }), saved));
  ["work:a", "work:b"].forEach((id) => everyTab.put(id, "{"));
  const read = entries(FRESH, null).map(({ title, when, words }) => title + when + words);
  assert.equal(new Set(read).size, 5);
});

test("a record of format 1 is listed", () => {
  const old = docOn("marks.csv", { version: 1, "pair.subset": ADELIE, "pair.deleted": [3] });
  delete old.set_aside;
  delete old.model;
  old.explore.predict_at = null;
  old.source.options = { sheet: null, keep_totals: false };
  store(old, 0);
  assert.deepEqual(listed(), ["marks.csv: 1 edit · b on a · species Adelie"]);
});

test("a record that is newer, damaged or refused is listed, never tidied, and hides no other", () => {
  store(docOn("cars", EDITED), 0);
  markRefused(findRecord(store(docOn("cars", EDITED), 1)), true);
  for (let n = 2; n < 32; n++) store(docOn("cars", n % 2 ? { version: 3 } : { pair: null }), n);
  assert.deepEqual([listed().length, surplus(FRESH)], [32, []]);
});

test("removing an entry takes its copies too, and no other work", () => {
  const [, copy, id] = [{ "pair.deleted": [2] }, EDITED, EDITED].map((edits, n) =>
    store(docOn("a.csv", edits), n),
  );
  const removed = recordsBehind(id, FRESH, null).map((record) => record.id);
  assert.deepEqual(removed, [id, copy]);
});
