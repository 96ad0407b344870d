/** Many copies of one sprite, blended pixel by pixel. By the thousand, that beats a drawImage call for each. */

/** @typedef {{canvas: OffscreenCanvas, pixels: Uint8ClampedArray}} Sprite A square image. */

/** @param {OffscreenCanvas} canvas */
export const contextOf = (canvas) =>
  /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

export class Layer {
  canvas = new OffscreenCanvas(1, 1);
  #image = new ImageData(1, 1);
  /** @type {number[]} */
  #marks = [];

  /** @param {Sprite} sprite */
  constructor(sprite) {
    this.sprite = sprite;
  }

  /** @param {number} width @param {number} height @param {number[]} marks The left, top and opacity of each. */
  show(width, height, marks) {
    if (width !== this.#image.width || height !== this.#image.height) {
      this.#image = new ImageData(width, height);
      Object.assign(this.canvas, { width, height });
    } else if (marks.length === this.#marks.length && marks.every((value, at) => value === this.#marks[at])) {
      return; // As on the scatter during a drag, where only the held point moves.
    }
    this.#marks = marks;
    this.#image.data.fill(0);
    for (let at = 0; at < marks.length; at += 3) this.#stamp(marks[at], marks[at + 1], marks[at + 2]);
    contextOf(this.canvas).putImageData(this.#image, 0, 0);
  }

  /** "Source over", with colours not premultiplied. @param {number} left @param {number} top @param {number} opacity */
  #stamp(left, top, opacity) {
    const { data, width } = this.#image;
    const { pixels, canvas } = this.sprite;
    const side = canvas.width;
    for (let row = 0, from = 0; row < side; row++) {
      for (let to = 4 * ((top + row) * width + left), end = to + 4 * side; to < end; to += 4, from += 4) {
        if (!pixels[from + 3]) continue;
        const over = pixels[from + 3] * opacity;
        const alpha = over + data[to + 3] * (1 - over / 255);
        const share = over / alpha;
        data[to] += (pixels[from] - data[to]) * share;
        data[to + 1] += (pixels[from + 1] - data[to + 1]) * share;
        data[to + 2] += (pixels[from + 2] - data[to + 2]) * share;
        data[to + 3] = alpha;
      }
    }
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
