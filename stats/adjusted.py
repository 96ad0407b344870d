"""The slope of y on x with a third variable held fixed, and samples in which leaving it out misleads."""

import numpy as np

from regression_explorer.stats.centring import Floats, Indices
from regression_explorer.stats.design import Design, Held, Predictor
from regression_explorer.stats.qr_fit import fit_model
from regression_explorer.stats.simulation import correlated, with_exact_moments
from regression_explorer.stats.views import Views

NOISE = 0.6


def thirds(z: Floats) -> Indices:
    """0, 1 or 2 for each value in the low, middle or high third."""
    low, high = np.quantile(z, [1 / 3, 2 / 3])
    # Where most rows share one value, they make up the middle and the rest fall to either side.
    third = (z > low).astype(int) + (z >= high) if low < high else np.sign(z - low) + 1
    return np.asarray(third, np.intp)


def holding(x: Floats, y: Floats, z: Floats) -> Views:
    """The regression of y on x and z together. Its line is drawn with z at its mean."""
    held = Held(len(z), (Predictor("z", z, typical=float(z.mean())),))
    return fit_model(Design(Predictor("x", x), held), y)


def confounded(draws: Floats, slope: float, on_x: float, on_y: float) -> tuple[Floats, Floats, Floats]:
    """x, y and the hidden z, from three rows of normal draws.

    The moments are exact and x has an SD of 1, so y on x alone is off by exactly on_x × on_y.
    """
    z, own, noise = with_exact_moments(draws)
    x = correlated(z, own, on_x)
    return x, slope * x + on_y * z + NOISE * noise, z
