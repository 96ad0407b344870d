"""A pandas DataFrame as a Table, typed by its dtypes and with every row in its place."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from regression_explorer.datasets.limits import check_shape
from regression_explorer.datasets.phrases import counted, listed
from regression_explorer.datasets.reading.defaults import with_defaults
from regression_explorer.datasets.reading.header import distinct_names
from regression_explorer.datasets.reading.values.columns import date_column, with_levels
from regression_explorer.datasets.table import MOST_LEVELS, Column, DataError, Note, Table, match_name

_NUMBERS = {"integer", "floating", "mixed-integer-float", "decimal", "boolean"}
_DAY = pd.Timedelta(days=1)


class Labels:
    """A frame's columns and index levels, with the table's name for each. `new` are names still to come."""

    def __init__(self, frame: pd.DataFrame, new: Sequence[str] = ()) -> None:
        if not isinstance(frame, pd.DataFrame):
            raise TypeError(f"explore() takes a pandas DataFrame, not {type(frame).__name__}.")
        if frame.empty:
            raise DataError("The data frame is empty.")
        counts_rows = frame.index.names == [None] and frame.index.equals(pd.RangeIndex(len(frame)))
        levels = [] if counts_rows else range(frame.index.nlevels)
        self.frame, self._new = frame, new
        self.index = [pd.Series(frame.index.get_level_values(level)) for level in levels]
        check_shape(len(frame), len(self.index) + frame.shape[1])
        # The frame's own columns get first claim on a name.
        self._labels = [*frame.columns, *("index" if one.name is None else one.name for one in self.index)]
        self.names = distinct_names(list(map(_name, self._labels)))

    def name(self, label: Hashable) -> str | None:
        if label is None:
            return None
        if not pd.api.types.is_hashable(label):
            raise TypeError(f"Give one column's name, not a {type(label).__name__}.")
        found = [place for place, other in enumerate(self._labels) if other in {label}]
        if sum(place < self.frame.shape[1] for place in found) > 1:
            raise DataError(f"More than one column is named {label!r}. Rename or drop all but one.")
        if found:
            return self.names[found[0]]
        if isinstance(label, str) and (name := match_name(label, [*self.names, *self._new])) is not None:
            return name
        known = listed(list(map(repr, self._labels)))
        raise DataError(f"There is no column named {label!r}. The columns are {known}.")

    def several(self, labels: Hashable | Iterable[Hashable]) -> list[str]:
        """A tuple is one label if the frame has it, as under a MultiIndex."""
        is_one = isinstance(labels, str) or (isinstance(labels, tuple) and labels in self._labels)
        each: Iterable[Any] = labels if isinstance(labels, Iterable) and not is_one else [labels]
        return [name for label in each if (name := self.name(label)) is not None]


def table_of(labels: Labels, axes: Collection[str | None] = ()) -> Table:
    """A telling index comes first. `axes` names x and y, where a category of numbers is taken as numbers."""
    frame, index, names, own = labels.frame, labels.index, labels.names, labels.frame.shape[1]
    everything = [*(series for _, series in frame.items()), *index]
    columns, notes = [], []
    for name, series in zip(names, everything, strict=True):
        column = _column(name, series, is_axis=name in axes)
        if (infinite := np.isinf(column.values)).any():
            notes.append(Note(f"Read {counted(int(infinite.sum()), 'infinite value')} in {name} as missing."))
            column = replace(column, values=np.where(infinite, np.nan, column.values))
        columns.append(column)

    table = replace(with_defaults(columns[own:] + columns[:own], []), notes=tuple(notes))
    if len(index) == 1 and frame.index.is_unique and (index[0].name is None or columns[own].kind == "text"):
        table = replace(table, label=names[own])
    return table


def _text(value: object) -> str:
    # Half a surrogate pair is a valid str, but cannot be sent anywhere.
    return str(value).encode(errors="replace").decode()


def _name(label: Hashable) -> str:
    return " ".join(filter(None, map(_text, label))) if isinstance(label, tuple) else _text(label)


def _column(name: str, series: "pd.Series[Any]", is_axis: bool) -> Column:
    categories = series.cat.categories if isinstance(series.dtype, pd.CategoricalDtype) else None
    if is_axis and categories is not None:
        series = series.astype(object)
    kind = pd.api.types.infer_dtype(series.dropna() if series.dtype == object else series)
    if kind in _NUMBERS:
        return Column(name, "number", series.to_numpy(np.float64, na_value=np.nan))
    if kind in ("timedelta", "timedelta64"):
        return Column(name, "number", np.asarray(pd.to_timedelta(series) / _DAY, np.float64), unit="days")
    if kind in ("date", "datetime", "datetime64", "period") and series.notna().any():
        moments = pd.PeriodIndex(series).to_timestamp() if kind == "period" else series
        since = pd.to_datetime(moments, utc=True) - pd.Timestamp("1970-01-01", tz="UTC")
        return date_column(name, np.asarray(since / _DAY, np.float64))
    codes, levels = pd.factorize(series.astype(object).map(_text, na_action="ignore"))
    column = Column(name, "text", np.where(codes < 0, np.nan, codes), tuple(levels))
    return column if categories is None or len(levels) > MOST_LEVELS else _in_order(column, categories)


def _in_order(column: Column, categories: Iterable[object]) -> Column:
    """A Categorical's own order decides the baseline, as an R factor's does."""
    used = set(column.levels)
    levels = tuple(dict.fromkeys(level for level in map(_text, categories) if level in used))
    if levels == column.as_category().levels or len(levels) < len(used):
        return column
    return with_levels(column, levels)
