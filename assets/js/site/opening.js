/**
 * Answers that were worked out when the site was built. See app/hosting/site/opening.py. Each is given only
 * for the very question that it answers, so it is never out of date.
 */

import { address } from "../core/dom.js";
import { site } from "./settings.js";

const NEWLINE = 10;

/** @typedef {{name: string, question: any, file_bytes: number | null, answer: string}} Known */

/** @type {Promise<Known[]>} */
const answers = fetch(address(site.opening))
  .then((response) => response.json())
  .catch(() => []);

/** @type {Blob | undefined} */
let openingFile;

/** The course's file that the site opens on, as downloaded. @param {Blob} file */
export function noteOpeningFile(file) {
  openingFile = file;
}

/** @param {any} a @param {any} b @returns {boolean} */
const same = (a, b) =>
  a && b && typeof a === "object" && typeof b === "object"
    ? Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]))
    : a === b;

/** @param {Blob} blob */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/**
 * The question in a body, if the file that comes with it is the known one.
 * @param {string | Blob} body @param {number | null} size How much of the opening file's end is its data.
 */
async function questionIn(body, size) {
  if (typeof body === "string") return size === null ? body : undefined;
  if (size === null || !openingFile) return undefined;
  const [sent, known] = await Promise.all([body, openingFile.slice(openingFile.size - size)].map(bytesOf));
  const start = sent.indexOf(NEWLINE) + 1;
  const isKnown = sent.length - start === size && known.every((byte, at) => byte === sent[start + at]);
  return isKnown ? body.slice(0, start).text() : undefined;
}

/** @param {string} name @param {string | Blob} body */
export async function openingAnswer(name, body) {
  for (const known of await answers) {
    const line = known.name === name && (await questionIn(body, known.file_bytes));
    if (!line) continue;
    const { screen, ...question } = JSON.parse(line);
    // The build keeps no answer that depends on the plots' shapes.
    const isAtRest = Object.entries(screen).every(([key, value]) => key === "shapes" || !value);
    if (isAtRest && same(known.question, question)) return known.answer;
  }
  return undefined;
}

/** @returns {Promise<Figure[]>} */
export async function openingFigures() {
  const frame = (await answers).find(({ name }) => name === "frame/explore");
  return frame ? Object.values(JSON.parse(frame.answer).plots) : [];
}

/** Whether a question only points at the opening picture, and changes none of it. @param {string} name @param {string | Blob} body */
export async function onlyLooks(name, body) {
  if (body instanceof Blob || !name.startsWith("frame/")) return false;
  const { document } = JSON.parse(body);
  return (await answers).some(({ question }) => same(question.document, document));
}
