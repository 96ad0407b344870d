import assert from "node:assert/strict";
import { test } from "node:test";

import { Pace } from "../../../assets/js/paint/pace.js";

/** A pace after frames that took these times, the last of which began at time 0. */
function after(costs, pace = new Pace()) {
  for (const cost of costs) pace.note(0, cost);
  return pace;
}
const steady = (cost) => Array(60).fill(cost);

test("a computer that keeps up leaves nothing out", () => {
  const pace = after(steady(3));
  assert.equal(pace.rests(16), false);
  assert.equal(pace.ratio(2), 2);
});

test("one long pause does not make the plots coarse", () => {
  assert.equal(after([...steady(3), 500, ...steady(3)]).ratio(2), 2);
});

test("a slow computer passes over two frames at most, so the held point never sticks", () => {
  const pace = after(steady(100));
  assert.deepEqual(
    [17, 33, 50].map((now) => pace.rests(now)),
    [true, true, false],
  );
});

test("a slow computer halves a dense screen's pixels, but never goes below one to a CSS pixel", () => {
  const pace = after(steady(20));
  assert.deepEqual(
    [0.8, 1, 1.5, 2, 3].map((device) => pace.ratio(device)),
    [0.8, 1, 1, 1, 1.5],
  );
});

test("plots stay coarse until the release, which restores everything", () => {
  const pace = after([...steady(20), ...steady(3)]);
  assert.equal(pace.ratio(2), 1);
  pace.release();
  assert.deepEqual([pace.ratio(2), pace.rests(1)], [2, false]);
});
