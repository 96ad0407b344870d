"""Where a histogram's bars go, and how many values each holds."""

import math

import numpy as np
from numpy.typing import NDArray

from regression_explorer.stats.centring import Floats, Indices
from regression_explorer.stats.distributions import normal_density


def bar_counts(values: Floats, edges: Floats) -> Indices:
    """NaN, and any value beyond the edges, is not counted."""
    # There are few edges. np.histogram would sort the values, which under Pyodide takes ten times as long.
    below = [np.count_nonzero(values < edge) for edge in edges[:-1].tolist()]
    return np.subtract([*below[1:], np.count_nonzero(values <= edges[-1])], below, dtype=np.intp)


def histogram(values: Floats, most_bins: int = 30) -> tuple[Floats, NDArray[np.intp]]:
    """Round edges and the counts between them, NaN aside. A few whole numbers get a bar centred on each."""
    values = values[np.isfinite(values)]
    if len(values) == 0:
        return np.array([0.0, 1.0]), np.zeros(1, dtype=np.intp)
    low, high = float(values.min()), float(values.max())
    size = max(-low, high)
    wanted = min(most_bins, max(6, round(3 * len(values) ** (1 / 3))))
    if high - low < min(most_bins, max(wanted, 12)) and size < 1e15 and (values == np.rint(values)).all():
        edges = np.arange(low - 0.5, high + 1)
    elif high - low <= max(1e-14 * size, 1e-300):
        half = max(size / 10, 1e-300)
        edges = np.array([low - half, high + half])
    else:
        edges = _round_edges(low, high, wanted)
    return edges, bar_counts(values, edges)


def _round_edges(low: float, high: float, most_bins: int) -> Floats:
    """Multiples of 1, 2 or 5 times a power of ten that cover low to high."""
    power = math.floor(math.log10(high / 2 - low / 2) + math.log10(2 / most_bins))
    for step in (1, 2, 5, 10, 20, 50):
        first, last = math.floor(low / 10.0**power / step), math.floor(high / 10.0**power / step) + 1
        if last - first <= most_bins:
            # Read from text, 0.3 is the same float as the 0.3 in the data. 3 × 0.1 is not.
            edges = np.array([float(f"{k * step}e{power}") for k in range(first, last + 1)])
            edges[0], edges[-1] = min(edges[0], low), max(edges[-1], high)
            return edges
    return np.array([low, high])


def snug_edges(values: Floats) -> Floats:
    """Edges that end where the values do, for bars that share a scatter's axis. The values must differ."""
    present = values[~np.isnan(values)]
    low, high = float(present.min()), float(present.max())
    bars = int(np.clip(round(1.3 * present.size**0.5), 4, 24))
    if max(-low, high) > 1e15 or (present != np.round(present)).any():
        return 2 * np.linspace(low / 2, high / 2, bars + 1)  # The whole range may overflow.
    # Unless each bar takes the same count of whole numbers, the histogram shows a comb that is not there.
    width = -((low - high - 1) // bars)
    return np.arange((high - low) // width + 2) * width + (low - 0.5)


def bars_about(values: Floats, centre: float, width: float) -> tuple[Floats, Indices]:
    """The middle and count of each occupied bar, where one bar of this width is centred on `centre`."""
    steps, counts = np.unique(np.round((values - centre) / width), return_counts=True)
    return centre + steps * width, counts


def normal_counts(z: Floats, n: int, width: float) -> Floats:
    """The normal curve at each z, on the scale of n values in bars that are `width` SDs wide."""
    return n * width * normal_density(z)
