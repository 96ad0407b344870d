/** Keeps `data-busy` on the root element while any request or paint is pending. */

let pending = 0;

/** @template T @param {Promise<T>} task @returns {Promise<T>} */
export function busy(task) {
  const mark = (/** @type {number} */ step) =>
    document.documentElement.toggleAttribute("data-busy", (pending += step) > 0);
  mark(1);
  return task.finally(() => mark(-1));
}

/** @returns {Promise<number>} */
export const nextFrame = () => new Promise(requestAnimationFrame);

/**
 * Make a function that runs `task` in the next animation frame, once however often it is called.
 * @param {() => void} task
 */
export function oncePerFrame(task) {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    busy(
      nextFrame().then(() => {
        waiting = false;
        task();
      }),
    );
  };
}
