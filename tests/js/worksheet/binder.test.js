import assert from "node:assert/strict";
import { test } from "node:test";
import { area, everyTab, SHEET } from "../../../assets/js/saving/records.js";
import { Binder, MOST_HAND_INS } from "../../../assets/js/worksheet/binder.js";
import { checkLimits } from "../../../assets/js/worksheet/limits.js";
import { pinOf, stemOf, withPinMoved } from "../../../assets/js/worksheet/sheet.js";
import { docOn, FakeStorage, Tab } from "../saving/browser.js";

const LIMITS = {
  pins: 6,
  heading: 20,
  question: 50,
  answer: 100,
  asked_bytes: 100_000,
  answered_bytes: 120_000,
  line_bytes: 140_000,
};

function tab(session = new FakeStorage()) {
  const store = (write) => {
    try {
      write();
    } catch (error) {
      assert.equal(error.name, "QuotaExceededError");
    }
  };
  const hooks = { check: (sheet, before) => checkLimits(LIMITS, sheet, before), store, announce() {} };
  const binder = new Binder(
    area(() => session),
    hooks,
  );
  return Object.assign(binder, { reloaded: () => tab(session) });
}

function view(name = "cars", changes = {}) {
  const document = docOn(name, { "source.resolved": null, ...changes });
  return { page: "", document };
}
const pin = (id, more) => ({ ...pinOf(view()), id, ...more });
const sheetOf = (ids, more) => ({
  id: "w",
  title: "",
  student: "",
  pins: [...ids].map((id) => pin(id)),
  ...more,
});
const handIn = (student, answer) => sheetOf("", { student, pins: [pin("a", { answer }), pin("b")] });
const add = (id) => (sheet) => ({ ...sheet, pins: [...sheet.pins, pin(id)] });
const remove = (id) => (sheet) => ({ ...sheet, pins: sheet.pins.filter((one) => one.id !== id) });
const listed = ({ pins }) => pins.map((one) => `${one.withdrawn ? "-" : ""}${one.id}${one.answer}`).join(" ");

function answering(ids, answers) {
  const binder = tab();
  binder.open(sheetOf(ids));
  for (const [id, answer] of Object.entries(answers)) binder.changePin(id, { answer });
  return binder;
}

test("nothing is stored until something is pinned, and then a reload and a new tab have it", () => {
  const binder = tab();
  assert.deepEqual(Object.keys(localStorage), []);
  const earlier = tab();
  binder.change(add("a"));
  earlier.change(add("b"));
  assert.deepEqual(
    [binder.reloaded(), tab()].map(({ sheet }) => listed(sheet)),
    ["a b", "a b"],
  );
});

test("a long reading is stored once, and comes back on every view", () => {
  const [binder, resolved] = [tab(), { columns: "a long list" }];
  const read = view("f.csv", { "source.reading": "r", "source.resolved": resolved });
  binder.change((sheet) => ({ ...sheet, pins: [pinOf(read), { ...pinOf(view()), kept: read }] }));
  assert.equal(everyTab.get(SHEET + binder.key).split("a long list").length, 2);
  assert.deepEqual(binder.reloaded().sheet, binder.sheet);
});

test("two tabs keep each other's answers, even before they hear of them", () => {
  const [one, other] = [answering("ab", {}), tab()];
  one.changePin("a", { answer: "1" });
  other.changePin("b", { answer: "2" });
  one.change((sheet) => ({ ...sheet, student: "S" }));
  assert.deepEqual([listed(tab().sheet), tab().sheet.student], ["a1 b2", "S"]);
});

test("what a full storage refused is held, and joins another tab's work once there is room", (t) => {
  const [one, other] = [answering("ab", {}), tab()];
  const full = t.mock.method(FakeStorage.prototype, "setItem", () => {
    throw new DOMException("", "QuotaExceededError");
  });
  one.changePin("a", { answer: "1" });
  const key = one.key;
  one.begin();
  assert.ok(one.isUnsaved);
  full.mock.restore();
  other.changePin("b", { answer: "2" });
  one.takeUp(key);
  assert.deepEqual([listed(tab().sheet), one.isUnsaved], ["a1 b2", false]);
});

