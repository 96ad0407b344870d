"""Seeded samples, and the line through each. A sample is a row of an array, so a thousand cost one pass."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from regression_explorer.stats.centring import Floats, Span, centre, z_scores
from regression_explorer.stats.distributions import t_interval
from regression_explorer.stats.fit import Fit
from regression_explorer.stats.robust import row_errors
from regression_explorer.stats.views import Errors

FEWEST_FOR_MIDDLE = 40
"""With fewer slopes than this, there is not one to cut from each end for the middle 95%."""
WIDEST_FAN = 4
"""The log of how many times noisier a full fan is at the highest x than at the lowest."""


@dataclass(frozen=True, eq=False)
class Samples:
    """Many samples of one size, with the least-squares line of each. A sample with one x has NaN for it."""

    x: Floats
    y: Floats
    mean_x: Floats
    mean_y: Floats
    slopes: Floats
    slope_ses: Floats

    def __len__(self) -> int:
        return len(self.slopes)

    def at(self, x: Floats) -> Floats:
        """Each line's heights, as a row."""
        return self.mean_y[:, None] + self.slopes[:, None] * (x - self.mean_x[:, None])

    def intervals(self, level: float) -> tuple[Floats, Floats]:
        return t_interval(self.slopes, self.slope_ses, self.y.shape[1] - 2, level)

    def covers(self, slope: float, level: float) -> NDArray[np.bool_]:
        """Whether each sample's interval holds this slope."""
        low, high = self.intervals(level)
        return (low <= slope) & (slope <= high)

    def coverage(self, slope: float, level: float) -> float:
        return float(self.covers(slope, level).mean())

    @property
    def slope_sd(self) -> float:
        return centre(self.slopes).sd

    def robust(self, errors: Errors) -> "Samples":
        """The same lines, with HC1 or HC3 standard errors. The samples share their x."""
        across = self.x[0] - self.mean_x[0]
        n, sxx = len(across), across @ across
        # Here a sample is a column, so that each row is one of its rows.
        residuals = self.y.T - self.mean_y - across[:, None] * self.slopes
        slack = 1 - 1 / n - across * across / sxx
        sizes = row_errors(errors, residuals, n - 2, lambda: residuals / slack[:, None])
        return replace(self, slope_ses=np.sqrt(np.einsum("i,ij,ij->j", across * across, sizes, sizes)) / sxx)


@np.errstate(all="ignore")
def fit_samples(x: Floats, y: Floats) -> Samples:
    """`y` has a row for each sample. `x` has too, or is one row that they share."""
    xs = np.atleast_2d(x)
    mean_x, mean_y = xs.mean(axis=1), y.mean(axis=1)
    across, up = xs - mean_x[:, None], y - mean_y[:, None]
    # The mean of equal values can be a rounding error away from them, which would pass for spread.
    sxx = np.where(np.ptp(xs, axis=1) > 0, _row_sums(across, across), np.nan)
    sxy = _row_sums(across, up)
    slopes = sxy / sxx
    ss_residual = np.maximum(_row_sums(up, up) - slopes * sxy, 0)
    slope_ses = np.sqrt(ss_residual / (y.shape[1] - 2) / sxx)
    return Samples(
        np.broadcast_to(xs, y.shape), y, np.broadcast_to(mean_x, slopes.shape), mean_y, slopes, slope_ses
    )


def _row_sums(first: Floats, second: Floats) -> Floats:
    sums: Floats = np.einsum("...i,...i->...", first, second)
    return sums


@lru_cache(maxsize=8)
def normal_draws(seed: int, rows: int, columns: int) -> Floats:
    """Remembered, since a moving slider asks for the same draws on every frame."""
    draws = np.random.default_rng(seed).standard_normal((rows, columns))
    draws.setflags(write=False)
    return draws


def with_exact_moments(draws: Floats) -> list[Floats]:
    """The rows, changed as little as gives each a mean of 0, an SD of 1 and no correlation with the rest."""
    rows: list[Floats] = []
    for draw in draws:
        row = draw - draw.mean()
        for earlier in rows:
            row -= earlier * (row @ earlier) / (earlier @ earlier)
        rows.append(z_scores(row))
    return rows


def correlated(first: Floats, other: Floats, r: float) -> Floats:
    """Has correlation r with `first`, and an SD of 1, given two rows from `with_exact_moments`."""
    return r * first + math.sqrt(1 - r * r) * other


@dataclass(frozen=True)
class Population:
    """A true line with normal noise, sampled at evenly spaced x."""

    centre: tuple[float, float]
    """The mean of x, and the true line's height there."""
    slope: float
    noise: float
    """Its SD. Under a fan, the root of its mean variance."""
    spread: float
    """The SD of x."""
    fan: float = 0
    """From 0, for the same noise at every x, to 1."""

    def at(self, x: Floats) -> Floats:
        return self.centre[1] + self.slope * (x - self.centre[0])

    def x(self, n: int) -> Floats:
        return self.centre[0] + self.spread * z_scores(np.linspace(-1, 1, n))

    def noise_sds(self, n: int) -> Floats:
        """At each x."""
        growth = np.exp(np.linspace(0, WIDEST_FAN * self.fan, n))
        return self.noise * growth / math.sqrt(growth @ growth / n)

    def slope_sd(self, n: int) -> float:
        across = self.x(n) - self.centre[0]
        return float(np.linalg.norm(across * self.noise_sds(n)) / (across @ across))

    def sampled(self, draws: Floats) -> Samples:
        """A sample for each row of standard normal draws."""
        n = draws.shape[1]
        x = self.x(n)
        return fit_samples(x, self.at(x) + self.noise_sds(n) * draws)


def chance_margin(share: float, count: int) -> float:
    """How far luck seldom takes a share that is counted over so many draws: 2.5 standard errors."""
    return 2.5 * math.sqrt(share * (1 - share) / count)


def shuffled(fit: Fit, seed: int, count: int) -> Samples:
    """The rows with y dealt out afresh, which breaks any link with x."""
    return fit_samples(fit.x, np.random.default_rng(seed).permuted(np.tile(fit.y, (count, 1)), axis=1))


def shuffled_slope_sd(fit: Fit) -> float:
    """Exact, over every possible shuffle."""
    return fit.sd_y / fit.root_sxx


def as_steep(fit: Fit, slopes: Floats) -> int:
    """How many slopes are as far from 0 as the data's. A tie counts, whichever way it was rounded."""
    return int(np.count_nonzero(np.abs(slopes) >= abs(fit.slope) - 1e-9 * shuffled_slope_sd(fit)))


def shuffle_p(fit: Fit, slopes: Floats) -> float:
    """The data's own order counts as one of the shuffles, so p is never 0."""
    return (as_steep(fit, slopes) + 1) / (len(slopes) + 1)


def resampled(fit: Fit, seed: int, count: int) -> Samples:
    """Whole rows, drawn with replacement."""
    rows = np.random.default_rng(seed).integers(fit.n, size=(count, fit.n))
    return fit_samples(fit.x[rows], fit.y[rows])


def middle_of(slopes: Floats, level: float) -> Span:
    """The stretch that holds this share of the slopes, with as many below it as above."""
    if len(slopes) < FEWEST_FOR_MIDDLE:
        return math.nan, math.nan
    low, high = np.quantile(slopes, [(1 - level) / 2, (1 + level) / 2])
    return float(low), float(high)
