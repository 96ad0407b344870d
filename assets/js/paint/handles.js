/** A marker with `meta.handle` can be dragged, and writes its value, or its level's name, to the settings that it names. */

import { set } from "../model/store.js";
import { follow, isHolding, isMainPress } from "./drag.js";
import { pick, reachOf } from "./pick.js";
import { mappingOf, valuesAt } from "./scales.js";

/** @param {import("./plot.js").Plot} plot */
export function listenToHandles(plot) {
  const { element, signal } = plot;
  /** @param {PointerEvent} event */
  const under = (event) => {
    const handles = plot.traces.filter((trace) => trace.meta?.handle);
    return plot.area && pick(handles, plot.area, plot.pixel(event), reachOf(event));
  };

  element.addEventListener(
    "pointermove",
    (event) => isHolding() || element.classList.toggle("on-handle", !!under(event)),
    { signal },
  );
  element.addEventListener(
    "pointerdown",
    (event) => {
      const hit = isMainPress(event) && !isHolding() && under(event);
      if (!hit) return;
      const { x, y } = hit.trace.meta?.handle ?? {};
      follow(plot, event, {
        grip: hit.at,
        move(pixel) {
          if (!plot.area) return;
          const mapping = mappingOf(plot.figure);
          const data = valuesAt(mapping, plot.area, plot.area.clamp(pixel));
          if (x) set(x, mapping.x.levels[mapping.x.stored.indexOf(data.x)] ?? data.x);
          if (y) set(y, data.y);
        },
      });
    },
    { signal },
  );
}
