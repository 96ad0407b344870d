"""The least-squares line through some points, and what it says about each of them."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from regression_explorer.stats.centring import (
    CANCELLED,
    EPSILON,
    Centred,
    Floats,
    Indices,
    Span,
    Values,
    centre,
    dot,
    ratio,
)
from regression_explorer.stats.robust import row_errors
from regression_explorer.stats.summaries import Summaries
from regression_explorer.stats.views import ByModel, ByRow, Errors, Others, Prediction, Shortfall, prediction


@dataclass(frozen=True, eq=False)
class Fit(Summaries):
    """A line with its rows. An undefined number is NaN, and `shortfall` says why."""

    x: Floats
    y: Floats
    residuals: Floats
    shortfall: Shortfall | None
    _centred_x: Centred
    _centred_y: Centred
    errors: Errors
    """Of the views. `slope_se` and `intercept_se` are always the classical ones."""

    refusal = ""

    @property
    def by_row(self) -> ByRow:
        return self

    @property
    def by_model(self) -> ByModel:
        return self

    @property
    def x_range(self) -> Span:
        return self._centred_x.low, self._centred_x.high

    @property
    def y_range(self) -> Span:
        return self._centred_y.low, self._centred_y.high

    def from_mean(self, x: Values) -> Values:
        """x − x̄, to full precision."""
        return (x - self.mean_x) - self._centred_x.remainder

    @np.errstate(all="ignore")
    def at(self, x: Values) -> Values:
        """The line's height."""
        if isinstance(x, np.ndarray):
            return self.mean_y + (self._centred_y.remainder + self.slope * self.from_mean(x))
        return _height(self._centred_y, self.slope * self.from_mean(float(x)))

    @np.errstate(all="ignore")
    def predict(self, x: Values, level: float) -> Prediction[Values]:
        classical = np.hypot(ratio(self.residual_se, math.sqrt(self.n)), self.slope_se * self.from_mean(x))
        return prediction(
            self.at(x), self._robust_se(x) if self._is_robust else classical, classical, self, level
        )

    def given(self, others: Others) -> "Fit":
        return self

    @np.errstate(all="ignore")
    def pull(self, x: Floats) -> Floats:
        if not self.has_line:
            return np.full(np.shape(x), np.nan)
        distance = self.from_mean(x) / self.root_sxx
        return distance / (1 + 1 / self.n + distance * distance) / self.root_sxx

    @property
    def _is_robust(self) -> bool:
        return self.errors != "classical" and self.has_spread

    @property
    def _term_errors(self) -> tuple[float, float]:
        if not self._is_robust:
            return super()._term_errors
        return float(self._robust_se(0.0)), self.slope_se * math.sqrt(self._sandwich[2])

    @cached_property
    def _sandwich(self) -> tuple[float, float, float]:
        """The robust covariance of the height at x̄ and the slope, each in its classical standard errors."""
        sizes = row_errors(self.errors, self.residuals, self.df, lambda: self._left_out[1]) / self.residual_se
        level = sizes / math.sqrt(self.n)
        tilt = sizes * (self._centred_x.deviations / math.sqrt(self._centred_x.sum_of_squares))
        return dot(level, level), dot(level, tilt), dot(tilt, tilt)

    @np.errstate(all="ignore")
    def _robust_se(self, x: Values) -> Values:
        level, both, tilt = self._sandwich
        first, second = 1 / math.sqrt(self.n), self.from_mean(x) / self.root_sxx
        variance = first * first * level + 2 * first * second * both + second * second * tilt
        se: Values = self.residual_se * np.sqrt(np.maximum(variance, 0))
        return se

    @cached_property
    def fitted(self) -> Floats:
        return self.at(self.x)

    @cached_property
    def leverage(self) -> Floats:
        if not self.has_line:
            return self._undefined()
        if self.n == 2:
            return np.ones(2)
        leverage = np.square(self._centred_x.deviations)
        leverage /= self._centred_x.sum_of_squares
        leverage += 1 / self.n
        return np.minimum(leverage, 1.0, out=leverage)

    @cached_property
    @np.errstate(all="ignore")
    def standardized(self) -> Floats:
        if not self.has_spread:
            return self._undefined()
        slack, misses = self._left_out
        return misses / self.residual_se * np.sqrt(slack)

    @cached_property
    @np.errstate(all="ignore")
    def studentized(self) -> Floats:
        """Like `standardized`, but against the spread of the other rows."""
        if not self.has_spread or self.df < 2:
            return self._undefined()
        share_left = 1 - np.square(self.standardized) / self.df
        studentized = self.standardized * np.sqrt((self.df - 1) / self.df / share_left)
        for row in np.flatnonzero(share_left < CANCELLED):
            rest = self.without(int(row))
            growth = self.residual_se / rest.residual_se if rest.has_spread else math.nan
            studentized[row] = self.standardized[row] * growth
        return studentized

    @cached_property
    @np.errstate(all="ignore")
    def cooks_d(self) -> Floats:
        if not self.has_spread:
            return self._undefined()
        return np.square(self._left_out[1] / self.residual_se) * self.leverage / self.n_terms

    @cached_property
    @np.errstate(all="ignore")
    def slope_change(self) -> Floats:
        """The slope minus the slope without each row."""
        if not self.has_line or self.n == 2:
            return self._undefined()
        x = self._centred_x
        return x.deviations / x.sum_of_squares * self._left_out[1] / x.scale

    @cached_property
    def _left_out(self) -> tuple[Floats, Floats]:
        """1 − leverage, and how far each row is from the line through the others: NaN at leverage 1."""
        slack = 1 - self.leverage
        misses = self.residuals / slack
        row = int(slack.argmin())
        if slack[row] < CANCELLED:
            rest, x = self.without(row), float(self.x[row])
            distance = rest.from_mean(x) / rest.root_sxx if rest.has_line else math.nan
            slack[row] = 1 / (1 + 1 / rest.n + distance * distance)
            misses[row] = (self.y[row] - rest.at(x)) if self.has_spread else 0 * distance
        return slack, misses

    def without(self, rows: Indices | int) -> "Fit":
        return fit_line(np.delete(self.x, rows), np.delete(self.y, rows), self.errors)

    def swapped(self) -> "Fit":
        """The line of x on y."""
        return _fit(self.y, self.x, self._centred_y, self._centred_x, self.errors)

    @property
    def _reach(self) -> float:
        return max(map(abs, self.x_range))

    def _undefined(self) -> Floats:
        return np.full(self.n, np.nan)


