"""A table as the rest of the app sees it, whatever file it came from."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray


class DataError(ValueError):
    """The data cannot be used. The message is one line that names the cause, fit to show to a student."""


@dataclass(frozen=True, eq=False)
class Column:
    """One variable. A missing cell is NaN in `values`, whatever the kind.

    A text column's values are positions in `levels`. A date column's values are in its `unit`:
    "day" (days since 1970-01-01) or "year" (1970 + days / 365.2425).
    """

    name: str
    kind: Literal["number", "date", "text"]
    values: NDArray[np.float64]
    levels: tuple[str, ...] = ()
    title: str = ""
    """Words for an axis or a sentence, such as "Stopping distance". Empty where the name is all we know."""
    unit: str = ""
    is_id: bool = False
    """Numbers that only name the rows. They can be chosen, but are never a default or a ranked predictor."""

    def cell(self, index: int) -> str:
        """The cell as plain text: a number that reads back exactly, an ISO date, or "" where missing."""
        value = float(self.values[index])
        if np.isnan(value):
            return ""
        if self.kind == "text":
            return self.levels[int(value)]
        return self.date(value) if self.kind == "date" else repr(value).removesuffix(".0")

    def date(self, value: float) -> str:
        """The ISO date of any value on a date column's scale."""
        days = (value - 1970) * 365.2425 if self.unit == "year" else value
        return str(np.datetime64(round(days * 86400), "s")).removesuffix("T00:00:00")


@dataclass(frozen=True)
class Note:
    """Something that the reader skipped, converted or had to decide."""

    text: str
    offer: str = ""
    """The words on a button that gives the other reading, such as "Keep the totals row"."""
    change: tuple[tuple[str, object], ...] = ()
    """The ReadOptions fields that the button sets."""
    unsure: bool = False
    """The file allows another reading that changes the numbers, so every page shows this note."""


@dataclass(frozen=True, eq=False)
class Table:
    """Columns of equal length with distinct names. Row numbers are permanent: index + 1."""

    columns: tuple[Column, ...]
    x: str
    y: str
    label: str | None = None
    """The column that names the rows."""
    notes: tuple[Note, ...] = ()
    sheets: tuple[str, ...] = ()
    """A workbook's sheets, or the data frames in an R file."""
    read_as: tuple[tuple[str, object], ...] = ()
    """What the reader settled on, by ReadOptions field. Holds only the fields that apply to this format."""

    @property
    def n_rows(self) -> int:
        return len(self.columns[0].values)

    @property
    def numeric(self) -> tuple[Column, ...]:
        """The columns that can be x or y."""
        return tuple(column for column in self.columns if column.kind != "text")

    @property
    def categories(self) -> tuple[Column, ...]:
        """Text columns that sort the rows into a few groups."""
        most = min(16, self.n_rows // 2)
        return tuple(column for column in self.columns if 2 <= len(column.levels) <= most)

    def category(self, name: str | None) -> Column | None:
        if name is None:
            return None
        return next((column for column in self.categories if column.name == name), None)

    def rows_where(self, name: str, level: str) -> NDArray[np.bool_]:
        column = self.column(name)
        if level not in column.levels:
            raise DataError(f"No row has {level!r} in the column {name!r}.")
        return np.asarray(column.values == column.levels.index(level))

    def column(self, name: str) -> Column:
        for column in self.columns:
            if column.name == name:
                return column
        names = ", ".join(column.name for column in self.columns[:20])
        raise DataError(f"There is no column named {name!r}. The columns are: {names}.")
