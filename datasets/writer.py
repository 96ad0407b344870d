"""A Table as plain CSV."""

import csv
import io
import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from pydantic_core import to_json

from regression_explorer.datasets.reading.values.numerals import is_number
from regression_explorer.datasets.table import Column, Table

ROWS_AT_ONCE = 20_000
"""A cell takes seven times the memory as a string."""


def table_csv(table: Table) -> str:
    """One header row, numbers that read back exactly, ISO dates, and missing cells empty."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(spreadsheet_text(column.name) for column in table.columns)
    for start in range(0, table.n_rows, ROWS_AT_ONCE):
        writer.writerows(zip(*(_cells(column, start) for column in table.columns), strict=True))
    return out.getvalue()


def spreadsheet_text(text: str) -> str:
    """Text that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    is_formula = len(text) > 1 and text.startswith(("=", "+", "-", "@")) and not is_number(text)
    return f"'{text}" if is_formula else text


def number_cells(values: NDArray[np.float64]) -> list[str]:
    """The shortest digits that read back exactly, many times faster than repr. Empty where undefined."""
    listed = to_json(values.tolist(), inf_nan_mode="null").decode()
    return f"{listed[1:-1]},".replace(".0,", ",").replace("null", "").split(",")[: values.size]


def worded_cells(values: NDArray[np.float64], words: Callable[[float], str]) -> list[str]:
    """Each value is put into words once, however often it comes. Empty where missing."""
    distinct, places = np.unique(values, return_inverse=True)
    worded = ["" if math.isnan(value) else words(value) for value in distinct.tolist()]
    cells: list[str] = np.array(worded, object)[places].tolist()
    return cells


def _cells(column: Column, start: int) -> list[str]:
    values = column.values[start : start + ROWS_AT_ONCE]
    if column.kind == "text":
        return worded_cells(values, lambda value: spreadsheet_text(column.words(value)))
    if column.kind == "date":
        return worded_cells(values, column.words)
    cells, sizes = number_cells(values), np.abs(values)
    # JSON spells an exponent otherwise than `Column.words` does.
    for at in np.flatnonzero((sizes >= 1e15) | ((sizes > 0) & (sizes < 1e-4))).tolist():
        cells[at] = column.words(values.item(at))
    return cells