def fit_line(x: ArrayLike, y: ArrayLike, errors: Errors = "classical") -> Fit:
    """Fit y on x. Both are finite and equally long. The Fit keeps them, so do not change them afterwards."""
    xs, ys = np.asarray(x, dtype=np.float64), np.asarray(y, dtype=np.float64)
    return _fit(xs, ys, centre(xs), centre(ys), errors)


def _fit(xs: Floats, ys: Floats, across: Centred, up: Centred, errors: Errors) -> Fit:
    n = len(xs)
    slope = r = residual_se = math.nan
    if across.sum_of_squares:
        slope, residuals = _solve(xs, ys, across, up)
        ss_residual = dot(residuals, residuals)
        if up.sum_of_squares:
            r = slope * math.sqrt(across.sum_of_squares / up.sum_of_squares)
            r = max(-1.0, min(1.0, r)) if ss_residual else math.copysign(1, r)
        if n > 2:
            residual_se = math.sqrt(ss_residual / (n - 2)) * up.scale
        if slope:
            slope *= up.scale / across.scale
        if up.scale != 1:
            with np.errstate(all="ignore"):
                residuals *= up.scale
    else:
        residuals = np.full(n, np.nan)
    return Fit(
        n=n,
        mean_x=across.mean,
        mean_y=up.mean,
        sd_x=across.sd,
        sd_y=up.sd,
        r=r,
        slope=slope,
        intercept=_height(up, -slope * (across.mean + across.remainder)),
        residual_se=residual_se,
        x=xs,
        y=ys,
        residuals=residuals,
        shortfall=_shortfall(n, across, up, residual_se),
        _centred_x=across,
        _centred_y=up,
        errors=errors,
    )


def _solve(x: Floats, y: Floats, across: Centred, up: Centred) -> tuple[float, Floats]:
    """The slope and residuals on the deviations' scale, with what is only rounding noise set to 0."""
    slope = dot(across.deviations, up.deviations) / across.sum_of_squares
    if slope * slope * across.sum_of_squares <= 1e-28 * up.sum_of_squares:
        slope = 0.0
    residuals = across.deviations * -slope
    residuals += up.deviations
    sizes = np.abs(residuals)
    arithmetic = 4 * EPSILON * up.width
    if sizes.item(sizes.argmax()) <= 1e-9 * up.width + 4 * EPSILON * (up.size + abs(slope) * across.size):
        # So close to a line, the rounding of the sums shows. Refitting the residuals takes it out.
        correction = dot(across.deviations, residuals) / across.sum_of_squares
        slope += correction
        residuals -= correction * across.deviations + residuals.mean()
        sizes = np.abs(residuals)
        if len(x) == 2 or sizes.max() <= arithmetic + _rounding(y, up) + abs(slope) * _rounding(x, across):
            return slope, np.zeros(len(x))
    # A row that is on the line should read 0, not 4 × 10⁻¹⁶.
    residuals[sizes <= arithmetic] = 0.0
    return slope, residuals


def _rounding(values: Floats, centred: Centred) -> float:
    """How far storing the values as floats may have moved them."""
    size = centred.size
    # Whole numbers are stored exactly, so x = 1e12 + i is no excuse for a small but real residual.
    if size * centred.scale < 2**53 and (values == np.rint(values)).all():
        size = min(size, 1e4 * centred.width)
    return 2 * EPSILON * size


def _height(up: Centred, rise: float) -> float:
    """ȳ + rise, or 0 where the two cancel and leave only rounding noise."""
    height = up.mean + (up.remainder + rise)
    noise = 4 * EPSILON * (abs(up.mean) + up.width * up.scale)
    return 0.0 if abs(height) <= noise < math.inf else height


def _shortfall(n: int, across: Centred, up: Centred, residual_se: float) -> Shortfall | None:
    if n < 2:
        return "one-point" if n else "no-points"
    if not across.sum_of_squares:
        return "constant-x"
    if n == 2:
        return "two-points"
    if not up.sum_of_squares:
        return "constant-y"
    return None if residual_se else "perfect"
