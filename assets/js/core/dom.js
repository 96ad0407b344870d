/** Shorthands for the DOM. */

/** @param {string} selector @param {ParentNode} [root] @returns {HTMLElement[]} */
export const all = (selector, root = document) =>
  Array.from(/** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector)));

/** The element around an event's target that matches. @param {Event} event @param {string} selector */
export const around = (event, selector) =>
  event.target instanceof Element ? /** @type {HTMLElement | null} */ (event.target.closest(selector)) : null;

/**
 * Strings among the children become text nodes, so they are never read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} [properties] @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * A button that runs an action with `value`.
 * @param {string} action @param {unknown} value @param {Partial<HTMLButtonElement>} look @param {(Node | string)[]} children
 */
export function actionButton(action, value, look, ...children) {
  const button = make("button", { ...look, value: JSON.stringify(value) }, ...children);
  button.dataset.action = action;
  return button;
}

/** Whether a key press belongs to a field that the user is typing in. @param {Event} event */
export const isTyping = (event) =>
  Boolean(around(event, "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])"));

const ROOT = new URL("../../../", import.meta.url).pathname;

/** An address inside the app, which may be served under a sub-path. @param {string} path Already escaped. */
export const address = (path) => ROOT + path;

/** The page in view, by its address without a slash at either end. */
export const currentPage = () =>
  location.pathname.slice(address("").length).match(/^[a-z0-9-]+(\/[a-z0-9-]+)?/)?.[0] ?? "";

/** Whether the address asks for the view alone, as for a frame in another page. See shell/embed.js. */
export const isEmbedded = () => new URLSearchParams(location.search).has("embed");

/** dcc.Location, and so the page, follows this event. */
export const addressChanged = () => dispatchEvent(new PopStateEvent("popstate"));

/** Go to another page without a reload. @param {string} path Without a leading slash. */
export function go(path) {
  // An embedded view is known by its address, and must still be itself after a reload.
  history.pushState({}, "", address(path) + (isEmbedded() ? location.search + location.hash : ""));
  addressChanged();
  scrollTo(0, 0);
}
