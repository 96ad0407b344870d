/** A pin's heading and question, on the page. */

import { ask } from "../../core/engine.js";

/** @type {Map<string, string>} Each question's HTML, from components/text/markdown.py. */
const rendered = new Map();

/** All at once, so that no step waits for its words. @param {Pin[]} pins */
export async function prepareQuestions(pins) {
  const texts = [...new Set(pins.map((pin) => pin.question))].filter((text) => text && !rendered.has(text));
  if (!texts.length) return;
  const html = await ask("command/markdown", { doc: null, args: { texts } });
  texts.forEach((text, index) => rendered.set(text, html[index]));
}

/** One that another tab has just rewritten shows as it was typed. @param {HTMLElement} element @param {Pin} pin */
export function writeQuestion(element, { question }) {
  const html = rendered.get(question);
  if (html === undefined) element.textContent = question;
  else element.innerHTML = html;
}
