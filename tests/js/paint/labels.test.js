import assert from "node:assert/strict";
import { test } from "node:test";

import { Area } from "../../../assets/js/paint/area.js";
import { drawLabels } from "../../../assets/js/paint/labels.js";

const area = new Area({ left: 0, top: 0, width: 600, height: 400 }, [0, 600], [0, 400]);
const theme = { scale: 1, type: (size) => size, colour: (name) => name };
const line = { x: [0, 600], y: [100, 340], line: { color: "ink", width: 3 } };
const name = {
  x: [500],
  y: [300],
  text: ["least squares"],
  textposition: "top left",
  textfont: { color: "ink", size: 13 },
  marker: { size: 6, opacity: 0 },
  meta: { slides: true },
};
const cloud = (points) => ({ x: points.map(([x]) => x), y: points.map(([, y]) => y), marker: { size: 10 } });

function placed(label, points, berths) {
  const context = { measureText: () => ({ width: 80 }), strokeText() {}, fillText() {} };
  const taken = [];
  drawLabels(context, label, area, theme, taken, [line, cloud(points), label], berths);
  return taken[0];
}

const covers = ({ left, top, width, height }, [x, y]) =>
  x > left - 5 && x < left + width + 5 && 400 - y > top - 5 && 400 - y < top + height + 5;
const GIVEN = { left: 415, top: 82, width: 80, height: 13 };
const UNDER = [450, 312];

test("a line's name stays where it was put if that is clear, as does any other label", () => {
  assert.deepEqual(placed(name, [[100, 100]]), GIVEN);
  assert.deepEqual(placed({ ...name, meta: {} }, [UNDER]), GIVEN);
});

test("a line's name leaves the points in sight, and stays just beside its line", () => {
  let seed = 1;
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  for (let trial = 0; trial < 100; trial++) {
    const xs = Array.from({ length: 25 }, () => 600 * random());
    const points = [UNDER, ...xs.map((x) => [x, 100 + 0.4 * x + 160 * (random() - 0.5)])];
    const box = placed(name, points);
    assert.ok(!points.some((point) => covers(box, point)), `trial ${trial}`);
    const gaps = [box.left, box.left + box.width].flatMap((x) =>
      [box.top, box.top + box.height].map((y) => 300 - 0.4 * x - y),
    );
    assert.equal(new Set(gaps.map(Math.sign)).size, 1);
    assert.ok(Math.min(...gaps.map(Math.abs)) < 8);
  }
});

test("a place once found is kept for as long as it is remembered", () => {
  const berths = new Map();
  const first = placed(name, [UNDER], berths);
  assert.notDeepEqual(first, GIVEN);
  assert.deepEqual(placed(name, [[first.left + 40, 394 - first.top]], berths), first);
  berths.clear();
  assert.deepEqual(placed(name, [], berths), GIVEN);
});
