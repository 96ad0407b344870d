/**
 * Python in a worker, which answers in the order asked. Nothing can interrupt it there, so to stop a reading
 * the worker is replaced. It holds only a cache, and the page sends a file again when that is asked for.
 */

import { address } from "../core/dom.js";
import { launch } from "../core/launch.js";
import { site } from "./settings.js";

const RETRY_MS = 3000;
const MEGABYTE = 2 ** 20;

/** @typedef {{name: string, body: string | Blob, resolve: (reply: Reply) => void}} Question */
/** @typedef {{downloaded?: number, failed?: "network" | "gone" | "browser", ready?: boolean}} Stage */

class Python {
  isReady = false;
  /** @type {Stage | null} Null until it is started, which may be before the page has a body. */
  stage = null;
  onStage = () => {};
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Question[]} Once Python is ready, it is working on the first. */
  #questions = [];
  #timer = 0;
  #onReady = () => {};
  /** @type {Promise<void>} */
  started = new Promise((resolve) => (this.#onReady = resolve));

  /** Only the first call counts. */
  start() {
    if (this.stage) return;
    this.#reach({ downloaded: 0 });
    this.#replaceWorker();
  }

  /** @param {Stage} stage */
  #reach(stage) {
    this.stage = stage;
    this.onStage();
  }

  /**
   * @param {string} name @param {string | Blob} body A Blob holds a file. @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  ask(name, body, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const question = { name, body, resolve };
      signal?.addEventListener("abort", () => {
        reject(signal.reason);
        this.#cancel(question);
      });
      this.#questions.push(question);
      if (!this.isReady) return;
      this.#worker?.postMessage({ name, body });
      if (this.#questions.length === 1) this.#timeFirst();
    });
  }

  /** @param {Question} question */
  #cancel(question) {
    // Any other is over sooner than Python could start again.
    if (!(question.body instanceof Blob) || !this.#questions.includes(question)) return;
    this.#questions = this.#questions.filter((other) => other !== question);
    if (!this.isReady) return;
    // At once, or the page would seem ready until the new worker first speaks.
    this.#reach({ downloaded: 0 });
    this.#replaceWorker();
  }

  #replaceWorker() {
    this.#stop();
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    // Only a script that did not arrive gives an error with no message.
    worker.onerror = ({ message }) => this.#fail(message ? "browser" : "network");
    worker.postMessage({ site, root: location.origin + address(""), files: launch.files });
    this.#worker = worker;
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = null;
    this.isReady = false;
  }

  /** @param {"network" | "gone" | "browser"} cause */
  #fail(cause) {
    this.#stop();
    this.#reach({ failed: cause });
    if (cause === "network") this.#timer = setTimeout(() => this.#replaceWorker(), RETRY_MS);
  }

  /** @param {any} message See worker.js. */
  #hear({ downloaded, failed, ready, status, body, spent }) {
    if (downloaded) return this.#reach({ downloaded });
    if (failed) return this.#fail(failed);
    if (ready) {
      this.isReady = true;
      for (const { name, body } of this.#questions) this.#worker?.postMessage({ name, body });
      this.#reach({ ready });
      this.#onReady();
    } else {
      this.#questions.shift()?.resolve({ status, body });
    }
    if (spent) this.#replaceWorker();
    else this.#timeFirst();
  }

  #timeFirst() {
    clearTimeout(this.#timer);
    if (!this.#questions.length) return;
    const { body } = this.#questions[0];
    const size = body instanceof Blob ? Math.floor(body.size / MEGABYTE) : 0;
    const seconds = site.limits.seconds + site.limits.seconds_per_megabyte * size;
    const words = `That takes this browser more than the limit of ${seconds} seconds. Use a smaller table.`;
    this.#timer = setTimeout(() => this.#hear({ status: 400, body: words, spent: true }), 1000 * seconds);
  }
}

export const python = new Python();
