/** Notices when a computer cannot keep up with the display during a drag, and says what to spare it. */

/** The browser's own part of a frame takes as long again, and the pointer and Python's answers need the rest. */
const DEAR_MS = 5;
/** Answers, so that one slow one, or the first few of a visit, count for little. */
const MEMORY = 8;
const REST_MS = 40;

export class Pace {
  /** It stays so until the release, or the plots would flicker between sharp and coarse. */
  isBehind = false;
  /** Milliseconds to draw an answer, of late. */
  #cost = 0;
  #drawnAt = 0;

  /** Note that an answer was drawn during a drag. @param {number} began @param {number} ended */
  note(began, ended) {
    this.#drawnAt = began;
    this.#cost += (Math.min(ended - began, 2 * DEAR_MS) - this.#cost) / MEMORY;
    this.isBehind ||= this.#cost > DEAR_MS;
  }

  release() {
    this.isBehind = false;
  }

  /**
   * Whether to pass over a frame with no new answer. A browser puts frames before all else, so those would
   * keep the answers waiting, and each answer shows the held point at the pointer anyway.
   * @param {number} now
   */
  rests(now) {
    return this.isBehind && now - this.#drawnAt < REST_MS;
  }

  /** Canvas pixels to a CSS pixel. @param {number} device The screen's. */
  ratio(device) {
    return this.isBehind ? Math.min(device, Math.max(1, device / 2)) : device;
  }
}

export const pace = new Pace();
