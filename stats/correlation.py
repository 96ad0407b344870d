"""How pairs of columns go together, each pair on the rows that it has in full."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from regression_explorer.stats.centring import Floats
from regression_explorer.stats.fit import Fit, fit_line
from regression_explorer.stats.views import Shortfall

FEWEST_TO_RANK = 3
"""Any two points have an r of ±1, which says nothing of a predictor's worth."""


@dataclass(frozen=True)
class Association:
    """A fit without its rows, small enough to keep one for each of 2,000 columns."""

    n: int
    r: float
    r2: float
    shortfall: Shortfall | None
    line_x: tuple[float, float]
    """The least and greatest x."""
    line_y: tuple[float, float]
    """The height of the least-squares line at each. NaN where there is no line."""

    @property
    def is_ranked(self) -> bool:
        return self.n >= FEWEST_TO_RANK and math.isfinite(self.r)


def complete(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """x and y without the rows in which either is NaN."""
    known = ~(np.isnan(x) | np.isnan(y))
    return (x, y) if known.all() else (x[known], y[known])


def associate(x: Floats, y: Floats) -> Association:
    """Of y with x, where NaN is a missing value."""
    return _association(fit_line(*complete(x, y)))


def associate_both_ways(x: Floats, y: Floats) -> tuple[Association, Association]:
    """Of y with x, and of x with y."""
    fit = fit_line(*complete(x, y))
    return _association(fit), _association(fit.swapped())


def _association(fit: Fit) -> Association:
    low, high = fit.x_range
    return Association(fit.n, fit.r, fit.r2, fit.shortfall, (low, high), (fit.at(low), fit.at(high)))


def by_strength(associations: Mapping[str, Association]) -> dict[str, Association]:
    """The largest |r| first, and last those that cannot be ranked. Equals keep their order."""
    return dict(sorted(associations.items(), key=lambda item: -abs(item[1].r) if item[1].is_ranked else 1))
