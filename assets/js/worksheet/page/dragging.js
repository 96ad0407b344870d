/** Moves a pin by dragging its number, with a mouse or a finger. */

import { inTurn } from "../../core/actions.js";
import { all, around } from "../../core/dom.js";

/** How near the window's edge the list starts to scroll, in CSS pixels. */
const EDGE = 90;
const SCROLL_STEP = 14;

/** @param {HTMLElement} list @param {(id: string, place: number) => void} move */
export function listenToDrags(list, move) {
  list.addEventListener("pointerdown", (event) => {
    const card = around(event, ".pin-grip")?.closest("li");
    if (!card || event.button) return;
    event.preventDefault();
    // Or Ctrl+Z would go to whichever field was last written in.
    all(":focus", list.parentElement ?? list)[0]?.blur();
    const over = new AbortController();
    const others = all(":scope > li:not(.withdrawn)", list).filter((other) => other !== card);
    // On a phone it is the window that scrolls.
    const scrollers = [list.closest("main"), window];
    const start = event.clientY - list.getBoundingClientRect().top;
    let [y, moved] = [event.clientY, false];
    const from = all(":scope > li", list).indexOf(card);
    /** Put the card under the pointer. It has passed another once its leading edge is past that one's middle. */
    const place = () => {
      card.style.translate = `0 ${y - list.getBoundingClientRect().top - start}px`;
      const { top, bottom } = card.getBoundingClientRect();
      return others.filter((other, index) => middleOf(other) < (index < from ? top : bottom)).length;
    };

    const follow = () => {
      if (over.signal.aborted) return;
      const by = moved ? SCROLL_STEP * (Number(y > innerHeight - EDGE) - Number(y < EDGE)) : 0;
      const { bottom } = list.getBoundingClientRect();
      // The card that is held would otherwise stretch the page without end.
      if (by < 0 || bottom > y) for (const scroller of scrollers) scroller?.scrollBy(0, by);
      const at = place();
      others.forEach((other, index) => {
        other.classList.toggle("drop-before", index === at);
        other.classList.toggle("drop-after", at === others.length && index === at - 1);
      });
      requestAnimationFrame(follow);
    };
    over.signal.onabort = () => {
      card.style.translate = "";
      for (const one of [card, ...others]) one.classList.remove("held", "drop-before", "drop-after");
    };
    const drop = () => {
      const to = place();
      over.abort();
      if (moved) inTurn(() => move(card.dataset.pin ?? "", to));
    };
    const options = { signal: over.signal };
    addEventListener("pointermove", ({ clientY }) => ([y, moved] = [clientY, true]), options);
    addEventListener("pointerup", drop, options);
    addEventListener("pointercancel", () => over.abort(), options);
    addEventListener("keydown", ({ key }) => key === "Escape" && over.abort(), options);
    card.classList.add("held");
    follow();
  });
}

/** @param {HTMLElement} element */
function middleOf(element) {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2;
}
