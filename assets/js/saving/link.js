/** Saved work in an address's fragment, which a browser never sends to a server. */

import { address, currentPage } from "../core/dom.js";
import { unpack } from "./format.js";

/** Deflate shrinks by at most 1,032 to 1, so this also bounds what a link unpacks to: 25 MB. */
const MOST_CHARACTERS = 32_000;

/** @param {Blob} packed @returns {Promise<string | null>} Null if the work does not fit. */
export async function linkTo(packed) {
  const start = `${location.origin}${address(currentPage())}#work=`;
  const room = Math.floor(((MOST_CHARACTERS - start.length) * 3) / 4);
  const reader = packed.stream().pipeThrough(new CompressionStream("deflate")).getReader();
  let binary = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (binary.length + part.value.length > room) return reader.cancel().then(() => null);
    binary += String.fromCharCode(...part.value);
  }
  return start + btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} code */
async function inflate(code) {
  const binary = atob(code.replaceAll("_", "/").replaceAll("-", "+"));
  const bytes = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** @param {string} code What follows "#work=". @param {AbortSignal} signal */
export async function readLink(code, signal) {
  if (code.length > MOST_CHARACTERS) throw new Error("It is longer than the limit of 32,000 characters.");
  const bytes = await inflate(code).catch(() => {
    throw new Error("It is damaged or cut short, as mail and chat programs can leave it. Ask for the file.");
  });
  return unpack(new Blob([bytes]), signal);
}
