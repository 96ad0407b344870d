/** Figures name their colours as CSS variables, so a theme is defined once, in the style sheet. */

export class Theme {
  /** @type {Map<string, string>} */
  #values = new Map();

  /** @param {Element} element Whose styles apply. */
  constructor(element) {
    this.style = getComputedStyle(element);
    this.font = this.style.fontFamily;
    /** How much larger than usual marks and type are, as when presenting. */
    this.scale = Number(this.style.getPropertyValue("--plot-scale")) || 1;
    /** No type is smaller than this many pixels. */
    this.leastType = parseFloat(this.style.getPropertyValue("--least-type")) || 0;
    /** Whether labels are out of date, and so struck through like the page's own numbers. */
    this.stale = Boolean(element.closest(".stale"));
  }

  /** @param {string} colour Such as "var(--point)". */
  colour(colour) {
    if (!colour.startsWith("var(")) return colour;
    if (!this.#values.has(colour)) this.#values.set(colour, this.style.getPropertyValue(colour.slice(4, -1)));
    return this.#values.get(colour) ?? colour;
  }

  /** How many pixels high type of this size is drawn. @param {number} size */
  type(size) {
    return Math.max(size * this.scale, this.leastType);
  }

  /** A copy of a layout or of traces that Plotly can draw. @template T @param {T} spec @returns {T} */
  resolve(spec) {
    return JSON.parse(JSON.stringify(spec), (key, value) => {
      if (key.endsWith("color")) return this.colour(value);
      if (key.endsWith("font") && value.size) return { ...value, size: this.type(value.size / this.scale) };
      if (key === "family") return this.font;
      const scaled = ["size", "width", "l", "r", "t", "b"].includes(key) && typeof value === "number";
      return scaled ? value * this.scale : value;
    });
  }
}

/** Tell every plot that the colours or sizes in the style sheet have changed. */
export const themeChanged = () => dispatchEvent(new Event("themechange"));
