"""The body of a long delimited file, split by pandas where it is installed.

It only saves time. pandas parses the columns whose every cell is plainly a number; any other column comes
back as it was written, and is read like the cells of a short file.
"""

import io
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, cast

import numpy as np
import pandas as pd

from regression_explorer.datasets.reading.cells import Block, Cells, Coded, blocks_of, gather
from regression_explorer.datasets.reading.formats.grouping import commas_group_thousands
from regression_explorer.datasets.reading.formats.text import Text
from regression_explorer.datasets.reading.ranges import mask_of
from regression_explorer.datasets.reading.sheets import Hints
from regression_explorer.datasets.reading.values.numerals import MISSING, Survey, is_plain, spelling_of

_BLOCK_CELLS = 1_000_000
"""As many as pandas takes at a time by itself. Smaller blocks cost a tenth more time."""
_SAMPLE = 60
_NO_MARK = "\x01"


@dataclass(frozen=True)
class _Plan:
    offset: int
    n_rows: int | None
    width: int
    mark: str
    thousands: str | None
    missing: list[str]
    as_text: Set[int]


def read_bulk(text: Text, first: int, last: int | None, hints: Hints) -> list[Cells] | None:
    """Those lines by column, or None if they are too irregular for pandas."""
    offset = text.offset(first - 1)
    n_rows = last and max(0, last + 1 - first)
    rows = list(islice(text.rows(offset), min(_SAMPLE, n_rows or _SAMPLE)))
    if not rows or n_rows == 0 or offset >= len(text.data):
        return None
    if text.separator == " " and (
        text.spaced.label_end or any(len(r) != text.spaced.width for r in rows if r)
    ):
        return None
    surveys = [Survey(cells) for cells in gather(blocks_of(rows))]
    plan = _plan(text, surveys, hints, offset, n_rows)
    surprises: set[int] = set()
    if (columns := _read(text, plan, surprises)) is None:
        return None
    if surprises:
        # What else the column holds may settle a decimal mark that the first lines left open.
        surprises |= {at for at, survey in enumerate(surveys) if _is_open(survey) and not hints.decimal}
        again = _read(text, replace(plan, as_text=plan.as_text | surprises), set(), only=surprises)
        if again is None:
            return None
        columns = [again[at] if at in surprises else cells for at, cells in enumerate(columns)]
    if text.separator == " " and (
        len(columns) > plan.width or (columns[0].filled() & ~columns[-1].filled()).any()
    ):
        return None
    parsed = [at for at in range(plan.width) if at not in plan.as_text and at not in surprises]
    for at in parsed:
        columns[at] = _with_evidence(text, plan, columns[at], surveys[at])
    return _with_marks(text, first, columns, hints) if any(columns[at].seen for at in parsed) else columns


def _marks(survey: Survey) -> set[str]:
    """The decimal marks that some cell demands."""
    return {spelling.marks for spelling in survey.spellings if len(spelling.marks) == 1}


def _is_bare(text: str) -> bool:
    return is_plain(text) or spelling_of(text).bare


def _is_open(survey: Survey) -> bool:
    return not _marks(survey) and any(spelling.ambiguous for spelling in survey.spellings)


def _plan(text: Text, surveys: Sequence[Survey], hints: Hints, offset: int, n_rows: int | None) -> _Plan:
    written = [[one for one in survey.texts if one not in MISSING] for survey in surveys]
    bare = {at for at, some in enumerate(written) if all(map(_is_bare, some))}
    shown = Counter(mark for at in bare for mark in _marks(surveys[at]))
    # Until something settles the mark, only whole numbers are safe to parse.
    mark = hints.decimal or max(
        shown, key=shown.__getitem__, default="." if text.separator == "," else _NO_MARK
    )
    grouped = {at for at in bare if mark == "." and any("," in one for one in written[at])}
    thousands = "," if grouped and commas_group_thousands(text.data, offset, text.separator) else None
    mark = _NO_MARK if mark == text.separator else mark
    allowed = set(f"0123456789+-eE{mark}{thousands or ''}")
    parsed = {
        at
        for at in bare
        if allowed >= set("".join(written[at])) and (len(shown) < 2 or not _is_open(surveys[at]))
    }
    as_text = set(range(len(surveys))) - parsed | {at - 1 for at in hints.as_text}
    if text.separator == " ":  # The last column keeps its marks, so that a short row shows as a blank.
        as_text |= {len(surveys) - 1} if MISSING.intersection(surveys[-1].texts) - {""} else set()
    missing = sorted({"", "NA"} | {one for at in parsed for one in surveys[at].texts if one in MISSING})
    return _Plan(offset, n_rows, len(surveys), mark, thousands, missing, as_text)


def _read(text: Text, plan: _Plan, surprises: set[int], only: Set[int] | None = None) -> list[Cells] | None:
    # pandas refuses a row longer than it was told to expect, except at the start of a block, where it drops
    # the rest unseen. Spare columns catch that, and a footnote with commas in it.
    for spare in (1, 32):
        with suppress(pd.errors.ParserError):
            return gather(_blocks(text, plan, spare, surprises, only))
    return None


