/** Follows one pointer from press to release, whether mouse, finger or pen. */

import { isExpecting } from "../core/busy.js";
import { onMac } from "../core/keyboard.js";
import { pace } from "./pace.js";

/** @import { Plot } from "./plot.js" */

/** A hand shakes: less movement than this, in CSS pixels, is still a click. */
const SLOP = { touch: 8, other: 3 };

let holding = false;
/** Whether something is held, so that axes must keep still and the page must not scroll. */
export const isHolding = () => holding;

/**
 * Whether a press may take hold of something. On a Mac, Ctrl-click comes as the main button too, but opens
 * the context menu, which then swallows the release.
 * @param {MouseEvent} event
 */
export const isMainPress = (event) => event.button === 0 && !(event.ctrlKey && onMac());

/**
 * WebKit says that the mouse has left whatever captured it, at each release, though it is still there.
 * @param {PointerEvent} event
 */
export function dropFalseLeave(event) {
  const under = document.elementFromPoint(event.clientX, event.clientY);
  const stays = /** @type {Element} */ (event.target).contains(under);
  if (stays && event.pointerType === "mouse") event.stopImmediatePropagation();
}

/**
 * @param {Plot} plot @param {PointerEvent} press
 * @param {object} handlers
 * @param {(pixel: XY) => void} [handlers.move] Without it nothing is held, and a finger scrolls the page.
 * @param {(dragged: boolean) => void} [handlers.release] Not called if the browser takes the gesture over.
 * @param {() => void} [handlers.cancel] With it, Escape ends the gesture, and this is called in place of `release`.
 * @param {XY} [handlers.grip] The centre of the held mark, which keeps its distance from the pointer.
 */
export function follow(plot, press, { move, release, cancel, grip }) {
  const start = plot.pixel(press);
  const offset = grip ? { x: grip.x - start.x, y: grip.y - start.y } : { x: 0, y: 0 };
  const slop = press.pointerType === "touch" ? SLOP.touch : SLOP.other;
  const ended = new AbortController();
  let dragged = false;

  /** @param {string} type @param {(event: PointerEvent) => void} listener */
  const on = (type, listener) =>
    plot.element.addEventListener(
      type,
      (event) => event instanceof PointerEvent && event.pointerId === press.pointerId && listener(event),
      { signal: ended.signal },
    );
  const end = () => {
    if (ended.signal.aborted) return;
    ended.abort();
    holding = false;
    pace.release();
    plot.element.classList.remove("holding");
    dispatchEvent(new Event("dragend"));
  };

  holding = Boolean(move);
  plot.element.classList.toggle("holding", holding);
  plot.element.setPointerCapture(press.pointerId);
  plot.signal.addEventListener("abort", end, { signal: ended.signal });
  let last = start;
  /** @param {PointerEvent} event */
  const moved = (event) => {
    const { x, y } = plot.pixel(event);
    if (x === last.x && y === last.y) return;
    last = { x, y };
    dragged ||= Math.hypot(x - start.x, y - start.y) > slop;
    if (dragged) move?.({ x: x + offset.x, y: y + offset.y });
  };
  // A pointermove is held back until the next frame begins, too late for Python's answer to be in that frame.
  // But a mouse may report a thousand times a second, and only one question is asked at a time.
  on("pointerrawupdate", (event) => isExpecting() || moved(event));
  on("pointermove", moved);
  on("pointerup", () => {
    end();
    release?.(dragged);
  });
  on("lostpointercapture", end);
  /** @param {KeyboardEvent} event */
  const escape = ({ key }) => {
    if (key !== "Escape" || !cancel) return;
    end();
    cancel();
  };
  addEventListener("keydown", escape, { signal: ended.signal });
}
