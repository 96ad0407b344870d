"""Cells as a Column, of the type that its settings state."""

import unicodedata
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from regression_explorer.datasets.options import ColumnOptions, ReadOptions
from regression_explorer.datasets.phrases import quoted
from regression_explorer.datasets.reading.cells import Cells, Floats, Mask, among, cell_text, factorize
from regression_explorer.datasets.reading.values.dates import FIRST_YEAR, dates_of, numbered_days
from regression_explorer.datasets.reading.values.durations import SECONDS_IN, read_seconds
from regression_explorer.datasets.reading.values.numerals import Numbers, is_number, read_numbers
from regression_explorer.datasets.table import DAYS_IN_YEAR, MOST_LEVELS, Column, DataError, date_value

_LONGEST_IN_DAYS = 3 * DAYS_IN_YEAR


@dataclass
class Made:
    column: Column
    strays: Mask | None = None
    """The cells that are missing because they are not of the column's type."""
    numbers: Numbers | None = None


def make_column(name: str, cells: Cells, settings: ColumnOptions, options: ReadOptions, unit: str) -> Made:
    """`unit` is the one that the file gives the column."""
    kind = settings.type or "number"
    codes = (*options.missing, *(settings.missing or ()))
    mark = settings.decimal or options.decimal or "."
    if kind in ("text", "category"):
        column = _category(name, cells, codes, mark) if kind == "category" else _text(name, cells, codes)
        return Made(replace(column, title=cells.title))
    numbers = read_numbers(cells, mark, settings.affixes or (), codes)
    if kind == "number":
        unit = unit if settings.unit is None else settings.unit
        made = Made(Column(name, "number", np.ascontiguousarray(numbers.values), unit=unit), numbers.words)
        made.numbers = numbers
    else:
        order = settings.order or options.date_order or ""
        column = (_dates if kind == "date" else _durations)(name, numbers, order, settings, codes)
        made = Made(column, np.isnan(column.values) & (numbers.words | numbers.present))
    if made.strays is not None and made.strays.any() and np.isnan(made.column.values).all():
        example = quoted(cells.text(int(np.argmax(made.strays))))
        raise DataError(f"No cell in {quoted(name)} is a {kind}: the first is {example}.")
    made.column = replace(made.column, title=cells.title)
    return made


def date_unit(days: Floats) -> str:
    present = days[~np.isnan(days)]
    return "year" if len(present) and np.ptp(present) > _LONGEST_IN_DAYS else "day"


def date_column(name: str, days: Floats, unit: str | None = None) -> Column:
    unit = unit or date_unit(days)
    return Column(name, "date", date_value(days, unit), unit=unit)


def days_of(numbers: Numbers, order: str, first_year: int | None) -> Floats:
    days = dates_of(numbers.cells).days(order, first_year or FIRST_YEAR)
    return numbered_days(numbers.values) if np.isnan(days).all() else days


def _dates(name: str, numbers: Numbers, order: str, settings: ColumnOptions, codes: Sequence[str]) -> Column:
    if settings.unit not in (None, "day", "year"):
        raise DataError(f"The unit of the dates in {quoted(name)} must be day or year.")
    days = days_of(numbers, order, settings.first_year)
    return date_column(name, _without(days, numbers.cells, codes), settings.unit or "day")


def _durations(
    name: str, numbers: Numbers, order: str, settings: ColumnOptions, codes: Sequence[str]
) -> Column:
    """A plain number is seconds among times such as 1:02.5, and is in the unit if there are none."""
    unit = settings.unit or "s"
    if unit not in SECONDS_IN:
        raise DataError(f"The unit of the durations in {quoted(name)} must be s, min, h or days.")
    seconds = _without(read_seconds(numbers.cells, order), numbers.cells, codes)
    values = numbers.values
    if not np.isnan(seconds).all():
        values = np.where(np.isnan(seconds), values, seconds) / SECONDS_IN[unit]
    return Column(name, "number", np.ascontiguousarray(values), unit=unit, is_duration=True)


def _without(values: Floats, cells: Cells, codes: Sequence[str]) -> Floats:
    return np.where(cells.holds(set(codes)), np.nan, values) if codes else values


def _category(name: str, cells: Cells, codes: Sequence[str], mark: str) -> Column:
    column = _text(name, cells, codes)
    if len(column.levels) > MOST_LEVELS:
        return column.as_category()  # It says why it cannot.
    if cells.levels:
        stored = [value for value, label in cells.levels.items() if label in column.levels]
        labels = [cells.levels[value] for value in stored]
        labels += [level for level in column.levels if level not in labels]
        numbers = [value for value in stored if not isinstance(value, str)]
        return with_levels(column, labels, numbers if len(numbers) == len(labels) else [])
    if all(map(is_number, column.levels)):
        values = read_numbers(cells, mark, codes=codes).values
        rows = np.flatnonzero(~np.isnan(column.values))
        if not np.isnan(values[rows]).any():
            # Each is named as it was first written, so that 02139 keeps its zero.
            distinct, firsts, places = np.unique(values[rows], return_index=True, return_inverse=True)
            column.values[rows] = places
            levels = tuple(map(cells.text, rows[firsts].tolist()))
            return replace(column, levels=levels, is_category=True, codes=tuple(distinct.tolist()))
    return column.as_category()


def with_levels(column: Column, levels: Sequence[str], codes: Sequence[float] = ()) -> Column:
    """As a category, with its own levels in this order."""
    places = np.array([*map(levels.index, column.levels), np.nan])
    values = places[np.nan_to_num(column.values, nan=-1).astype(np.intp)]
    return replace(column, values=values, levels=tuple(levels), is_category=True, codes=tuple(codes))


def _text(name: str, cells: Cells, missing: Sequence[str]) -> Column:
    levels, values = cells.remember("text", _levels)
    if (gone := among(levels, _labels(cells, set(missing))) if missing else None) is not None and gone.any():
        places = np.append(np.where(gone, np.nan, np.cumsum(~gone) - 1), np.nan)
        values = places[np.nan_to_num(values, nan=-1).astype(np.intp)]
        levels = tuple(compress(levels, (~gone).tobytes()))
    return Column(name, "text", values.copy(), levels, is_category=False)


def levels_of(cells: Cells) -> tuple[str, ...]:
    """Every distinct text."""
    return cells.remember("text", _levels)[0]


def _labels(cells: Cells, codes: Set[str]) -> Set[str]:
    return codes | {label for value, label in cells.levels.items() if cell_text(value) in codes}


def _levels(cells: Cells) -> tuple[tuple[str, ...], Floats]:
    texts, codes = cells.as_texts()
    if cells.levels:
        labels = {cell_text(value): label for value, label in cells.levels.items()}
        texts = [labels.get(text, text) for text in texts]
    elif not "".join(texts).isascii():
        texts = [unicodedata.normalize("NFC", text) for text in texts]
    used = np.zeros(len(texts), dtype=bool)
    used[codes] = True
    positions = np.full(len(texts), np.nan)
    if len(set(texts)) == len(texts):
        used[0] = False  # The empty text.
        levels = texts[1:] if used[1:].all() else list(compress(texts, used.tobytes()))
        positions[used] = np.arange(len(levels))
    else:
        used &= ~among(texts, {""})
        levels, positions[used] = factorize(list(compress(texts, used.tobytes())))
    return tuple(levels), positions.take(codes)
