/** Keeps `data-busy` on the root element while any request or paint is pending. */

let pending = 0;
/** @type {(() => void)[]} */
const awaitingIdle = [];

/** @template T @param {Promise<T>} task @returns {Promise<T>} */
export function busy(task) {
  const mark = (/** @type {number} */ step) => {
    document.documentElement.toggleAttribute("data-busy", (pending += step) > 0);
    if (!pending) for (const resolve of awaitingIdle.splice(0)) resolve();
  };
  mark(1);
  return task.finally(() => mark(-1));
}

/** @returns {Promise<void>} */
export const whenIdle = () => new Promise((resolve) => (pending ? awaitingIdle.push(resolve) : resolve()));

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

/** @type {Set<Promise<unknown>>} */
const answers = new Set();

/** Note that a frame has been asked for. @template T @param {Promise<T>} answer */
export function expected(answer) {
  answers.add(answer);
  return answer.finally(() => answers.delete(answer));
}

export const isExpecting = () => answers.size > 0;

/** Wait until the frames now asked for have arrived and been painted, so that slower work does not delay them. */
export async function afterAnswers() {
  if (!answers.size) return;
  await Promise.allSettled(answers);
  await nextFrame();
  // A frame reaches the screen only after all of its callbacks, and whatever they resolve.
  await new Promise((resolve) => setTimeout(resolve));
}
