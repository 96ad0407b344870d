/** Shows the newest edits on the scatter before Python has answered, so a held point never trails the pointer. */

import { placedPoints } from "../../model/edits.js";
import { covers } from "../../model/filters.js";
import { mappingOf, toPlace } from "../../paint/scales.js";

/**
 * @param {Figure} figure @param {Pair} answered The pair that the figure shows. @param {Doc} doc The current one.
 * @returns {Figure}
 */
export function echo(figure, answered, { source, pair, model }) {
  const known = new Set(placedPoints(answered));
  const mapping = mappingOf(figure);
  const moved = placedPoints(pair)
    .filter((point) => !mapping.adjusted && !known.has(point))
    .map((point) => ({ ...point, x: toPlace(mapping.x, point.x), y: toPlace(mapping.y, point.y) }));
  const still = new Set(placedPoints(pair).map(({ row }) => row));
  const takenBack = [...known].map(({ row }) => row).filter((row) => row > source.rows && !still.has(row));
  const deleted = [...pair.deleted.slice(answered.deleted.length), ...takenBack];
  if (!moved.length && !deleted.length) return figure;

  const unseen = new Set(moved);
  const changed = [...moved.map(({ row }) => row), ...deleted];
  const data = figure.data.map((trace) => {
    if (!trace.customdata) return trace;
    if (trace.uid !== "placed" && !changed.some((row) => trace.customdata?.includes(row))) return trace;
    const copy = { ...trace, x: [...trace.x], y: [...trace.y], customdata: [...trace.customdata] };
    for (const point of moved) {
      const index = copy.customdata.indexOf(point.row);
      if (index < 0) continue;
      // Within its level, a point keeps its jitter.
      if (mapping.x.on !== "levels" || Math.round(copy.x[index]) !== point.x) copy.x[index] = point.x;
      copy.y[index] = point.y;
      unseen.delete(point);
    }
    for (const index of deleted.map((row) => copy.customdata.indexOf(row))) {
      if (index >= 0) copy.x[index] = NaN;
    }
    return copy;
  });

  // Python always sends this trace, even when empty, as the style for new points.
  const placed = data.find(({ uid }) => uid === "placed");
  for (const { row, x, y } of [...unseen].filter((point) => covers(model.where, point.where))) {
    if (row === pair.outlier?.row) continue;
    placed?.x.push(x);
    placed?.y.push(y);
    placed?.customdata?.push(row);
  }
  return { ...figure, data };
}
