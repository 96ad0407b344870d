"""A table as the rest of the app sees it, whatever file it came from."""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from regression_explorer.datasets.options import Change, ColumnType, ReadOptions
from regression_explorer.datasets.phrases import exactly

MOST_GROUPS = 30
"""Text with more values than this is a category only if the file or the user says so."""
MOST_LEVELS = 250
DAYS_IN_YEAR = 365.2425

Days = TypeVar("Days", float, NDArray[np.float64])


class DataError(ValueError):
    """The data cannot be used. The message is one line that names the cause, fit to show to a student."""


def match_name(name: str, names: Sequence[str]) -> str | None:
    """The one of `names` that a user means. Letter case counts only where two differ by nothing else."""
    if name in names:
        return name
    wanted = unicodedata.normalize("NFC", name).casefold()
    alike = [other for other in names if other.casefold() == wanted]
    if len(alike) > 1:
        raise DataError(f"{name!r} could be the column {' or '.join(map(repr, alike))}. Match its capitals.")
    return alike[0] if alike else None


def find_name(name: str, names: Sequence[str]) -> str:
    if (found := match_name(name, names)) is None:
        raise DataError(f"There is no column named {name!r}. The columns are: {', '.join(names[:20])}.")
    return found


def date_value(days: Days, unit: str) -> Days:
    """Days since 1970, as a date column with that unit holds them."""
    return 1970 + days / DAYS_IN_YEAR if unit == "year" else days


