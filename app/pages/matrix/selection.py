"""The columns and rows that the matrix shows: all that its panels and marks are drawn from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from regression_explorer.components.plots.axes import extent, padded
from regression_explorer.datasets.table import Column, Table
from regression_explorer.model.filters import Mask
from regression_explorer.model.model import Model
from regression_explorer.model.options.matrix import MOST_COLUMNS
from regression_explorer.model.variable import Scale, Variable
from regression_explorer.stats.centring import Floats, Indices, Span
from regression_explorer.stats.groups import level_codes
from regression_explorer.stats.histogram import snug_edges

ALL_UP_TO = 8
"""A table with no more columns than this starts with them all."""
STRONGEST = 5
"""A wider one starts with this many predictors."""


def plottable(full: Table, model: Model) -> dict[str, Column]:
    """The columns that the model takes as numbers."""
    return {one.name: one for one in full.numeric if one.name == model.y or not model.is_category(one)}


def scale_of(model: Model, name: str) -> Scale | None:
    return {model.x: model.x_scale, model.y: model.y_scale}.get(name)


def term_of(model: Model, name: str) -> str:
    """A column's name with its scale, such as "log(body)"."""
    return Variable(name, scale=scale_of(model, name)).term


def starting_names(numeric: Mapping[str, Column], ranked: Sequence[str]) -> list[str]:
    if len(ranked) >= ALL_UP_TO:
        return list(ranked[:STRONGEST])
    return [name for name in numeric if name in ranked]


def shown_columns(numeric: Mapping[str, Column], outcome: Column, names: Sequence[str]) -> list[Column]:
    """The outcome comes first. A name that the table lacks is passed over."""
    return [numeric[name] for name in dict.fromkeys([outcome.name, *names]) if name in numeric][:MOST_COLUMNS]


def among(column: Column, chosen: Mask) -> Floats:
    return column.values if chosen.all() else column.values[chosen]


@dataclass(frozen=True, eq=False)
class Measure:
    """One column, on the chosen rows."""

    column: Column
    scale: Scale | None
    stored: Floats
    """In the data's own units."""

    @classmethod
    def of(cls, column: Column, model: Model, chosen: Mask) -> "Measure":
        return cls(column, scale_of(model, column.name), among(column, chosen))

    @cached_property
    def variable(self) -> Variable:
        return replace(Variable.of(self.column), scale=self.scale)

    @cached_property
    def values(self) -> Floats:
        """As plotted, and NaN where the scale has no place. z-scores would change no panel and no r."""
        return self.variable.scaled(self.stored) if self.scale not in (None, "z") else self.stored

    @cached_property
    def usable(self) -> Floats:
        """The stored values of the rows that are plotted."""
        return self.stored[~np.isnan(self.values)]

    @property
    def n_off_scale(self) -> int:
        return int(np.count_nonzero(~np.isnan(self.stored))) - len(self.usable)

    @cached_property
    def range(self) -> Span | None:
        return extent(self.values)

    @cached_property
    def edges(self) -> Floats:
        """Of its histogram's bars."""
        low, high = self.range or (0.0, 0.0)
        if low == high:
            return np.linspace(*padded((low, high)), 8)
        return snug_edges(self.values)

    @property
    def span(self) -> Span:
        return padded((float(self.edges[0]), float(self.edges[-1])), 0.04)


@dataclass(frozen=True, eq=False)
class Selection:
    rows: Indices
    """Permanent row numbers. Every other array is in this order."""
    measures: list[Measure]
    codes: Indices | None
    """Each row's place among the levels of the category that colours it; -1 for none."""

    @classmethod
    def of(cls, columns: Sequence[Column], model: Model, chosen: Mask, group: Column | None) -> "Selection":
        measures = [Measure.of(column, model, chosen) for column in columns]
        codes = level_codes(among(group, chosen)) if group else None
        return cls(np.flatnonzero(chosen) + 1, measures, codes)

    def pairs(self) -> Iterator[tuple[str, Measure, Measure]]:
        """The key, x and y of each panel on or below the diagonal. The browser mirrors them for the rest."""
        for down, y in enumerate(self.measures):
            for across, x in enumerate(self.measures[: down + 1]):
                yield f"{down},{across}", x, y

    @property
    def incomplete(self) -> int:
        """How many rows lack a value in some shown column."""
        return int(np.logical_or.reduce([np.isnan(measure.stored) for measure in self.measures]).sum())
