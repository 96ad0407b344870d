"""The columns of a fit worked by hand, and the check that its line passes through the means."""

from typing import NamedTuple

import numpy as np

from regression_explorer.stats.centring import EPSILON, Floats
from regression_explorer.stats.fit import Fit


class Deviations(NamedTuple):
    """A value for each row, and then their total."""

    x: Floats
    y: Floats
    across: Floats
    """x − x̄."""
    up: Floats
    """y − ȳ."""
    products: Floats
    squares_x: Floats
    squares_y: Floats
    fitted: Floats
    residuals: Floats
    squares_residual: Floats


@np.errstate(all="ignore")
def deviations(fit: Fit) -> Deviations:
    across, up = _cleaned(fit.x - fit.mean_x, fit.x), _cleaned(fit.y - fit.mean_y, fit.y)
    return Deviations(
        x=_totalled(fit.x),
        y=_totalled(fit.y),
        across=_totalled(across, fit.x),
        up=_totalled(up, fit.y),
        products=_totalled(across * up),
        squares_x=_totalled(across**2),
        squares_y=_totalled(up**2),
        fitted=_totalled(_cleaned(fit.fitted, fit.y)),
        residuals=_totalled(fit.residuals, fit.y),
        squares_residual=_totalled(fit.residuals**2),
    )


def passes_through_means(fit: Fit) -> bool:
    rise = fit.slope * fit.mean_x
    noise = 16 * EPSILON * (abs(rise) + float(np.abs(fit.y).max()))
    return abs(fit.intercept + rise - fit.mean_y) <= noise


def _totalled(column: Floats, source: Floats | None = None) -> Floats:
    return np.append(column, _cleaned(column.sum(keepdims=True), column if source is None else source))


def _cleaned(values: Floats, source: Floats) -> Floats:
    """With 0 for what is only the rounding of the numbers that they came from."""
    noise = 4 * EPSILON * np.abs(source).sum()
    return np.where(np.isfinite(values) & (np.abs(values) <= noise), 0.0, values)