def _blocks(
    text: Text, plan: _Plan, spare: int, surprises: set[int], only: Set[int] | None
) -> Iterator[Block]:
    """Adds to `surprises` the columns that were to be numbers and are not."""
    stream = io.BytesIO(text.data)
    stream.seek(plan.offset)
    everything = range(plan.width + spare)
    missing = {
        at: [] if at in plan.as_text else plan.missing if at < plan.width else [""] for at in everything
    }
    with pd.read_csv(
        stream,
        sep=r"\s+" if text.separator == " " else text.separator,
        decimal=plan.mark,
        thousands=plan.thousands,
        header=None,
        names=list(everything),
        index_col=False,
        nrows=plan.n_rows,
        dtype={at: object for at in everything if at in plan.as_text},
        keep_default_na=False,
        na_values=cast("Any", missing),  # The stubs allow only names as keys.
        skip_blank_lines=False,
        skipinitialspace=_is_padded(text, plan.offset),
        encoding_errors="replace",
        low_memory=False,
        chunksize=max(1_000, _BLOCK_CELLS // len(everything)),
    ) as frames:
        for frame in frames:
            arrays = [series.to_numpy() for _, series in frame.items()]
            block: list[Any] = []
            nothing = Coded([""], np.zeros(len(frame), np.int32))
            for at, array in enumerate(arrays):
                if only is not None and at not in only:
                    block.append(nothing)
                elif at in plan.as_text:
                    block.append(_coded(array))
                elif at >= plan.width:
                    surprises.update([at] if array.dtype.kind != "f" or not np.isnan(array).all() else [])
                    block.append(nothing)
                elif array.dtype.kind in "fiu" and not np.isinf(array).any():
                    block.append(array.astype(np.float64, copy=False))
                else:
                    surprises.add(at)
                    block.append(nothing)
            yield block[: max([plan.width, *(at + 1 for at in only or surprises)])]


def _is_padded(text: Text, offset: int) -> bool:
    """Skipping spaces slows pandas by a fifth. A rare one does no harm, unless a quote follows it."""
    start = b"\n" + text.data[offset : offset + 10_000]
    is_usual = b"\n " in start or f"{text.separator} ".encode() in start
    return is_usual or (b'"' in text.data and b' "' in text.data)


def _coded(array: Any) -> Coded:
    if len(set(array[:200])) == 200:  # Names or measurements: there are no repeats worth looking for.
        return Coded(array.tolist(), np.arange(len(array), dtype=np.int32))
    codes, distinct = pd.factorize(array)
    return Coded(distinct.tolist(), codes.astype(np.int32))


def _with_evidence(text: Text, plan: _Plan, cells: Cells, survey: Survey) -> Cells:
    """What the text that pandas parsed would have shown about its spelling."""
    seen = list(filter(None, survey.texts))
    numbers = cells.numbers
    if "NA" not in seen and np.isnan(numbers).any() and _has_cell(text, b"NA"):
        seen.append("NA")
    mark = ""
    if not _marks(survey) and plan.mark != _NO_MARK:
        hundredths = numbers * 100
        is_settled = (
            (numbers != np.round(numbers)) & (np.abs(hundredths - np.round(hundredths)) < 1e-6)
        ).any()
        mark = (
            plan.mark
            if is_settled or (plan.thousands and _is_open(survey) and np.nanmax(np.abs(numbers)) >= 1e6)
            else ""
        )
    return replace(cells, seen=seen, mark=mark)


def _has_cell(text: Text, cell: bytes) -> bool:
    return any(before + cell in text.data for before in (text.separator.encode(), b"\n", b'"'))


def _with_marks(text: Text, first: int, columns: list[Cells], hints: Hints) -> list[Cells]:
    """pandas cannot tell an empty line from a row of NA, so such lines are split again."""
    wanted = mask_of(hints.columns or f"1-{len(columns)}", 1, len(columns))
    blank = np.ones(len(columns[0].codes), dtype=bool)
    for at in sorted(np.flatnonzero(wanted).tolist(), key=lambda at: len(columns[at].texts)):
        if not (blank := blank & ~columns[at].filled()).any():
            return columns
    offsets = np.append(text.offsets(), len(text.data))[first - 1 :]
    rows = np.flatnonzero(blank[: len(offsets) - 1])
    marks: list[dict[int, str]] = [{} for _ in columns]
    for row in rows[offsets[rows + 1] - offsets[rows] > 2].tolist():
        line = text.data[offsets[row] : offsets[row + 1]]
        for at, cell in enumerate(line.decode().split(text.separator)[: len(columns)]):
            if mark := cell.strip().strip('"'):
                marks[at][row] = mark
    return [cells.with_texts(found) if found else cells for cells, found in zip(columns, marks, strict=True)]
