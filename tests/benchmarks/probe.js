// Installed before a page's own scripts. Times input and painted frames on the page's clock.
(() => {
  const root = () => document.documentElement;
  const nextFrame = () => new Promise(requestAnimationFrame);
  let selector = "";
  let inputs = [];
  let paints = [];
  let value = null;
  let busy = false;
  let idleAt = 0;
  let changedAt = 0;

  function read() {
    const element = document.querySelector(selector);
    return element && (element.getAttribute("data-value") ?? element.textContent);
  }

  for (const type of ["pointerdown", "pointermove", "pointerup", "keydown"]) {
    addEventListener(type, (event) => inputs.push({ type, time: event.timeStamp }), true);
  }

  // A resize observer runs after a frame's animation callbacks and before its paint, so it sees what
  // that frame shows, whenever the page made the change. The task that it posts runs after the paint.
  const beforePaint = new ResizeObserver(() => {
    beforePaint.disconnect();
    const shown = read();
    const working = root().hasAttribute("data-busy");
    const afterPaint = () => {
      const now = performance.now();
      if (shown !== value) paints.push(now);
      if (busy && !working) idleAt = now;
      [value, busy, changedAt] = [shown, working, now];
    };
    scheduler.postTask(afterPaint, { priority: "user-blocking" });
  });
  const changes = new MutationObserver(() => {
    changedAt = performance.now();
    beforePaint.observe(root());
  });

  async function until(condition) {
    while (!condition()) await nextFrame();
  }

  window.probe = {
    /** Wait until the element has a value, and follow it from then on. */
    async watch(target) {
      selector = target;
      await until(read);
      await nextFrame();
      value = read();
      busy = root().hasAttribute("data-busy");
      changes.observe(root(), { subtree: true, attributeFilter: ["data-value", "data-busy"] });
    },
    /** Wait until nothing is pending or has changed for `quiet` ms, then forget what was recorded. */
    async rest(quiet) {
      changedAt = performance.now();
      await until(() => !busy && performance.now() - changedAt >= quiet);
      [inputs, paints] = [[], []];
      return value;
    },
    /** Wait until a new value has been painted and nothing is pending. */
    async record() {
      await until(() => paints.length > 0 && !busy);
      return { inputs, paints, idleAt };
    },
  };
})();
