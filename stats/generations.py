"""Regression to the mean: two generations, and where the extremes of the first land in the second."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from regression_explorer.stats.centring import Floats, Values, z_scores
from regression_explorer.stats.fit import Fit
from regression_explorer.stats.simulation import correlated, normal_draws, with_exact_moments

FAMILIES = 500
MEAN_HEIGHT, SD_HEIGHT = 68.0, 2.5
DAUGHTER_FACTOR = 1.08
"""Galton's own, to put women's heights on the scale of men's."""


@dataclass(frozen=True, eq=False)
class Tenth:
    members: NDArray[np.bool_]
    mean_x: float
    mean_y: float


def families(seed: int, r: float) -> tuple[Floats, Floats]:
    """Parents' and children's heights in inches. The means, the SDs and r are exact in the sample."""
    parents, luck = with_exact_moments(normal_draws(seed, 2, FAMILIES))
    return MEAN_HEIGHT + SD_HEIGHT * parents, MEAN_HEIGHT + SD_HEIGHT * correlated(parents, luck, r)


def farthest_height(seed: int) -> float:
    """In inches from the mean: no one in these families lies beyond it, whatever r is."""
    parents, luck = with_exact_moments(normal_draws(seed, 2, FAMILIES))
    return SD_HEIGHT * float(np.hypot(parents, luck).max())


def as_extreme(fit: Fit, x: Values) -> Values:
    """The y that is as far from its mean as x is, on the side that the trend points to. The SDs are equal."""
    return fit.mean_y + (-1 if fit.r < 0 else 1) * (x - fit.mean_x)


def galton_scores(parents: Floats, children: Floats, daughters: NDArray[np.bool_]) -> tuple[Floats, Floats]:
    """A mid-parent height is an average of two, so it spreads less than a child's until both are scaled."""
    return z_scores(parents), z_scores(np.where(daughters, DAUGHTER_FACTOR * children, children))


def extreme_tenths(x: Floats, y: Floats) -> tuple[Tenth, Tenth] | None:
    """The rows with the lowest and the highest tenth of x, ties included. None where the two overlap."""
    size = len(x) // 10
    if not size:
        return None
    low, high = np.partition(x, [size - 1, -size])[[size - 1, -size]]
    if low == high:
        return None
    lowest, highest = (Tenth(m, float(x[m].mean()), float(y[m].mean())) for m in (x <= low, x >= high))
    return lowest, highest
