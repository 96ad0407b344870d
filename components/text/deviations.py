"""The deviation table of a small data set, in two halves so that it fits a narrow column."""

import math
from collections.abc import Mapping

import numpy as np

from regression_explorer.components.text.figures import shown, with_numbers
from regression_explorer.components.text.numbers import MINUS, plain, trimmed
from regression_explorer.components.text.text_table import TextTable
from regression_explorer.stats.centring import Floats, Indices
from regression_explorer.stats.deviations import deviations, passes_through_means
from regression_explorer.stats.fit import Fit
from regression_explorer.stats.relations import relation

MOST_ROWS = 20
_FIGURES = 5


def deviation_tables(fit: Fit, rows: Indices, concealed: Mapping[str, str]) -> dict[str, TextTable]:
    """`rows` are the fitted rows' numbers. `concealed` stands in for a hidden "fitted" or "residual"."""
    by_hand = deviations(fit)

    def unless_hidden(name: str, cells: list[str]) -> list[str]:
        return [concealed.get(name, cell) for cell in cells]

    def table(columns: dict[str, list[str]]) -> TextTable:
        # A heading may wrap between its word and its formula, but not within that.
        header = [
            words.replace(" − ", "\N{NO-BREAK SPACE}−\N{NO-BREAK SPACE}") for words in ("Row", *columns)
        ]
        return TextTable(header, list(zip([*map(str, rows), "Sum"], *columns.values(), strict=True)))

    return {
        "deviations": table(
            {
                "x": [plain(value) for value in by_hand.x],
                "y": [plain(value) for value in by_hand.y],
                "x − x̄": _aligned(by_hand.across),
                "y − ȳ": _aligned(by_hand.up),
                "Product": _aligned(by_hand.products),
                "(x − x̄)²": _aligned(by_hand.squares_x),
            }
        ),
        "squares": table(
            {
                "(y − ȳ)²": _aligned(by_hand.squares_y),
                "Fitted ŷ": unless_hidden("fitted", _aligned(by_hand.fitted, finest=by_hand.up)),
                "Residual y − ŷ": unless_hidden("residual", _aligned(by_hand.residuals)),
                "(y − ŷ)²": unless_hidden("residual", _aligned(by_hand.squares_residual)),
            }
        ),
    }


def means_check(fit: Fit) -> str:
    values = {"mean_y": fit.mean_y, "intercept": fit.intercept, "slope": fit.slope, "mean_x": fit.mean_x}
    height = with_numbers(relation("mean_y", "intercept"), values)
    if not (height and passes_through_means(fit)):
        return ""
    return f"The line passes through the means: at x̄ it gives {height} = {shown(fit.mean_y)}, which is ȳ."


def _aligned(column: Floats, finest: Floats | None = None) -> list[str]:
    """With equal decimals: five figures of the largest (or of `finest`), or else as few as are exact."""
    largest = float(np.abs(column if finest is None else finest).max()) or float(np.abs(column).max())
    if not (1e-4 <= largest < 1e9 and np.abs(column).max() < 1e15):
        return [trimmed(value, _FIGURES) for value in column]
    most = max(_FIGURES - 1 - math.floor(math.log10(largest)), 0)
    exact = (d for d in range(most + 2) if np.abs(column - column.round(d)).max() < 1e-9 * largest)
    decimals = next(exact, most)
    return [f"{value:z,.{decimals}f}".replace("-", MINUS) for value in column]
