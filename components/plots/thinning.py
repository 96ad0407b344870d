"""Bounds the marks in a plot by the screen, not by n. Statistics never see this."""

from functools import lru_cache

import numpy as np

from regression_explorer.stats.centring import Floats, Indices, Span

DRAW_ALL = 1000
"""Up to this many rows, each has its own mark."""
_RUN = 16


@np.errstate(all="ignore")
def _bins(values: Floats, span: Span, count: int) -> Indices:
    """From 1 to `count` inside the span; 0 or `count + 1` outside it, or for NaN."""
    scaled = values - span[0]
    scaled *= count / (span[1] - span[0])
    scaled += 1
    # What no integer can hold becomes 0 or an extreme one. Under Pyodide, floats are slower to clip.
    bins = scaled.astype(np.intp)
    return bins.clip(0, count + 1, out=bins)


@lru_cache(maxsize=4)
def _shuffled(n: int) -> Indices:
    """The same for each frame, so that marks do not flicker; and in runs, which memory serves far faster."""
    starts = np.random.default_rng(0).permutation(np.arange(0, n, _RUN))
    order = (starts[:, None] + np.arange(_RUN)).ravel()
    return np.extract(order < n, order)


def thin(x: Floats, y: Floats, x_span: Span, y_span: Span, grid: tuple[int, int]) -> tuple[Indices, Floats]:
    """One row from each occupied cell of a grid, so no stray is lost; and an opacity that shows crowding."""
    across, up = grid
    cells = _bins(x, x_span, across)
    cells *= up + 2
    cells += _bins(y, y_span, up)
    counts = np.bincount(cells, minlength=(across + 2) * (up + 2))
    chosen = np.empty(counts.size, np.intp)
    # The last row written to a cell stands for it. In row order, one group of a sorted file would hide all.
    order = _shuffled(cells.size)
    chosen[cells[order]] = order
    inside = np.zeros((across + 2, up + 2), bool)
    inside[1:-1, 1:-1] = True
    occupied = np.flatnonzero(inside.ravel() & (counts > 0))
    crowding = np.log(counts[occupied]) / np.log(counts[occupied].max(initial=2))
    return chosen[occupied], np.round(0.5 + 0.5 * crowding, 2)
