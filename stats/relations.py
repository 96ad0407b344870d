"""How the figures of a simple regression follow from one another."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from inspect import signature
from math import hypot, sqrt

from regression_explorer.stats.distributions import t_critical, two_sided_p


@dataclass(frozen=True)
class Relation:
    """One figure from others, which `calculate` names as its parameters."""

    gives: str
    written: str
    """With each of the others in braces. A leading ± means that it gives the size alone."""
    calculate: Callable[..., float]

    @cached_property
    def needs(self) -> tuple[str, ...]:
        return tuple(signature(self.calculate).parameters)

    @property
    def is_unsigned(self) -> bool:
        return self.written.startswith("±")

    def of(self, values: Mapping[str, float]) -> float:
        """NaN where the arithmetic fails, as in dividing by 0."""
        try:
            return self.calculate(*(values[name] for name in self.needs))
        except (ArithmeticError, ValueError):
            return float("nan")


# The first that applies is used, so a textbook's own order comes first, and working backwards after it.
# fmt: off
RELATIONS = tuple(Relation(*parts) for parts in (
    ("n", "{df} + 2", lambda df: df + 2),
    ("mean_x", "{sum_x} / {n}", lambda sum_x, n: sum_x / n),
    ("mean_y", "{sum_y} / {n}", lambda sum_y, n: sum_y / n),
    ("sxx", "{sum_xx} − {n} × {mean_x}²", lambda sum_xx, n, mean_x: sum_xx - n * mean_x**2),
    ("ss_total", "{sum_yy} − {n} × {mean_y}²", lambda sum_yy, n, mean_y: sum_yy - n * mean_y**2),
    ("sxy", "{sum_xy} − {n} × {mean_x} × {mean_y}",
        lambda sum_xy, n, mean_x, mean_y: sum_xy - n * mean_x * mean_y),
    ("slope", "{sxy} / {sxx}", lambda sxy, sxx: sxy / sxx),
    ("variance_x", "{sxx} / ({n} − 1)", lambda sxx, n: sxx / (n - 1)),
    ("sd_x", "√({variance_x})", lambda variance_x: sqrt(variance_x)),
    ("sd_y", "√({variance_y})", lambda variance_y: sqrt(variance_y)),
    ("sd_y", "√({ss_total} / ({n} − 1))", lambda ss_total, n: sqrt(ss_total / (n - 1))),
    ("covariance", "{sxy} / ({n} − 1)", lambda sxy, n: sxy / (n - 1)),
    ("variance_x", "{sd_x} × {sd_x}", lambda sd_x: sd_x**2),
    ("slope", "{covariance} / {variance_x}", lambda covariance, variance_x: covariance / variance_x),
    ("slope", "{r} × {sd_y} / {sd_x}", lambda r, sd_y, sd_x: r * sd_y / sd_x),
    ("slope", "({low} + {high}) / 2", lambda low, high: (low + high) / 2),
    ("intercept", "{mean_y} − {slope} × {mean_x}", lambda mean_y, slope, mean_x: mean_y - slope * mean_x),
    ("predicted", "{intercept} + {slope} × {at_x}", lambda intercept, slope, at_x: intercept + slope * at_x),
    ("residual", "{observed} − {predicted}", lambda observed, predicted: observed - predicted),
    ("zero_at", "−{intercept} / {slope}", lambda intercept, slope: -intercept / slope),
    ("r", "{covariance} / ({sd_x} × {sd_y})", lambda covariance, sd_x, sd_y: covariance / (sd_x * sd_y)),
    ("ss_total", "{ss_explained} + {ss_residual}",
        lambda ss_explained, ss_residual: ss_explained + ss_residual),
    ("ss_explained", "{ss_total} − {ss_residual}", lambda ss_total, ss_residual: ss_total - ss_residual),
    ("ss_residual", "{ss_total} − {ss_explained}", lambda ss_total, ss_explained: ss_total - ss_explained),
    ("r2", "{ss_explained} / {ss_total}", lambda ss_explained, ss_total: ss_explained / ss_total),
    ("r2", "{r}²", lambda r: r**2),
    ("ss_total", "({n} − 1) × {sd_y}²", lambda n, sd_y: (n - 1) * sd_y**2),
    ("df", "{n} − 2", lambda n: n - 2),
    ("ss_residual", "{df} × {residual_se}²", lambda df, residual_se: df * residual_se**2),
    ("ss_residual", "{ss_total} × (1 − {r2})", lambda ss_total, r2: ss_total * (1 - r2)),
    ("residual_se", "√({ss_residual} / {df})", lambda ss_residual, df: sqrt(ss_residual / df)),
    ("sxx", "({n} − 1) × {variance_x}", lambda n, variance_x: (n - 1) * variance_x),
    ("slope_se", "{residual_se} / √({sxx})", lambda residual_se, sxx: residual_se / sqrt(sxx)),
    ("t", "{slope} / {slope_se}", lambda slope, slope_se: slope / slope_se),
    ("p", "t distribution, df = {df}", lambda t, df: two_sided_p(df, t)),
    ("t_star", "t distribution, df = {df}", lambda df, level: t_critical(df, level)),
    ("low", "{slope} − {t_star} × {slope_se}", lambda slope, t_star, slope_se: slope - t_star * slope_se),
    ("high", "{slope} + {t_star} × {slope_se}", lambda slope, t_star, slope_se: slope + t_star * slope_se),
    ("f", "{ss_explained} / {residual_se}²", lambda ss_explained, residual_se: ss_explained / residual_se**2),
    ("f", "{t}²", lambda t: t**2),
    ("mean_se", "√({residual_se}² / {n} + {slope_se}² × ({at_x} − {mean_x})²)",
        lambda residual_se, n, slope_se, at_x, mean_x:
            hypot(residual_se / sqrt(n), slope_se * (at_x - mean_x))),
    ("mean_margin", "{t_star} × {mean_se}", lambda t_star, mean_se: t_star * mean_se),
    ("single_margin", "{t_star} × √({residual_se}² + {mean_se}²)",
        lambda t_star, residual_se, mean_se: t_star * hypot(residual_se, mean_se)),

    ("slope_se", "({high} − {low}) / (2 × {t_star})", lambda high, low, t_star: (high - low) / (2 * t_star)),
    ("slope_se", "({high} − {slope}) / {t_star}", lambda high, slope, t_star: (high - slope) / t_star),
    ("slope_se", "({slope} − {low}) / {t_star}", lambda slope, low, t_star: (slope - low) / t_star),
    ("slope_se", "{slope} / {t}", lambda slope, t: slope / t),
    ("slope", "{t} × {slope_se}", lambda t, slope_se: t * slope_se),
    ("slope", "{low} + {t_star} × {slope_se}", lambda low, t_star, slope_se: low + t_star * slope_se),
    ("slope", "{high} − {t_star} × {slope_se}", lambda high, t_star, slope_se: high - t_star * slope_se),
    ("slope", "({mean_y} − {intercept}) / {mean_x}",
        lambda mean_y, intercept, mean_x: (mean_y - intercept) / mean_x),
    ("slope", "({predicted} − {intercept}) / {at_x}",
        lambda predicted, intercept, at_x: (predicted - intercept) / at_x),
    ("slope", "({predicted} − {mean_y}) / ({at_x} − {mean_x})",
        lambda predicted, mean_y, at_x, mean_x: (predicted - mean_y) / (at_x - mean_x)),
    ("slope", "{ss_explained} / {sxy}", lambda ss_explained, sxy: ss_explained / sxy),
    ("mean_y", "{intercept} + {slope} × {mean_x}",
        lambda intercept, slope, mean_x: intercept + slope * mean_x),
    ("mean_x", "({mean_y} − {intercept}) / {slope}",
        lambda mean_y, intercept, slope: (mean_y - intercept) / slope),
    ("intercept", "{predicted} − {slope} × {at_x}", lambda predicted, slope, at_x: predicted - slope * at_x),
    ("at_x", "({predicted} − {intercept}) / {slope}",
        lambda predicted, intercept, slope: (predicted - intercept) / slope),
    ("r", "{slope} × {sd_x} / {sd_y}", lambda slope, sd_x, sd_y: slope * sd_x / sd_y),
    ("t", "{r} × √({df} / (1 − {r2}))", lambda r, df, r2: r * sqrt(df / (1 - r2))),
    ("r2", "{f} / ({f} + {df})", lambda f, df: f / (f + df)),
    ("f", "{df} × {r2} / (1 − {r2})", lambda df, r2: df * r2 / (1 - r2)),
    ("ss_explained", "{slope} × {sxy}", lambda slope, sxy: slope * sxy),
    ("ss_explained", "{slope}² × {sxx}", lambda slope, sxx: slope**2 * sxx),
    ("ss_explained", "{f} × {residual_se}²", lambda f, residual_se: f * residual_se**2),
    ("ss_total", "{ss_explained} / {r2}", lambda ss_explained, r2: ss_explained / r2),
    ("ss_total", "{ss_residual} / (1 − {r2})", lambda ss_residual, r2: ss_residual / (1 - r2)),
    ("residual_se", "{slope_se} × √({sxx})", lambda slope_se, sxx: slope_se * sqrt(sxx)),
    ("residual_se", "√({ss_explained} / {f})", lambda ss_explained, f: sqrt(ss_explained / f)),
    ("sd_y", "{slope} × {sd_x} / {r}", lambda slope, sd_x, r: slope * sd_x / r),
    ("sd_x", "{r} × {sd_y} / {slope}", lambda r, sd_y, slope: r * sd_y / slope),
    ("sd_x", "{covariance} / ({r} × {sd_y})", lambda covariance, r, sd_y: covariance / (r * sd_y)),
    ("variance_x", "{covariance} / {slope}", lambda covariance, slope: covariance / slope),
    ("sxx", "({residual_se} / {slope_se})²", lambda residual_se, slope_se: (residual_se / slope_se) ** 2),
    ("sxx", "{ss_explained} / {slope}²", lambda ss_explained, slope: ss_explained / slope**2),
    ("covariance", "{slope} × {variance_x}", lambda slope, variance_x: slope * variance_x),
    ("sxy", "({n} − 1) × {covariance}", lambda n, covariance: (n - 1) * covariance),
    ("sxy", "{slope} × {sxx}", lambda slope, sxx: slope * sxx),
    ("variance_y", "{sd_y} × {sd_y}", lambda sd_y: sd_y**2),
    ("df", "{ss_residual} / {residual_se}²", lambda ss_residual, residual_se: ss_residual / residual_se**2),
    ("df", "{f} × (1 − {r2}) / {r2}", lambda f, r2: f * (1 - r2) / r2),
    ("n", "{sxx} / {variance_x} + 1", lambda sxx, variance_x: sxx / variance_x + 1),
    ("n", "{ss_total} / {variance_y} + 1", lambda ss_total, variance_y: ss_total / variance_y + 1),
    ("n", "{sxy} / {covariance} + 1", lambda sxy, covariance: sxy / covariance + 1),
    ("n", "{sum_x} / {mean_x}", lambda sum_x, mean_x: sum_x / mean_x),
    ("n", "{sum_y} / {mean_y}", lambda sum_y, mean_y: sum_y / mean_y),

    # Last, so that the sign is known if it can be.
    ("r", "±√({r2})", lambda r2: sqrt(r2)),
    ("t", "±√({f})", lambda f: sqrt(f)),
    ("slope", "±√({ss_explained} / {sxx})", lambda ss_explained, sxx: sqrt(ss_explained / sxx)),
))

CONDITIONS = tuple(Relation("room", *parts) for parts in (
    ("The smallest x must be below the largest.", lambda x_low, x_high: x_high - x_low),
    ("The interval must start below its end.", lambda low, high: high - low),
    ("The mean of x cannot be below the smallest x.", lambda mean_x, x_low: mean_x - x_low),
    ("The mean of x cannot be above the largest x.", lambda mean_x, x_high: x_high - mean_x),
    ("The SD of x is too large for that range of x.",
        lambda sd_x, x_low, x_high: x_high - x_low - sqrt(2) * sd_x),
    ("Two points always lie on a line, so with n = 2, r must be 1 or −1.", lambda df, r2: df + r2 - 1),
))
"""Each is 0 or more for any data, and is written as what to say where it is not."""
# fmt: on


def relation(gives: str, *needs: str) -> Relation:
    """The first that gives a figure from these others, among any more."""
    return next(one for one in RELATIONS if one.gives == gives and set(needs) <= set(one.needs))
