import assert from "node:assert/strict";
import { test } from "node:test";

import { afterAnswers, expected } from "../../../assets/js/core/busy.js";

test("work that waits for the answers does not run inside the frame that paints them", async () => {
  const order = [];
  globalThis.requestAnimationFrame = (callback) =>
    setTimeout(() => {
      // As in a browser, the frame is handed over before any later timer, but after its callbacks' promises.
      setTimeout(() => order.push("on screen"));
      callback();
    });
  expected(Promise.resolve());
  await afterAnswers();
  assert.deepEqual(order, ["on screen"]);
});
