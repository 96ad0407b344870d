"""Columns of cells as the file holds them, before anything is decided about their meaning."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import compress, count, islice, zip_longest
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from regression_explorer.datasets.limits import MAX_ROWS_AROUND, check_shape
from regression_explorer.datasets.phrases import exactly

T = TypeVar("T")
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Codes = NDArray[np.int32]
Cell = str | float
Row = Sequence[Cell]


@dataclass
class Coded:
    texts: Sequence[str]
    codes: Codes


Block = Sequence[Floats | Coded | Sequence[Cell]]
"""Some consecutive rows, by column. Tables arrive in blocks so that few cells are Python objects at once."""

BLOCK_CELLS = 200_000


@dataclass(eq=False)
class Cells:
    """One column. Row i holds `numbers[i]` if the format stored a number there, else `texts[codes[i]]`.

    Work on text is done once for each entry of `texts`, which is short where cells repeat.
    """

    numbers: Floats
    codes: Codes
    texts: list[str]
    mark: str = ""
    """The decimal mark of the text that `numbers` was parsed from, if that text settled it."""
    seen: Sequence[str] = ()
    """Some of that text, which shows how the numbers were spelled."""
    title: str = ""
    unit: str = ""
    levels: dict[Cell, str] = field(default_factory=dict)
    """If the file calls it a category: each value as it is stored and its label, in the file's order."""
    memo: dict[object, Any] = field(default_factory=dict, init=False)
    """What was made of these cells, so that guessing and then reading do the work once."""

    def remember(self, key: object, make: Callable[["Cells"], T]) -> T:
        """`make` gets a copy, with a memo of its own, to keep if it likes.

        Keeping these cells would be a cycle. Python collects cycles by their number, not by their size.
        """
        if key not in self.memo:
            self.memo[key] = make(replace(self))
        return cast("T", self.memo[key])

    def text(self, row: int) -> str:
        number = float(self.numbers[row])
        return self.texts[self.codes[row]] if np.isnan(number) else cell_text(number)

    def by_row(self, by_text: NDArray[Any]) -> NDArray[Any]:
        """Spread a value for each text over the rows."""
        return by_text.take(self.codes) if len(by_text) > 1 else np.full(len(self.codes), by_text[0])

    def filled(self) -> Mask:
        return self.remember("filled", lambda cells: ~(cells.holds({""}) & cells.blank_numbers()))

    def blank_numbers(self) -> Mask:
        """The rows in which the format stored no number."""
        if self.numbers.strides == (0,):
            return np.ones(len(self.codes), dtype=bool)
        return np.isnan(self.numbers)

    def holds(self, wanted: Set[str]) -> Mask:
        """The rows whose text is one of these. A stored number's text is empty."""
        found: Mask = self.by_row(self.among(wanted))
        return found

    def among(self, wanted: Set[str]) -> Mask:
        """For each text. It is quick to see that none matches but the first, which is empty."""
        if not wanted.isdisjoint(islice(self.texts, 1, None)):
            return among(self.texts, wanted)
        found = np.zeros(len(self.texts), dtype=bool)
        found[0] = self.texts[0] in wanted
        return found

    def take(self, rows: Mask) -> "Cells":
        """Without the texts that only the other rows held, which would sway a guess."""
        if len(self.texts) == 1:
            return replace(self, numbers=self.numbers[rows], codes=self.codes[: np.count_nonzero(rows)])
        codes = self.codes[rows]
        used = np.zeros(len(self.texts), dtype=bool)
        used[0] = used[codes] = True
        places = np.cumsum(used, dtype=np.int32) - 1
        texts = list(compress(self.texts, used.tobytes()))
        return replace(self, numbers=self.numbers[rows], codes=places[codes], texts=texts)

    def with_texts(self, texts: dict[int, str]) -> "Cells":
        """By row."""
        distinct, places = factorize(list(texts.values()))
        codes = self.codes.copy()
        codes[list(texts)] = places + len(self.texts)
        return replace(self, codes=codes, texts=self.texts + distinct)

    def as_texts(self) -> tuple[list[str], Codes]:
        """Texts and codes that cover the stored numbers too."""
        if not (stored := ~self.blank_numbers()).any():
            return self.texts, self.codes
        numbers, places = np.unique(self.numbers[stored], return_inverse=True)
        codes = self.codes.copy()
        codes[stored] = places + len(self.texts)
        return self.texts + [cell_text(number) for number in numbers.tolist()], codes


