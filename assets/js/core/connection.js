/**
 * Whether the server answers. It is down once a request breaks, or once a slow request's check on it goes
 * unanswered, and from then on every request is refused at once until it is back.
 */

import { send } from "./courier.js";
import { address } from "./dom.js";
import { dismiss, notify } from "./notices.js";

const GATEWAY_ERRORS = [502, 503, 504];
/** A large file may rightly take long, so slowness alone only prompts a check. */
const SLOW_MS = 1000;
const CHECK_MS = 2000;
const AT_ONCE_MS = 500;
const RETRY_MS = 500;
/** A slow network must not look down for ever. A stopped server answers as soon as it resumes. */
const RETURN_MS = 10_000;

const NOTICE =
  "The app's server is not answering. Your edits are kept. What is struck through is out of date, " +
  "and will catch up by itself.";

export class Unreachable extends Error {
  message = "That was not done, as the server is not answering. Try again when it is back.";
}

/** @type {AbortController | null} Fires when the server is back. */
let outage = null;
let checking = false;
let waiting = new AbortController();

/** @type {Carrier | null} */
let carrier = null;

/** Have requests go some other way than to a server, which is then never down. @param {Carrier} other */
export function carryBy(other) {
  carrier = other;
}

let held = 0;

/** Note a request that the carrier cannot start on yet. @template T @param {Promise<T>} answer */
export function heldUp(answer) {
  const count = (/** @type {number} */ step) => {
    held += step;
    dispatchEvent(new Event("heldupchange"));
  };
  count(1);
  return answer.finally(() => count(-1));
}

/** Whether something that the user did has yet to reach the numbers, and will not soon. */
export const isHeldUp = () => held > 0;
export const isDown = () => Boolean(outage);
/** @returns {Promise<unknown>} */
export const whenBack = () =>
  new Promise((resolve) => (outage ? outage.signal.addEventListener("abort", resolve) : resolve(null)));

/** @param {number} patience */
const answers = (patience) =>
  fetch(address("api/about"), { cache: "no-store", signal: AbortSignal.timeout(patience) }).then(
    ({ status }) => !GATEWAY_ERRORS.includes(status),
    () => false,
  );

function comeBack() {
  if (!outage) return;
  outage.abort();
  outage = null;
  dismiss("server");
  dismiss("error");
  dispatchEvent(new Event("connectionchange"));
}

async function goDown() {
  if (outage) return;
  const { signal: over } = (outage = new AbortController());
  notify("server", NOTICE, "error");
  dispatchEvent(new Event("connectionchange"));
  while (!over.aborted) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if (!over.aborted && (await answers(RETURN_MS))) comeBack();
  }
}

async function check() {
  if (checking || outage) return;
  checking = true;
  if (!(await answers(CHECK_MS))) goDown();
  checking = false;
}

/**
 * A request that a hung server holds is answered when it resumes, unless the user moves on first: the answer
 * would then be about an older document, and would hold up every action behind it.
 */
export function stopWaiting() {
  if (!outage) return;
  waiting.abort();
  waiting = new AbortController();
}

/**
 * One request. Its `signal` cancels it, and it then throws that signal's reason.
 * @type {Carrier}
 */
export async function reach(path, { body, signal }) {
  if (carrier) return carrier(path, { body, signal });
  // It may have come back since it was last asked.
  if (outage && !(await answers(AT_ONCE_MS))) throw new Unreachable();
  const request = new AbortController();
  for (const reason of [signal, waiting.signal]) {
    reason?.addEventListener("abort", () => request.abort(), { signal: request.signal });
  }
  const slow = setInterval(check, SLOW_MS);
  try {
    signal?.throwIfAborted();
    const reply = await send(path, { body, signal: request.signal });
    if (GATEWAY_ERRORS.includes(reply.status)) throw new Unreachable();
    comeBack();
    return reply;
  } catch {
    signal?.throwIfAborted();
    goDown();
    throw new Unreachable();
  } finally {
    clearInterval(slow);
    request.abort();
  }
}
