/** Asks Python. Each request carries the whole document, so any worker can answer it. See app/api.py. */

import { address } from "./dom.js";
import { findFile } from "./files.js";
import { state } from "./store.js";

const TABLE_NOT_CACHED = 409;
const GATEWAY_ERRORS = [502, 503, 504];

export class Unreachable extends Error {
  message = "The app's server is not answering. Your edits are kept, and the page will catch up by itself.";
}

/** @param {string} path @param {RequestInit} [init] */
export async function reach(path, init) {
  const response = await fetch(address(`api/${path}`), init).catch(() => null);
  if (!response || GATEWAY_ERRORS.includes(response.status)) throw new Unreachable();
  return response;
}

/** @param {string} path @param {object} question @param {Blob} [file] */
function post(path, question, file) {
  const json = JSON.stringify(question);
  return reach(path, {
    method: "POST",
    // Another site cannot send this type without the server's leave, which it never gives.
    headers: { "Content-Type": "application/octet-stream" },
    body: file ? new Blob([json, "\n", file]) : json,
  });
}

/**
 * @param {string} path Such as "frame/explore" or "command/open".
 * @param {{work?: Work | null, args?: object, file?: Blob}} [options]
 * @returns {Promise<any>}
 */
export async function ask(path, { work = state.work, args = {}, file } = {}) {
  const question = { document: work ?? undefined, screen: state.screen, args };
  let response = await post(path, question, file);
  if (response.status === TABLE_NOT_CACHED && work) {
    const kept = await findFile(work.source.hash);
    if (!kept) throw new Error(`This browser no longer has ${work.source.name}. Open the file again.`);
    response = await post(path, question, kept);
  }
  // A server that dies mid-answer leaves a body that breaks off.
  const text = await response.text().catch(() => Promise.reject(new Unreachable()));
  if (!response.ok) throw new Error(text);
  return JSON.parse(text);
}
