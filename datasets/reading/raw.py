"""A file as a grid of cells as they were written, with the table that was found marked on it."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

import numpy as np

from regression_explorer.datasets.limits import MAX_COLUMNS, MAX_ROWS_AROUND, check_shape
from regression_explorer.datasets.phrases import shortened
from regression_explorer.datasets.reading.cells import Cells, cell_text, is_filled
from regression_explorer.datasets.reading.formats.delimited import TextSheet
from regression_explorer.datasets.reading.formats.text import Text
from regression_explorer.datasets.reading.header import header_span
from regression_explorer.datasets.reading.ranges import mask_of
from regression_explorer.datasets.reading.sheets import FrameSheet, Hints, Sheet
from regression_explorer.datasets.table import Table

MOST_LINES = 500
MOST_COLUMNS = 200
LONGEST_CELL = 200
Role = Literal["header", "units", "data", "skipped", "outside"]


@dataclass(frozen=True)
class RawLine:
    number: int
    cells: tuple[str, ...]
    role: Role = "outside"
    """A skipped line is among the rows, or was left out on a guess. One outside is above or below them."""
    why: str = ""
    """A few words, such as "total", for a skipped line."""
    row: int | None = None
    """The table's row number, for a line of data."""


@dataclass(frozen=True)
class Window:
    lines: tuple[RawLine, ...]
    columns: range
    n_lines: int
    n_columns: int


class RawGrid:
    """Made once, and small enough to cache. A window then costs only what it shows."""

    def __init__(self, sheet: Sheet, sheets: tuple[str, ...]) -> None:
        self.sheets = sheets
        self._text: Text | None = None
        self._names: list[Sequence[str]] = []
        self._columns: list[Cells] = []
        if isinstance(sheet, TextSheet):
            self._text = sheet.text
            check_shape(max(map(sheet.text.data.count, (b"\n", b"\r"))) - MAX_ROWS_AROUND, 0)
            self._offsets = sheet.text.offsets().astype(np.int32)
            self.n_lines = len(self._offsets)
            self.n_columns = min(MAX_COLUMNS, max(map(len, islice(sheet.rows(), 200)), default=0))
            return
        self._names = [sheet.names] if isinstance(sheet, FrameSheet) else []
        self._columns = sheet.cells(1 + len(self._names), None, Hints())
        self.n_lines = len(self._names) + (len(self._columns[0].codes) if self._columns else 0)
        self.n_columns = len(self._columns)

    @property
    def has_own_names(self) -> bool:
        """A statistics package's file stores its names apart, so no other line can be its header."""
        return bool(self._names)

    @property
    def nbytes(self) -> int:
        """Roughly the memory that it holds."""
        if self._text:
            return len(self._text.data) + self._offsets.nbytes
        return sum(12 * len(c.codes) + sum(map(len, c.texts)) + 60 * len(c.texts) for c in self._columns)

    def window(
        self,
        first_line: int = 1,
        n_lines: int = 50,
        first_column: int = 1,
        n_columns: int = 30,
        table: Table | None = None,
    ) -> Window:
        """Cut to the file. `table` is a reading of it, made with the options that this grid was."""
        first_line = max(1, min(first_line, self.n_lines))
        numbers = range(first_line, min(first_line + min(n_lines, MOST_LINES), self.n_lines + 1))
        rows = self._rows(numbers)
        used = table.origin.columns if table else ()
        # The header then starts over the second column, and is shown there.
        shifted = _shifted_lines(table)
        rows = [["", *row] if line in shifted else row for line, row in zip(numbers, rows, strict=True)]
        width = min(MAX_COLUMNS, max(self.n_columns, *map(len, rows), *used, 1))
        first_column = max(1, min(first_column, width))
        shown = range(first_column, min(first_column + min(n_columns, MOST_COLUMNS), width + 1))
        marks = _Marks(table, numbers)
        lines = tuple(
            RawLine(
                line,
                tuple(shortened(row[at - 1].strip(), LONGEST_CELL) if at <= len(row) else "" for at in shown),
                *marks.of(line, any(map(is_filled, row))),
            )
            for line, row in zip(numbers, rows, strict=True)
        )
        return Window(lines, shown, self.n_lines, width)

    def _rows(self, numbers: range) -> list[Sequence[str]]:
        if not numbers:
            return []
        if self._text:
            rows = self._text.rows(int(self._offsets[numbers.start - 1]))
            found: list[Sequence[str]] = [list(map(cell_text, row)) for row in islice(rows, len(numbers))]
            return found + [[]] * (len(numbers) - len(found))
        return [
            self._names[0]
            if line <= len(self._names)
            else [c.text(line - 1 - len(self._names)) for c in self._columns]
            for line in numbers
        ]


def _shifted_lines(table: Table | None) -> set[int]:
    options = table.resolved if table else None
    return {*header_span(options), options.units_row or 0} if options and options.row_names else set()


class _Marks:
    def __init__(self, table: Table | None, numbers: range) -> None:
        self.options = table.resolved if table else None
        self.lines = table.origin.lines if table else ()
        reasons = [("your choice", table.chosen.skip_lines), *table.origin.reasons] if table else []
        self.reasons = [(why, mask_of(lines, numbers.start, len(numbers))) for why, lines in reasons]
        self.first = numbers.start

    def of(self, line: int, is_filled: bool) -> tuple[Role, str, int | None]:
        if self.options is None:
            return "outside", "", None
        place = bisect_left(self.lines, line)
        if place < len(self.lines) and self.lines[place] == line:
            return "data", "", place + 1
        if line in header_span(self.options):
            return "header", "", None
        if line == self.options.units_row:
            return "units", "", None
        if why := next((why for why, mask in self.reasons if mask[line - self.first]), ""):
            return "skipped", why, None
        if 0 < place < len(self.lines):
            return "skipped", "no values" if is_filled else "empty", None
        return "outside", "", None
