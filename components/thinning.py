"""Bounds the marks in a plot by the screen, not by n. Statistics never see this."""

import numpy as np
from numpy.typing import NDArray

from regression_explorer.stats.fit import Floats
from regression_explorer.stats.outlier import Span

Indices = NDArray[np.intp]

DRAW_ALL = 1000
"""Up to this many rows, each has its own mark."""


def _bins(values: Floats, span: Span, count: int) -> Indices:
    """From 1 to `count` inside the span; 0 or `count + 1` outside it, or for NaN."""
    scaled = (values - span[0]) * (count / (span[1] - span[0]))
    scaled += 1
    np.fmin(np.fmax(scaled, 0, out=scaled), count + 1, out=scaled)
    return scaled.astype(np.intp)


def thin(x: Floats, y: Floats, x_span: Span, y_span: Span, grid: tuple[int, int]) -> tuple[Indices, Floats]:
    """One row from each occupied cell of a grid, so no stray is lost; and an opacity that shows crowding."""
    across, up = grid
    cells = _bins(x, x_span, across)
    cells *= up + 2
    cells += _bins(y, y_span, up)
    counts = np.bincount(cells, minlength=(across + 2) * (up + 2))
    chosen = np.empty(counts.size, np.intp)
    chosen[cells] = np.arange(cells.size)
    inside = np.zeros((across + 2, up + 2), bool)
    inside[1:-1, 1:-1] = True
    occupied = np.flatnonzero(inside.ravel() & (counts > 0))
    crowding = np.log(counts[occupied]) / np.log(counts[occupied].max(initial=2))
    return chosen[occupied], np.round(0.5 + 0.5 * crowding, 2)