test("undo and redo take back a step, and leave what was typed since", () => {
  const binder = answering("abc", { b: "2" });
  binder.change(remove("b"), "removing");
  binder.change((sheet) => withPinMoved(sheet, "c", 0), "moving");
  binder.changePin("a", { answer: "1" });
  const after = (way) => [binder.travel(way)?.words, listed(binder.sheet)];
  assert.deepEqual(["undo", "undo", "undo", "redo", "redo"].map(after), [
    ["moving", "a1 c"],
    ["removing", "a1 b2 c"],
    [undefined, "a1 b2 c"],
    ["removing", "a1 c"],
    ["moving", "c a1"],
  ]);
});

test("a spell of typing is one step", () => {
  const [binder, spell] = [answering("a", {}), {}];
  for (const heading of ["H", "Hi"]) binder.changePin("a", { heading }, "typing", spell);
  binder.travel("undo");
  assert.deepEqual([binder.sheet.pins[0].heading, binder.nextStep("undo")], ["", undefined]);
});

test("any run of steps undoes and redoes exactly", () => {
  let seed = 7;
  const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const binder = answering("abc", {});
  const seen = [binder.sheet];
  for (let step = 0; step < 200; step++) {
    const { pins } = binder.sheet;
    const { id } = pins[below(pins.length)];
    const changes = [
      pins.length < LIMITS.pins && add(`p${step}`),
      pins.length > 1 && remove(id),
      (sheet) => withPinMoved(sheet, id, below(pins.length)),
      (sheet) => ({ ...sheet, title: String(step) }),
    ].filter(Boolean);
    binder.change(changes[below(changes.length)], "a step");
    if (binder.sheet !== seen.at(-1)) seen.push(binder.sheet);
  }
  for (const sheet of seen.toReversed().slice(1))
    assert.deepEqual(binder.travel("undo") && binder.sheet, sheet);
  for (const sheet of seen.slice(1)) assert.deepEqual(binder.travel("redo") && binder.sheet, sheet);
});

test("opening a worksheet again returns to its answers, whatever was opened between", () => {
  const binder = answering("ab", { a: "1" });
  binder.open(sheetOf("xy", { id: "other" }));
  const later = binder.reloaded();
  later.open(sheetOf("ab"));
  assert.deepEqual([listed(later.sheet), later.all().length], ["a1 b", 2]);
});

test("a corrected worksheet keeps every answer, and the student's own pins", () => {
  const binder = answering("abcd", { a: "1", b: "2" });
  binder.change(add("own"));
  binder.change((sheet) => ({ ...sheet, student: "S" }));
  binder.open(sheetOf("", { pins: [pin("e"), pin("d"), pin("a", { question: "Mended" })] }));
  assert.equal(listed(binder.sheet), "e d a1 own -b2");
  assert.deepEqual([binder.sheet.pins[2].question, binder.sheet.student], ["Mended", "S"]);
  binder.open(sheetOf("abcd"));
  assert.deepEqual([listed(binder.sheet), binder.all().length], ["a1 b2 c d own", 1]);
});

test("a draft goes only if its view was corrected", () => {
  const binder = answering("ab", {});
  for (const id of "ab") binder.changePin(id, { draft: view("quartet") });
  binder.open(
    sheetOf("", {
      pins: [pin("a", { view: view("cars", { newer: 1 }) }), pin("b", { view: view("stars") })],
    }),
  );
  assert.deepEqual(
    binder.sheet.pins.map(({ draft }) => draft),
    [view("quartet"), null],
  );
});

test("an author who opens an older link keeps what they wrote since", () => {
  const binder = tab();
  binder.change(add("a"));
  const link = binder.sheet;
  binder.open(link);
  assert.equal(binder.all().length, 1);
  binder.change(add("b"));
  for (let times = 0; times < 2; times++) binder.open(link);
  assert.deepEqual(
    binder.all().map(({ held }) => listed(held.sheet)),
    ["a", "a b"],
  );
});

test("hand-ins mix neither with each other nor with one's own answers, and do not pile up", () => {
  const binder = answering("ab", { b: "mine" });
  for (let student = 0; student < 30; student++) {
    binder.open(handIn(`S${student}`, `${student}`));
    assert.equal(listed(binder.sheet), `a${student} b`);
  }
  binder.open(sheetOf("ab"));
  assert.deepEqual([listed(binder.sheet), binder.all().length], ["a bmine", MOST_HAND_INS + 1]);
});

