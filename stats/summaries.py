"""Everything about a least-squares line that follows from a few summaries."""

import math
from dataclasses import dataclass
from functools import cached_property

from regression_explorer.stats.centring import ratio
from regression_explorer.stats.views import ByTerm, Term


@dataclass(frozen=True, eq=False)
class Summaries:
    """A line's summaries. What is undefined is NaN.

    No field is a square, so slopes, errors and tests stay right where a sum of squares would overflow.
    """

    n: int
    mean_x: float
    mean_y: float
    sd_x: float
    sd_y: float
    r: float
    slope: float
    intercept: float
    residual_se: float

    @property
    def n_terms(self) -> int:
        return 2

    @property
    def df(self) -> int:
        return max(self.n - self.n_terms, 0)

    @property
    def has_line(self) -> bool:
        return math.isfinite(self.slope)

    @property
    def has_spread(self) -> bool:
        """There is scatter about the line, which tests and standardized residuals need."""
        return self.residual_se > 0

    @property
    def variance_x(self) -> float:
        return self.sd_x * self.sd_x

    @property
    def covariance(self) -> float:
        return 0.0 if self.sd_x == 0 else self.slope * self.sd_x * self.sd_x

    @property
    def sxx(self) -> float:
        return self._summed(self.variance_x)

    @property
    def sxy(self) -> float:
        return self._summed(self.covariance)

    @property
    def syy(self) -> float:
        return self._summed(self.sd_y * self.sd_y)

    @property
    def root_sxx(self) -> float:
        return self.sd_x * math.sqrt(self._summed(1.0))

    @property
    def r2(self) -> float:
        return self.r * self.r

    @property
    def adjusted_r2(self) -> float:
        unexplained = ratio(self.residual_se, self.sd_y)
        return 1 - unexplained * unexplained

    @property
    def ss_total(self) -> float:
        return self.syy

    @property
    def ss_explained(self) -> float:
        sd_fitted = self.slope * self.sd_x
        return self._summed(sd_fitted * sd_fitted)

    @property
    def ss_residual(self) -> float:
        if self.n == 2 and self.has_line:
            return 0.0
        return self.residual_se * self.residual_se * self.df

    @property
    def slope_se(self) -> float:
        return ratio(self.residual_se, self.root_sxx)

    @property
    def intercept_se(self) -> float:
        return math.hypot(ratio(self.residual_se, math.sqrt(self.n)), self.slope_se * self.mean_x)

    @cached_property
    def by_term(self) -> ByTerm:
        intercept_se, slope_se = self._term_errors
        intercept = Term("intercept", self.intercept, intercept_se, self.df)
        return ByTerm((intercept, Term("x", self.slope, slope_se, self.df, self._reach, power=1)))

    @property
    def _term_errors(self) -> tuple[float, float]:
        return self.intercept_se, self.slope_se

    @property
    def f(self) -> float:
        t = self.by_term.x.t
        return t * t

    @property
    def _reach(self) -> float:
        return math.nan

    def _summed(self, moment: float) -> float:
        """The sum behind a sample variance or covariance."""
        return moment * (self.n - 1) if self.n > 1 else math.nan
