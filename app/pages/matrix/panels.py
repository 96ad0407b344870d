"""Each panel's words and line, as the page's script lays them out."""

import math
from dataclasses import dataclass, field
from itertools import combinations

from regression_explorer.components.plots.axes import extent
from regression_explorer.components.plots.marks import Trace, line
from regression_explorer.components.text.numbers import UNDEFINED, correlation, digits_for, trimmed
from regression_explorer.components.text.quantities import in_full
from regression_explorer.datasets.phrases import counted
from regression_explorer.pages.matrix.selection import Measure, Selection
from regression_explorer.stats.correlation import Association, associate_both_ways


@dataclass(frozen=True)
class Panel:
    caption: str
    """A pair's r, or on the diagonal the column's range."""
    description: str
    r: float = math.nan
    n: str = ""
    """Empty where the panel has every row."""
    reason: str = ""
    """Why r is undefined."""
    traces: list[Trace] = field(default_factory=list)


def panels(selection: Selection) -> list[list[Panel]]:
    """By y, then by x."""
    n_rows, measures = len(selection.rows), selection.measures
    found: dict[tuple[Measure, Measure], Association] = {}
    for x, y in combinations(measures, 2):
        found[x, y], found[y, x] = associate_both_ways(x.values, y.values)
    return [
        [_diagonal(x, n_rows) if x is y else _pair(x, y, found[x, y], n_rows) for x in measures]
        for y in measures
    ]


def short_of(n: int, n_rows: int) -> str:
    """n, where it is not every row."""
    return "" if n == n_rows else f"n = {n:,}"


def why_no_r(association: Association, x: str, y: str, n_rows: int) -> str:
    if association.n < 2:
        return f"{'only one' if association.n else 'no'} row has both"
    if math.isfinite(association.r):
        return ""
    constant = x if association.shortfall == "constant-x" else y
    return f"{constant} is constant{'' if association.n == n_rows else ' in the rows that have both'}"


def _pair(across: Measure, up: Measure, found: Association, n_rows: int) -> Panel:
    x, y = across.variable.term, up.variable.term
    reason, caption = why_no_r(found, x, y, n_rows), correlation(found.r)
    strength = f"r is undefined, since {reason}" if reason else f"r = {caption}"
    width = 1.75 if n_rows > 300 else 1.5
    return Panel(
        caption,
        f"Fit {y} on {x}: {strength}; {counted(found.n, 'row')}",
        found.r,
        short_of(found.n, n_rows),
        reason,
        [line(found.line_x, found.line_y, "ink", width)] if math.isfinite(found.line_y[0]) else [],
    )


def _diagonal(measure: Measure, n_rows: int) -> Panel:
    variable = measure.variable
    n, ends = len(measure.usable), extent(measure.usable)
    if ends is None:
        return Panel(UNDEFINED, f"{variable.term} has no values", reason="no values")
    low, high = ends
    first, last = (
        in_full(variable, end) if variable.is_time else brief(end, high - low) for end in (low, high)
    )
    caption = f"always {first}" if low == high else f"{first} to {last}"
    return Panel(caption, f"{variable.axis_title}: {caption}; {counted(n, 'row')}", n=short_of(n, n_rows))


def brief(value: float, spread: float) -> str:
    """With figures enough to place it within its column's spread."""
    text = trimmed(value, digits_for(value, spread))
    # Four-digit values are often years, which take no comma.
    return text.replace(",", "") if abs(value) < 1e4 else text
