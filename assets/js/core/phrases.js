/** Counts, sizes and lists in words, for the few messages that the browser writes itself. */

/** @param {number} n @param {string} noun */
export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

/** Rounded up, so that a size past a limit never reads as that limit. @param {number} bytes */
export const megabytes = (bytes) => `${Math.ceil(bytes / 2 ** 20)} MB`;

/** Such as "a, b and c". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