def are_groups(n_levels: int, n_rows: int) -> bool:
    return 2 <= n_levels <= min(MOST_GROUPS, n_rows // 2)


@dataclass(frozen=True, eq=False)
class Column:
    """One variable. A missing cell is NaN in `values`, whatever the kind.

    A text column's values are positions in `levels`. A date column's values are in its `unit`:
    "day" (days since 1970-01-01) or "year" (1970 + days / 365.2425).
    """

    name: str
    kind: Literal["number", "date", "text"]
    """How the values are held. A category is text, and a duration is a number."""
    values: NDArray[np.float64]
    levels: tuple[str, ...] = ()
    title: str = ""
    """Words for an axis or a sentence, such as "Stopping distance". Empty where the name is all we know."""
    unit: str = ""
    is_id: bool = False
    """Numbers that only name the rows. They can be chosen, but are never a default or a ranked predictor."""
    is_category: bool | None = None
    """True also says that `levels` are in order, the baseline first. None leaves it to their number."""
    is_duration: bool = False
    codes: tuple[float, ...] = ()
    """The number that each level stands for, in a category that was numbers or labelled numbers."""

    @property
    def type(self) -> ColumnType:
        if self.kind != "text":
            return "duration" if self.is_duration else self.kind
        by_count = self.is_category is None and are_groups(len(self.levels), len(self.values))
        return "category" if self.is_category or by_count else "text"

    def as_category(self) -> "Column":
        """With its levels in order: its own if it has one, or else sorted, numbers and dates by value."""
        if self.is_category:
            return self
        present = np.flatnonzero(~np.isnan(self.values))
        distinct, firsts, places = np.unique(self.values[present], return_index=True, return_inverse=True)
        if len(distinct) > MOST_LEVELS:
            raise DataError(
                f"{self.name!r} has {len(distinct):,} different values; a category can have {MOST_LEVELS}."
            )
        levels = [self.cell(row) for row in present[firsts].tolist()]
        order = list(range(len(levels)))
        if self.kind == "text":
            order.sort(key=lambda at: (levels[at].casefold(), levels[at].swapcase()))
        values = np.full(len(self.values), np.nan)
        values[present] = np.argsort(order)[places]
        codes = tuple(distinct.tolist()) if self.kind == "number" else ()
        in_order = tuple(levels[at] for at in order)
        return Column(self.name, "text", values, in_order, self.title, is_category=True, codes=codes)

    def cell(self, index: int) -> str:
        return self.words(float(self.values[index]))

    def words(self, value: float) -> str:
        """A cell as plain text: a number that reads back exactly, an ISO date, or "" where missing."""
        if math.isnan(value):
            return ""
        if self.kind == "text":
            return self.levels[int(value)]
        if self.kind == "number":
            return exactly(value)
        # A float holds microseconds only as days, and only within ninety years of 1970.
        return self.date(value, "us" if self.unit != "year" and abs(value) < 32_768 else "ms")

    def date(self, value: float, step: Literal["s", "ms", "us"] = "s") -> str:
        """The ISO date of any value on a date column's scale."""
        days = (value - 1970) * DAYS_IN_YEAR if self.unit == "year" else value
        text = str(np.datetime64(round(days * (86400 * {"s": 1, "ms": 10**3, "us": 10**6}[step])), step))
        text = text.removesuffix("000") if step == "us" else text
        return text.removesuffix(".000").removesuffix("T00:00:00")


@dataclass(frozen=True)
class Note:
    """Something that the reader skipped, converted or had to decide."""

    text: str
    offer: str = ""
    """The words on a button that gives the other reading, such as "Keep the totals row"."""
    change: Change = ()
    """What the button changes in the table's `chosen` options."""
    unsure: bool = False
    """Two readings are both likely, so the user is asked."""
    brief: str = ""
    """A few words, such as "dates read day first", if it is a guess that changes a number."""


@dataclass(frozen=True, eq=False)
class Origin:
    """Where in its file a table lies."""

    lines: Sequence[int] | NDArray[np.int32] = ()
    """The line of each row, rising."""
    columns: tuple[int, ...] = ()
    """The file's column, from 1, for each of the table's."""
    reasons: tuple[tuple[str, str], ...] = ()
    """The lines that were left out on a guess, as ranges, each with a few words on why."""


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
    chosen: ReadOptions = field(default_factory=ReadOptions)
    """The options that a further correction starts from."""
    resolved: ReadOptions | None = None
    """Options that give this table from the same bytes with no guess. None if it came from no file."""
    origin: Origin = Origin()

    @property
    def n_rows(self) -> int:
        return len(self.columns[0].values)

    @property
    def guesses(self) -> tuple[Note, ...]:
        """The notes that belong beside the fit, questions first."""
        return tuple(sorted((note for note in self.notes if note.brief), key=lambda note: not note.unsure))

    @property
    def numeric(self) -> tuple[Column, ...]:
        """The columns that can be x or y."""
        return tuple(column for column in self.columns if column.kind != "text")

    @property
    def categories(self) -> tuple[Column, ...]:
        """The columns that sort the rows into groups."""
        return tuple(column for column in self.columns if column.type == "category")

    def category(self, name: str | None) -> Column | None:
        if name is None:
            return None
        return next((column for column in self.categories if column.name == name), None)

    def column(self, name: str) -> Column:
        """Whatever the letter case of `name`; the column's own `name` is the one to keep."""
        names = [column.name for column in self.columns]
        return self.columns[names.index(find_name(name, names))]

    def rows_in(self, other: "Table") -> NDArray[np.intp]:
        """Each row's index in another reading of the same file, or -1 where that reading lacks its line."""
        if not self._shares_grid(other):
            return np.full(self.n_rows, -1)
        ours, theirs = np.asarray(self.origin.lines), np.asarray(other.origin.lines)
        places = np.minimum(np.searchsorted(theirs, ours), len(theirs) - 1)
        return np.where(theirs[places] == ours, places, -1)

    def names_in(self, other: "Table") -> dict[str, str]:
        """Each column's name in another reading of the same file, if that reading has it."""
        if not self._shares_grid(other, "separator"):
            return {}
        theirs = dict(zip(other.origin.columns, other.columns, strict=True))
        ours = zip(self.origin.columns, self.columns, strict=True)
        return {column.name: theirs[at].name for at, column in ours if at in theirs}

    def _shares_grid(self, other: "Table", *more: str) -> bool:
        if self.resolved is None or other.resolved is None:
            return False
        names = ("sheet", "sideways", "multiline", *more)
        return all(_setting(self.resolved, name) == _setting(other.resolved, name) for name in names)


def _setting(options: ReadOptions, name: str) -> object:
    value = getattr(options, name)
    return {"sideways": False, "multiline": True, "separator": ","}.get(name) if value is None else value
