/** A crowd of marks in one colour, blended pixel by pixel. By the thousand, that beats a drawImage call for each. */

/** @typedef {{image: ImageBitmap, pixels: Uint8ClampedArray, plain: boolean}} Sprite A square. `plain` is one colour. */

/** @param {OffscreenCanvas} canvas */
export const contextOf = (canvas) =>
  /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

export class Layer {
  canvas = new OffscreenCanvas(1, 1);
  #image = new ImageData(1, 1);
  /** @type {number[]} */
  #marks = [];
  /** For each pixel that the sprite inks: how far along the image its opacity lies, and its cover out of 255. */
  #ink = new Int32Array();
  /** The sprite's colour with no opacity, as one word. */
  #blank = 0;

  /** @param {Sprite} sprite */
  constructor(sprite) {
    this.sprite = sprite;
    const { pixels } = sprite;
    const darkest = pixels.reduce((best, cover, at) => (at % 4 === 3 && cover > pixels[best] ? at : best), 3);
    [this.#blank] = new Uint32Array(Uint8Array.of(...pixels.subarray(darkest - 3, darkest), 0).buffer);
  }

  /** @param {number} width @param {number} height @param {number[]} marks The left, top and opacity of each. */
  show(width, height, marks) {
    if (width !== this.#image.width || height !== this.#image.height) this.#resize(width, height);
    else if (marks.length === this.#marks.length && marks.every((value, at) => value === this.#marks[at])) {
      return; // As on the scatter during a drag, where only the held point moves.
    }
    this.#marks = marks;
    const ink = this.#ink;
    // Unclamped, which is quicker. No sum below passes 255.
    const data = new Uint8Array(this.#image.data.buffer);
    new Uint32Array(data.buffer).fill(this.#blank);
    for (let at = 0; at < marks.length; at += 3) {
      const corner = 4 * (marks[at + 1] * width + marks[at]);
      const strength = Math.round(marks[at + 2] * 257);
      for (let pixel = 0; pixel < ink.length; pixel += 2) {
        const to = corner + ink[pixel];
        // "Source over", in whole numbers: 255 x 257 is all but 2 to the 16th.
        data[to] += ((255 - data[to]) * ink[pixel + 1] * strength + 32768) >> 16;
      }
    }
    contextOf(this.canvas).putImageData(this.#image, 0, 0);
  }

  /** @param {number} width @param {number} height */
  #resize(width, height) {
    this.#image = new ImageData(width, height);
    Object.assign(this.canvas, { width, height });
    const { pixels, image } = this.sprite;
    const ink = [];
    for (let pixel = 0; pixel < pixels.length / 4; pixel++) {
      const along = Math.floor(pixel / image.width) * width + (pixel % image.width);
      if (pixels[4 * pixel + 3]) ink.push(4 * along + 3, pixels[4 * pixel + 3]);
    }
    this.#ink = Int32Array.from(ink);
  }
}

const MOST_LAYERS = 8;
/** @type {WeakMap<object, Map<Sprite, Layer>>} */
const layers = new WeakMap();

/** The layer that a canvas keeps for a sprite. @param {object} canvas @param {Sprite} sprite */
export function layerFor(canvas, sprite) {
  const kept = layers.get(canvas) ?? new Map();
  layers.set(canvas, kept);
  if (!kept.has(sprite)) {
    if (kept.size >= MOST_LAYERS) kept.clear();
    kept.set(sprite, new Layer(sprite));
  }
  return /** @type {Layer} */ (kept.get(sprite));
}
