"""What is painted in the panels: every row, the brushed rows, or the row under the pointer."""

import numpy as np

from regression_explorer.components.plots.marks import Trace, boxes, dots, group_style, line
from regression_explorer.components.plots.thinning import DRAW_ALL, thin
from regression_explorer.pages.matrix.selection import Measure, Selection
from regression_explorer.stats.centring import Indices
from regression_explorer.stats.groups import codes_in
from regression_explorer.stats.histogram import bar_counts

Layer = dict[str, list[Trace]]
"""Traces by panel. On the diagonal, y runs from 0 to 1 at the top of the tallest bar."""
Groups = list[tuple[Indices | slice, str, str]]

WHOLE_GRID = (320, 200)
"""Cells for thinning, shared out among the panels, so a frame is no larger for having more of them."""
MOST_OUTLINED = 120


def rows_layer(selection: Selection, marked: Indices | None = None) -> Layer:
    """Every row, or only those at the places `marked`, which then stand out."""
    which: Indices | slice = slice(None) if marked is None else marked
    n = len(selection.rows[which])
    codes = None if selection.codes is None else selection.codes[which]
    values = {measure: measure.values[which] for measure in selection.measures}
    side = len(selection.measures)
    size = _dot_size(selection) + (0 if marked is None else 0.75)
    outline = 0.75 if len(selection.rows) <= MOST_OUTLINED and size > 4 else 0
    groups = _groups(codes)

    layer: Layer = {}
    for key, x, y in selection.pairs():
        if x is y:
            layer[key] = _histogram(x, values[x], groups, "bar" if marked is None else "accent")
            continue
        if n > DRAW_ALL:
            grid = (WHOLE_GRID[0] // side, WHOLE_GRID[1] // side)
            drawn, opacity = thin(values[x], values[y], x.span, y.span, grid)
        else:
            drawn, opacity = np.flatnonzero(~(np.isnan(values[x]) | np.isnan(values[y]))), None
        layer[key] = []
        for part, paint, symbol in _groups(None if codes is None else codes[drawn]):
            at = drawn[part]
            layer[key].append(
                dots(
                    values[x][at],
                    values[y][at],
                    paint or ("point" if marked is None else "accent"),
                    size if symbol == "circle" else 1.3 * size,
                    symbol=symbol,
                    opacity=(0.85 if n <= MOST_OUTLINED else 0.65) if opacity is None else opacity[part],
                    outline=outline,
                )
            )
    return layer


def row_layer(selection: Selection, place: int) -> Layer:
    """One row: a ring in each panel that has it, and a rule in each histogram."""
    size = _dot_size(selection)
    layer: Layer = {}
    for key, across, up in selection.pairs():
        x, y = across.values[place], up.values[place]
        if np.isnan(x) or np.isnan(y):
            continue
        ring = dots(x, y, "ink", size + 8, symbol="circle-open", outline=1.75)
        centre = dots(x, y, "ink", size, outline=0)
        layer[key] = [line([x, x], [0, 1], "ink", 2)] if across is up else [ring, centre]
    return layer


def _dot_size(selection: Selection) -> float:
    crowded = np.interp(len(selection.rows), [50, 300, DRAW_ALL], [1, 0.72, 0.55])
    roomy = np.interp(len(selection.measures), [2, 5, 10], [9, 6, 4])
    # Thinned marks must be as wide as their cells, or a solid cloud would look speckled.
    return max(float(crowded * roomy), 3.5 if len(selection.rows) > DRAW_ALL else 2.5)


def _groups(codes: Indices | None) -> Groups:
    """Each group's places, colour and symbol. With no category there is one, which has no colour."""
    if codes is None:
        return [(slice(None), "", "circle")]
    return [(np.flatnonzero(codes == code), *group_style(code)) for code in codes_in(codes)]


def _histogram(measure: Measure, values: np.ndarray, groups: Groups, plain: str) -> list[Trace]:
    """Stacked by group, and on the scale of the whole column's, so that brushed rows show as a part of it."""
    edges = measure.edges
    counts = np.array([bar_counts(values[part], edges) for part, _, _ in groups])
    whole = counts.sum(axis=0) if len(values) == len(measure.values) else bar_counts(measure.values, edges)
    tallest = max(whole.max(), 1)
    gap = 0.04 * np.diff(edges)
    left, right = edges[:-1] + gap, edges[1:] - gap
    traces, bottom = [], np.zeros(len(gap))
    for (_, paint, _), heights in zip(groups, counts / tallest, strict=True):
        top = bottom + heights
        some = top > bottom
        bars = boxes(left[some], right[some], bottom[some], top[some], paint or plain)
        traces.append(bars | {"opacity": 0.75 if paint else 1})
        bottom = top
    return traces