test("a student who goes on from their file on another computer returns to that by the link", () => {
  const binder = answering("ab", {});
  binder.open(handIn("S", "1"));
  binder.changePin("b", { answer: "2" });
  binder.open(sheetOf("ab"));
  assert.equal(listed(binder.sheet), "a1 b2");
});

test("one that opens past the limit takes answers and Undo, but no more questions", () => {
  const weighing = (rows) => view("cars", { "pair.left_out": Array(rows).fill(10) });
  const full = sheetOf("", { pins: [pin("a", { view: weighing(13_000) }), pin("b")] });
  const binder = tab();
  binder.open(full);
  binder.changePin("b", { answer: "1", kept: view() });
  binder.change(remove("a"), "removing");
  binder.travel("undo");
  binder.open(full);
  assert.equal(listed(binder.sheet), "a b1");
  assert.throws(() => binder.change(add("c")), /text and views hold at most/);
  assert.throws(() => binder.changePin("b", { kept: weighing(7_000) }), /text and views hold at most/);
  binder.open(sheetOf("", { student: "S", pins: [pin("a", { kept: weighing(30_000) })] }));
  assert.equal(binder.sheet.student, "S");
});

test("a change past a limit is refused, and changes nothing", () => {
  const binder = answering("abcdef", { a: "😀".repeat(100) });
  const { sheet } = binder;
  const heavy = view("cars", { "pair.left_out": Array(20_000).fill(10) });
  assert.throws(() => binder.change(add("g"), "pinning"), /at most 6 pins/);
  assert.throws(() => binder.changePin("a", { answer: "x".repeat(101) }), /An answer holds at most 100/);
  assert.throws(() => binder.changePin("a", { kept: heavy }), /text and views hold at most/);
  assert.deepEqual(
    [binder.sheet, binder.reloaded().sheet, binder.nextStep("undo")],
    [sheet, sheet, undefined],
  );
});

test("Forget my data removes every worksheet", () => {
  answering("a", { a: "secret" });
  new Tab().keeper.forget();
  assert.doesNotMatch(JSON.stringify(localStorage), /secret/);
  assert.deepEqual(tab().sheet.pins, []);
});

test("a view left beside an answer is kept, unless it is of other data or another lesson", () => {
  const worked = view("cars", { "pair.left_out": [3] });
  const drafts = [
    worked,
    { ...worked, page: "matrix" },
    view("mine"),
    { ...worked, page: "lessons/sampling" },
  ];
  const binder = answering("abcde", { a: "1", b: "2", c: "3", d: "4" });
  [...drafts, worked].forEach((draft, at) => binder.changePin("abcde"[at], { draft }));
  const kept = () => binder.sheet.pins.map((one) => one.kept);
  binder.keepDrafts("b");
  assert.deepEqual(kept(), [null, drafts[1], null, null, null]);
  binder.keepDrafts();
  assert.deepEqual(kept(), [drafts[0], drafts[1], null, null, null]);
});

test("an author's own link is no other version for the defaults that Python adds", () => {
  const placing = (...placed) =>
    sheetOf("", { pins: [pin("a", { view: view("cars", { "pair.placed": placed }) })] });
  const binder = tab();
  binder.change(() => placing({ row: 51 }));
  const linked = placing({ row: 51, levels: {} });
  assert.equal(binder.open(linked).apart, false);
  assert.deepEqual([binder.all().length, binder.sheet], [1, linked]);
  assert.equal(binder.open(placing({ row: 51, levels: {} }, { row: 52 })).apart, true);
});

test("a file with answers never has the name of the one for the class", () => {
  const titled = (more) => stemOf({ ...handIn("", "Model answer"), title: "Week 3", ...more });
  assert.equal(titled({ pins: [pin("a")] }), "week-3");
  assert.equal(titled({ student: "Zoë B." }), "week-3-zoë-b");
  for (const more of [{}, { student: "?" }, { pins: [pin("a", { draft: view() })] }]) {
    assert.equal(titled(more), "week-3-with-answers");
  }
});

test("a marker's pins go to their own worksheet, and a nameless file stays in hand", () => {
  const binder = tab();
  const after = (sheet) => {
    binder.open(sheet);
    binder.leaveHandIn();
    return listed(binder.sheet);
  };
  assert.equal(after(handIn("S", "1")), "");
  binder.change(add("z"));
  assert.equal(after(handIn("T", "2")), "z");
  assert.equal(after(handIn("", "3")), "a3 b");
});