def empty_cells(n_rows: int) -> Cells:
    return _Growing().finish(n_rows)


def cell_text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else exactly(cell)


def is_filled(cell: Cell) -> bool:
    return not isinstance(cell, str) or bool(cell.strip())


def factorize(items: Sequence[T]) -> tuple[list[T], Codes]:
    """The distinct items in order of appearance, and each item's position among them."""
    positions: defaultdict[T, int] = defaultdict(count().__next__)
    codes = np.fromiter(map(positions.__getitem__, items), np.int32, len(items))
    return list(positions), codes


def among(texts: Sequence[str], wanted: Set[str]) -> Mask:
    return np.frombuffer(bytes(map(wanted.__contains__, texts)), dtype=bool)


def blocks_of(rows: Iterable[Row]) -> Iterator[Block]:
    held: list[Row] = []
    width = 1
    for row in rows:
        held.append(row or [""])
        if len(row) > width:
            width = len(row)
            check_shape(0, width)
        if len(held) * width >= BLOCK_CELLS:
            yield list(zip_longest(*held, fillvalue=""))
            held = []
    if held:
        yield list(zip_longest(*held, fillvalue=""))


def gather(blocks: Iterable[Block]) -> list[Cells]:
    """Join blocks into whole columns. Short rows end in empty cells."""
    columns: list[_Growing] = []
    n_rows = 0
    for block in blocks:
        columns += [_Growing() for _ in block[len(columns) :]]
        length = len(block[0].codes if isinstance(block[0], Coded) else block[0])
        check_shape(n_rows + length - MAX_ROWS_AROUND, len(columns))
        for column, cells in zip(columns, block, strict=False):
            column.add(n_rows, cells)
        n_rows += length
    return [column.finish(n_rows) for column in columns]


class _Growing:
    def __init__(self) -> None:
        self.numbers: list[tuple[int, Floats]] = []
        self.codes: list[tuple[int, Codes]] = []
        self.texts = [""]

    def add(self, start: int, cells: Floats | Coded | Sequence[Cell]) -> None:
        if isinstance(cells, Coded):
            self._add_texts(start, cells.texts, cells.codes)
            return
        if isinstance(cells, np.ndarray):
            if not np.isinf(cells).any():
                self.numbers.append((start, cells))
                return
            # No line fits through infinity: as a word, it is reported by row like any other.
            cells = [str(number) if np.isinf(number) else number for number in cells.tolist()]
        try:
            "".join(cast("Sequence[str]", cells))  # The quickest test that every cell is text.
        except TypeError:
            numbers = np.array([np.nan if isinstance(cell, str) else cell for cell in cells])
            self.numbers.append((start, numbers))
            cells = [cell if isinstance(cell, str) else "" for cell in cells]
        texts = cast("Sequence[str]", cells)
        if len(set(texts[:200])) == 200:  # Names or measurements: there are no repeats worth looking for.
            codes = np.arange(len(texts), dtype=np.int32)
        else:
            texts, codes = factorize(texts)
        self._add_texts(start, texts, codes)

    def _add_texts(self, start: int, texts: Sequence[str], codes: Codes) -> None:
        self.codes.append((start, codes + len(self.texts)))
        self.texts += map(str.strip, texts)

    def finish(self, n_rows: int) -> Cells:
        numbers = _joined(self.numbers, np.float64(np.nan), n_rows)
        return Cells(numbers, _joined(self.codes, np.int32(0), n_rows), self.texts)


def _joined(parts: list[tuple[int, NDArray[Any]]], empty: np.generic, n_rows: int) -> NDArray[Any]:
    """Empties `parts` as it goes, and spends no memory where there are none."""
    if not parts:
        return np.broadcast_to(empty, n_rows)
    if len(parts[0][1]) == n_rows:
        return parts.pop()[1]
    whole = np.full(n_rows, empty)
    while parts:
        start, part = parts.pop()
        whole[start : start + len(part)] = part
    return whole
