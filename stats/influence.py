"""How hard a point, present or imagined, pulls on the line."""

import math

import numpy as np
from numpy.typing import ArrayLike

from regression_explorer.stats.centring import Floats, Indices, Span
from regression_explorer.stats.views import Views


def cook_cutoff(n: int) -> float:
    return 4 / n if n else math.nan


def high_leverage(fit: Views) -> float:
    """The usual line to draw: twice the mean leverage."""
    return 2 * fit.by_model.n_terms / fit.by_model.n


def flagged(fit: Views) -> Indices:
    """Indices of the rows whose Cook's distance is above 4/n, largest first."""
    distances = fit.by_row.cooks_d
    rows = np.flatnonzero(distances > cook_cutoff(fit.by_model.n))
    return rows[np.argsort(-distances[rows], kind="stable")]


def slope_without(fit: Views, row: int) -> float:
    """x's coefficient, were the row at this place left out."""
    return fit.by_term.x.estimate - float(fit.by_row.slope_change[row])


@np.errstate(all="ignore")
def cook_contour(distance: float, leverage: Floats, n_terms: int) -> Floats:
    """The size of standardized residual that gives this Cook's distance at each leverage."""
    return np.sqrt(n_terms * distance * (1 - leverage) / leverage)


@np.errstate(all="ignore")
def slope_shift(fit: Views, x: ArrayLike, y: ArrayLike) -> Floats:
    """The change in the slope if one new point were added at (x, y). The two broadcast."""
    xs = np.asarray(x, dtype=np.float64)
    return (np.asarray(y, dtype=np.float64) - fit.at(xs)) * fit.pull(xs)


def pivot(fit: Views, span: Span) -> float:
    """The x at which a new point cannot tilt the line, or else the end of `span` that is nearer to it.

    It is the mean of x, unless the held columns stand away from their own means.
    """
    if fit.by_model.n_terms == 2:
        return fit.by_model.mean_x
    for _ in range(4):
        xs = np.linspace(*span, 33)
        after = min(max(int(np.count_nonzero(fit.pull(xs) < 0)), 1), len(xs) - 1)
        span = float(xs[after - 1]), float(xs[after])
    return span[0]


@np.errstate(all="ignore")
def height_for_shift(fit: Views, x: Floats, shift: float) -> Floats:
    """The y at which one new point would change the slope by `shift`. Infinite at the `pivot`."""
    return fit.at(x) + shift / fit.pull(x) if shift else fit.at(x)
