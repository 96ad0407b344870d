"""The numbers behind the diagnostic plots: QQ points, a smoother and the largest values."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from regression_explorer.stats.centring import Floats
from regression_explorer.stats.distributions import normal_below, normal_density, normal_quantile

_GRID = np.linspace(0, 1, 60)
_BINS = 120
_NEIGHBOURS = 2 / 3
"""The share of the rows that each point of the smoother draws on."""
_STRIDE = 13
"""A prime, since a file's rows often repeat a pattern of some round length."""


@lru_cache(maxsize=4)
def normal_quantiles(n: int) -> Floats:
    """Where each of n sorted values falls in a standard normal, by R's ppoints. Kept through a drag."""
    offset = 3 / 8 if n <= 10 else 1 / 2
    quantiles = normal_quantile((np.arange(n, dtype=np.float64) + 1 - offset) / (n + 1 - 2 * offset))
    quantiles.setflags(write=False)
    return quantiles


def qq_quantiles(standardized: Floats, *, ties_in_order: bool = True) -> Floats:
    """Each row's normal quantile in a QQ plot, or NaN where it has no standardized residual.

    Ties take their row order, as in R. Letting those that agree to seven figures fall in any order gives the
    same picture, sooner.
    """
    unknown = np.isnan(standardized)
    known = len(standardized) - int(np.count_nonzero(unknown))
    order = np.argsort(standardized, kind="stable") if ties_in_order else _rough_order(standardized, unknown)
    quantiles = np.full(len(standardized), np.nan)
    quantiles[order[:known]] = normal_quantiles(known)
    return quantiles


def _rough_order(values: Floats, last: NDArray[np.bool_]) -> NDArray[np.intp]:
    """numpy sorts 16-bit keys by counting, which under Pyodide is eight times as fast as comparing floats."""
    rounded = values.astype(np.float32)
    rounded[last] = np.inf
    # A float's bits rise with its size, so a negative one's are turned over.
    bits = rounded.view(np.int32)
    bits ^= (bits >> 31) & 0x7FFFFFFF
    return np.lexsort((bits.astype(np.uint16), (bits >> 16).astype(np.int16)))


@np.errstate(all="ignore")
def qq_band(quantiles: Floats, n: int, level: float) -> tuple[Floats, Floats]:
    """A pointwise band about y = x, from the large-sample standard error of a normal order statistic."""
    z = normal_quantile(np.array((1 + level) / 2))
    margin = z * np.sqrt(normal_below(quantiles) * normal_below(-quantiles) / n) / normal_density(quantiles)
    return quantiles - margin, quantiles + margin


@np.errstate(all="ignore")
def smooth(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """A local-linear curve with tricube weights. Empty below six rows or three distinct places in x."""
    nothing = np.empty(0), np.empty(0)
    usable = np.isfinite(x) & np.isfinite(y)
    if not usable.all():
        x, y = x[usable], y[usable]
    if len(x) < 6:
        return nothing
    low = x.min()
    width = x.max() - low
    if not 0 < width < math.inf:
        return nothing
    places, heights, counts = _binned((x - low) / width, y)
    if len(places) < 3:
        return nothing

    offsets = places - _GRID[:, None]
    reach = np.abs(offsets) / _bandwidths(places, counts)[:, None]
    closeness = np.maximum(1 - reach * reach * reach, 0)
    weights = closeness * closeness * closeness * counts
    weights /= weights.sum(axis=1, keepdims=True)
    middle = (weights * offsets).sum(axis=1)
    offsets -= middle[:, None]
    moments = weights * offsets
    slopes = (moments * heights).sum(axis=1) / (moments * offsets).sum(axis=1)
    return low + width * _GRID, (weights * heights).sum(axis=1) - slopes * middle


def _binned(x: Floats, y: Floats) -> tuple[Floats, Floats, NDArray[np.intp]]:
    """The mean x, mean y and count of each occupied bin, for x from 0 to 1."""
    bins = (x * _BINS + 0.5).astype(np.intp)
    counts = np.bincount(bins)
    used = counts > 0
    counts = counts[used]
    return np.bincount(bins, x)[used] / counts, np.bincount(bins, y)[used] / counts, counts


def _bandwidths(places: Floats, counts: NDArray[np.intp]) -> Floats:
    """For each grid point, the distance that takes in its share of the rows and at least three bins."""
    running = counts.cumsum()
    ends = np.searchsorted(running, running - counts + _NEIGHBOURS * running[-1])
    ends = np.maximum(ends, np.arange(len(places)) + 2)
    whole = ends < len(places)
    radii = np.maximum(_GRID[:, None] - places[whole], places[ends[whole]] - _GRID[:, None])
    # A little wider, since the farthest bin would otherwise get no weight, and with ties it holds many rows.
    bandwidths: Floats = 1.05 * radii.min(axis=1)
    return bandwidths


def largest(values: Floats, k: int) -> NDArray[np.intp]:
    """Indices of the k largest values, largest first, NaN aside. Ties take their row order."""
    floor = -math.inf
    if len(values) > max(_STRIDE * k, 1_000):
        # The k largest of a sample set a floor that few rows reach, and only those need sorting.
        sample = values[::_STRIDE]
        if len(top := largest(sample, k)) == k > 0:
            floor = sample[top[-1]]
    rows = np.flatnonzero(values >= floor)
    return rows[np.argsort(-values[rows], kind="stable")[:k]]
