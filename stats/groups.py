"""Rows by the level of a category, whose values are places among its levels, or NaN."""

import numpy as np

from regression_explorer.stats.centring import Floats, Indices
from regression_explorer.stats.fit import Fit, fit_line


def level_codes(values: Floats) -> Indices:
    """As whole numbers, with -1 for a row that has no level."""
    return np.nan_to_num(values, nan=-1).astype(np.intp)


def level_counts(values: Floats) -> Indices:
    """The number of rows at each level, up to the last that has any."""
    return np.bincount(level_codes(values) + 1)[1:]


def fit_groups(x: Floats, y: Floats, codes: Indices, levels: int) -> list[Fit]:
    """Each level's own line."""
    return [fit_line(x[members], y[members]) for members in (codes == code for code in range(levels))]


def codes_in(codes: Indices) -> list[int]:
    """The distinct ones of `level_codes`, rising."""
    present: list[int] = (np.flatnonzero(np.bincount(codes + 1)) - 1).tolist()
    return present
