"""Data with a chosen fault, and the residuals of a fit hidden among those of fits that have none."""

import math
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from regression_explorer.stats.centring import Floats
from regression_explorer.stats.fit import Fit, fit_line

Fault = Literal["curve", "fan", "skew", "heavy-tails", "subgroups", "none"]

PLAIN = 2.5
"""How large a fault's sign must be. Two groups part into bands only when they are over 2 SDs apart."""


def faulty(fault: Fault, strength: float, n: int, seed: int) -> tuple[Floats, Floats, NDArray[np.bool_]]:
    """x, y, and which rows are in the upper subgroup. At a strength of 0 there is no fault; 1 is glaring."""
    # A stream for each, so that raising n keeps the rows already there.
    places, errors, groups = np.random.default_rng(seed).spawn(3)
    place, error, upper = places.uniform(-1, 1, n), errors.standard_normal(n), groups.random(n) < 0.5
    if fault == "curve":
        error += 5 * strength * (place * place - 1 / 3)
    elif fault == "fan":
        error *= np.exp(1.6 * strength * place)
    elif fault == "skew" and strength:
        error = np.expm1(strength * error) / strength
    elif fault == "heavy-tails":
        error *= np.exp(0.3 * strength * error * error)
    elif fault == "subgroups":
        error += 4 * strength * np.where(upper, 1, -1)
    x = np.round(5 + 5 * place, 3)
    return x, np.round(10 + 2 * x + 2 * error, 3), upper


def shows(fault: Fault, strength: float, n: int, seed: int) -> bool:
    """Whether the fault stands out in this sample, and is not a pattern that its errors had by chance."""
    if fault == "none":
        return False
    sign, by_chance = (_sign(fault, *faulty(fault, level, n, seed)) for level in (strength, 0))
    return sign > PLAIN and sign > by_chance + 1


def _sign(fault: Fault, x: Floats, y: Floats, upper: NDArray[np.bool_]) -> float:
    """In standard errors of a sample with no fault. For subgroups, the gap between them in their own SDs."""
    misses, n = fit_line(x, y).residuals, len(x)
    z = misses / misses.std()
    if fault == "curve":
        return fit_line((x - x.mean()) ** 2, misses).by_term.x.t
    if fault == "fan":
        return fit_line(x, np.abs(misses)).by_term.x.t
    if fault == "skew":
        return float(np.mean(z**3)) / math.sqrt(6 / n)
    if fault == "heavy-tails":
        return float(np.mean(z**4) - 3) / math.sqrt(24 / n)
    groups = fit_line(upper, misses)
    return groups.slope / groups.residual_se


def line_up(fit: Fit, size: int, place: int, random: np.random.Generator) -> Floats:
    """Rows of standardized residuals, with the fit's own at `place`.

    The rest are of refits to data from the fitted model. A point with leverage 1 is NaN in them all.
    """
    # Adding the fitted line to the noise would change no residual.
    noise = random.standard_normal((fit.n, size)).T
    fits = (fit if panel == place else fit_line(fit.x, y) for panel, y in enumerate(noise))
    return np.array([one.standardized for one in fits])
