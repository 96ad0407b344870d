/** Asks Python. Each request carries the whole document, so any worker can answer it. See app/hosting/routes.py. */

import { reach, stopWaiting } from "./connection.js";
import { needFile } from "./files.js";
import { onChange, state } from "../model/store.js";

const OK = 200;
const TABLE_NOT_CACHED = 409;

let latest = state.doc;
onChange(() => {
  if (latest !== state.doc) stopWaiting();
  latest = state.doc;
});

/** @typedef {(file?: Blob) => Promise<Reply>} Post Sends one question. */

/** A server that has the table knows its reading by the digest. @param {Doc} doc @returns {Doc} */
const briefly = (doc) => ({ ...doc, source: { ...doc.source, resolved: null } });

/** @param {string} path @param {{document?: Doc, screen: object, args: object}} question @param {AbortSignal} [signal] @returns {Post} */
function posting(path, question, signal) {
  const brief = { ...question, document: question.document && briefly(question.document) };
  return (file) =>
    reach(path, {
      body: file ? new Blob([JSON.stringify(question), "\n", file]) : JSON.stringify(brief),
      signal,
    });
}

/** The latest sending of a file that the server had lost. */
let resent = { hash: "", pending: false, done: /** @type {Promise<unknown>} */ (Promise.resolve()) };

/**
 * Send the file along only if the server lacks it, and only once when several requests find that together.
 * @param {Post} post @param {Source} source
 */
async function postAbout(post, source) {
  const earlier = resent.pending ? null : resent;
  let answer = await post();
  if (answer.status !== TABLE_NOT_CACHED) return answer;
  const file = await needFile(source);
  if (resent !== earlier && resent.hash === source.hash) {
    await Promise.allSettled([resent.done]);
    answer = await post();
    // Another worker, or another reading of the file, still needs it.
    if (answer.status !== TABLE_NOT_CACHED) return answer;
  }
  const done = post(file);
  const sending = { hash: source.hash, pending: true, done };
  resent = sending;
  return done.finally(() => (sending.pending = false));
}

/**
 * @param {string} path Such as "frame/explore" or "command/open".
 * @param {{doc?: Doc | null, args?: object, file?: Blob, source?: Source, signal?: AbortSignal}} [options]
 *   `source` names the table that the answer needs, where that is not the document's.
 *   `signal` cancels the question, which then throws that signal's reason.
 * @returns {Promise<any>}
 */
export async function ask(path, { doc = state.doc, args = {}, file, source = doc?.source, signal } = {}) {
  const post = posting(path, { document: doc ?? undefined, screen: state.screen, args }, signal);
  const { status, body } = await (source && !file ? postAbout(post, source) : post(file));
  if (status !== OK) throw new Error(body);
  return JSON.parse(body);
}

/** A file named on the command line. @param {string} name @param {AbortSignal} [signal] */
export async function courseFile(name, signal) {
  const path = `course?${new URLSearchParams({ name })}`;
  const { status, body } = await reach(path, { signal });
  if (status !== OK) throw new Error(body);
  return new File([body], name);
}
