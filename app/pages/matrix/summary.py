"""Each column's summary, by group too. Only a page of columns is worked out, however wide the table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from regression_explorer.components.text.numbers import UNDEFINED
from regression_explorer.components.text.quantities import amount, in_full, reading
from regression_explorer.components.ui.frame import Frame
from regression_explorer.datasets.phrases import counted, shortened
from regression_explorer.datasets.table import Column, Table
from regression_explorer.model.columns import rows_in_view
from regression_explorer.model.filters import Mask
from regression_explorer.model.memory import remembered
from regression_explorer.model.model import Model
from regression_explorer.model.settings import Name, Settings
from regression_explorer.model.variable import NUMBER, Variable
from regression_explorer.pages.matrix.panels import brief
from regression_explorer.pages.matrix.selection import Measure, among
from regression_explorer.stats.centring import Floats, Indices
from regression_explorer.stats.columns import members, summarise
from regression_explorer.stats.groups import level_codes, level_counts

HEADER = ("Column", "n", "Missing", "Mean", "SD", "Min", "Q1", "Median", "Q3", "Max")
MOST_COLUMNS, MOST_LINES = 50, 250
"""On a page. A column's groups are never parted."""
LINE_BYTES = 1500
LONGEST_LEVEL = 40


class Paging(Settings):
    find: Name = ""
    """Part of a column's name."""
    page: Annotated[int, Field(ge=0)] = 0


@dataclass(frozen=True)
class Line:
    heading: str
    values: list[float]
    cells: list[str]
    """How the values read. A category has only its counts, and then a few words on its levels."""


@dataclass(frozen=True)
class Block:
    """A column's line, and then its groups'."""

    unit: str
    lines: list[Line]


Groups = list[tuple[str, Indices]]
"""Each one's name, and its places among the rows in view."""


def fill_summary(page: Frame, full: Table, model: Model, group: Column | None, paging: Paging) -> None:
    chosen, wanted = rows_in_view(full, model.where), paging.find.strip().casefold()
    n_groups = int(np.count_nonzero(level_counts(among(group, chosen)))) if group else 0
    size = min(MOST_COLUMNS, max(MOST_LINES // (n_groups + 1), 1))
    found = [column for column in full.columns if wanted in column.name.casefold()]
    last = max(len(found) - 1, 0) // size
    number = min(paging.page, last)
    first = number * size
    columns = found[first : first + size]

    def make() -> list[Block]:
        groups = _groups(group, chosen) if group else []
        return [
            block
            for column in columns
            for block in _blocks(column, model, chosen, [] if group and column.name == group.name else groups)
        ]

    uses = model.model_dump_json(include={"x", "y", "x_scale", "y_scale", "where"})
    key = "summary", uses, group and (group.name, group.levels), tuple(column.name for column in columns)
    blocks = remembered(full, key, make, lambda made: LINE_BYTES * sum(len(block.lines) for block in made))
    page.facts["summary"] = {"header": HEADER, "blocks": blocks, "page": number, "last": last}
    page.flag({"paged": wanted or last})
    shown = (
        f"{first + 1:,} to {first + len(columns):,} of {len(found):,}" if last else f"{len(found):,} found"
    )
    page.text["page"] = shown if found else "No column has that name."


def _groups(group: Column, chosen: Mask) -> Groups:
    """Those with rows in view. The rows that have no group come last, so that the counts add up."""
    found = members(level_codes(among(group, chosen)), len(group.levels))
    named = zip([*group.levels, f"{group.name} missing"], found, strict=True)
    return [(name, places) for name, places in named if len(places)]


def _blocks(column: Column, model: Model, chosen: Mask, groups: Groups) -> Iterator[Block]:
    """In the data's units, and again on the model's scale where that changes the shape."""

    def parts(heading: str, values: Floats) -> Iterator[tuple[str, Floats]]:
        yield heading, values
        yield from ((name, values[places]) for name, places in groups)

    if column.kind == "text":
        yield Block("", [_levels(column, *part) for part in parts(column.name, among(column, chosen))])
        return
    measure = Measure.of(column, model, chosen)
    variable = measure.variable
    is_named = variable.unit.casefold() in column.name.casefold().replace("_", " ").split()
    unit = "" if variable.is_time or is_named else variable.unit
    yield Block(unit, [_numbers(variable, *part) for part in parts(column.name, measure.stored)])
    if variable.is_curved:
        yield Block("", [_numbers(NUMBER, *part) for part in parts(variable.term, measure.values)])


def _numbers(variable: Variable, heading: str, values: Floats) -> Line:
    one = summarise(values)
    five = [one.least, one.lower_quartile, one.median, one.upper_quartile, one.greatest]
    spread = one.greatest - one.least
    if not one.n:
        cells = [UNDEFINED] * 7
    elif variable.is_date:
        # The middle of two dates would otherwise be given a time of day.
        mean, *rest = (in_full(variable, variable.rounded(value)) for value in (one.mean, *five))
        cells = [mean, amount(variable, one.sd), *rest]
    elif variable.is_duration:
        cells = [in_full(variable, value) for value in (one.mean, one.sd, *five)]
    else:
        # Quartiles of the data's own values are given in full. A logarithm has no last figure.
        rest = [brief(value, spread) if variable is NUMBER else reading(variable, value) for value in five]
        cells = [brief(one.mean, spread), brief(one.sd, spread), *rest]
    counts = [one.n, one.missing]
    return Line(heading, [*counts, one.mean, one.sd, *five], [*(f"{count:,}" for count in counts), *cells])


def _levels(column: Column, heading: str, values: Floats) -> Line:
    counts = level_counts(values)
    n, kinds = int(counts.sum()), int(np.count_nonzero(counts))
    if not n:
        words = UNDEFINED
    elif kinds == n > 1:
        words = "all different"
    else:
        level, most = shortened(column.levels[counts.argmax()], LONGEST_LEVEL), int(counts.max())
        tied = int(np.count_nonzero(counts == most))
        commonest = f"{level} ({most:,})" if tied == 1 else f"{level} and {tied - 1:,} more ({most:,} each)"
        words = f"always {level}" if kinds == 1 else f"{counted(kinds, 'level')}; commonest {commonest}"
    return Line(heading, [n, len(values) - n], [f"{n:,}", f"{len(values) - n:,}", words])
