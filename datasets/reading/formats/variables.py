"""The columns of a statistics package's file, which come named and typed."""

import string
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from regression_explorer.datasets.reading.cells import Cell, Cells, Floats, cell_text, factorize, gather
from regression_explorer.datasets.reading.guesses.dialect import detected_encoding
from regression_explorer.datasets.reading.values.durations import clock_text

DAY = 86_400


@dataclass
class Variable:
    name: str
    cells: Cells
    title: str = ""
    unit: str = ""
    levels: dict[Cell, str] = field(default_factory=dict)
    """For a category, each value as it is stored and its label, in the file's own order."""


@dataclass
class Frame:
    variables: list[Variable]
    left_out: list[str] = field(default_factory=list)
    """The columns whose cells are neither numbers nor text."""


def encoding_of(texts: Iterable[bytes]) -> str:
    """For a file that does not say."""
    return detected_encoding(b"\n".join(text for text in texts if not text.isascii()) + b"\n")


def number_cells(values: Floats) -> Cells:
    return gather([[values]])[0]


def text_cells(texts: Sequence[str | None], codes: NDArray[Any] | None = None) -> Cells:
    """Row i holds `texts[codes[i]]`, or nothing if its code is -1. With no codes, it holds `texts[i]`."""
    if codes is None:
        texts, codes = factorize(texts)
    tidied = ["", *((text or "").replace("\0", "").strip(string.whitespace) for text in texts)]
    return Cells(np.broadcast_to(np.nan, len(codes)), codes.astype(np.int32) + 1, tidied)


def date_cells(seconds: Floats) -> Cells:
    """From seconds since 1970."""

    def write(distinct: Floats) -> list[str]:
        moments = np.round(distinct * 1e6).astype("datetime64[us]")
        texts: list[str] = np.datetime_as_string(moments).tolist()
        return [text.removesuffix("000").removesuffix(".000").removesuffix("T00:00:00") for text in texts]

    return _written(seconds, write)


def duration_cells(seconds: Floats) -> Cells:
    return _written(seconds, lambda distinct: list(map(clock_text, distinct.tolist())))


def _written(values: Floats, write: Callable[[Floats], list[str]]) -> Cells:
    present = np.isfinite(values)
    codes = np.full(len(values), -1)
    distinct, codes[present] = np.unique(values[present], return_inverse=True)
    return text_cells(write(distinct), codes)


def labelled_levels(cells: Cells, labels: Mapping[Any, str | None]) -> dict[Cell, str]:
    """The levels of a column whose every value has a label. Any other is a measurement with a few remarks."""
    if not labels:
        return {}
    numbers: list[Cell] = np.unique(cells.numbers[~np.isnan(cells.numbers)]).tolist()
    values = [*numbers, *sorted(set(filter(None, cells.texts)))]
    levels = {value: (labels.get(value) or "").strip() for value in values}
    if not all(levels.values()):
        return {}
    uses = Counter(levels.values())
    return {v: label if uses[label] == 1 else f"{label} ({cell_text(v)})" for v, label in levels.items()}
