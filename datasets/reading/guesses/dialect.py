"""A text file's encoding, and how its lines split into cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, tee

from charset_normalizer import from_bytes

from regression_explorer.datasets.limits import MAX_ROWS_AROUND, check_shape
from regression_explorer.datasets.phrases import quoted
from regression_explorer.datasets.reading.draft import Draft
from regression_explorer.datasets.reading.formats.spaces import usual_width
from regression_explorer.datasets.reading.formats.text import (
    DIGIT,
    END,
    NOT_TEXT,
    Text,
    lines_of,
    split_lines,
    split_loosely,
)
from regression_explorer.datasets.reading.guesses.separator import find_separator
from regression_explorer.datasets.reading.guesses.shape import is_unsplit
from regression_explorer.datasets.reading.guesses.spacing import find_spacing
from regression_explorer.datasets.reading.guesses.top import COMMENT
from regression_explorer.datasets.reading.ranges import written
from regression_explorer.datasets.reading.values.numerals import is_number
from regression_explorer.datasets.table import DataError

_HALVES = re.compile(r"(-?\d{1,15})(?:,(\d{1,20}))?")
_SEPARATOR = re.compile(r"[,;|\t]")
_ENCODINGS = {"utf_8": "utf-8", "utf_16": "utf-16", "cp1252": "cp1252", "latin_1": "latin-1"}


def settle_encoding(draft: Draft, data: bytes) -> None:
    draft.settle(encoding=draft.options.encoding or detected_encoding(data))


def detected_encoding(data: bytes) -> str:
    # The high threshold lets through a table of little but signs and digits, which is not like prose.
    matches = from_bytes(
        data[:4096] if data.isascii() else data,
        cp_isolation=list(_ENCODINGS),
        threshold=10,
        preemptive_behaviour=False,
    )
    # Not `best()`, which takes a Unicode minus in a short UTF-8 file for three Windows letters.
    fitting = {name for match in matches for name in match.could_be_from_charset}
    if not (found := [ours for name, ours in _ENCODINGS.items() if name in fitting]):
        raise DataError(NOT_TEXT)
    return found[0]


def settle_wrapping(draft: Draft, data: bytes) -> None:
    if draft.options.separator or draft.options.wrapped_in:
        return
    top = _top_lines(data)
    if _settle_lone_commas(draft, top):
        return
    separator = find_separator(top)
    if separator != " " and is_unsplit(next(split_lines([line], separator)) for line in top):
        draft.settle(wrapped_in=separator)
    else:
        draft.settle(separator=separator)


def _settle_lone_commas(draft: Draft, top: Sequence[str]) -> bool:
    """Lines such as 1,72 are pairs under a title, or decimals under a name. False if the file is neither."""
    halves = [match for line in top if (match := _HALVES.fullmatch(line.strip()))]
    wordy = [line for line in top if not _HALVES.fullmatch(line.strip())]
    split = [match for match in halves if match[2]]
    if not wordy or 2 * len(split) <= max(len(halves), len(wordy)) or _SEPARATOR.search("".join(wordy)):
        return False
    is_sure = len(split) < len(halves) or any(match[2][0] == "0" != match[2] for match in split)
    is_decimal = is_sure or 2 * len({match[1] for match in split}) <= len(split)
    draft.settle(separator=";" if is_decimal else ",")
    if not is_sure:
        example = split[0][0]
        taken, other = ("one number", "two numbers") if is_decimal else ("two numbers", "one number")
        text = f"Each line such as {quoted(example)} was read as {taken}, but could be {other}."
        change = (("separator", "," if is_decimal else ";"),)
        draft.note(text, f"Read it as {other}", change, f"{example} read as {taken}", True)
    return True


def settle_splitting(draft: Draft, data: bytes) -> None:
    options = draft.options
    separator = options.separator or find_separator(_top_lines(data))
    draft.settle(separator=separator)
    if separator == " " and options.cells_per_line is None:
        found = find_spacing(_top_lines(data))
        check_shape(0, found.width)
        positions = written((start + 1, end) for start, end in found.extents)
        draft.settle(
            cells_per_line=found.width,
            positions=options.positions or positions or None,
            label_width=options.label_width or found.label_end or None,
        )
    elif options.multiline is None and Text(data, separator, options).has_open_quotes:
        _settle_quotes(draft, data, separator)


def _top_lines(data: bytes) -> list[str]:
    top, with_digits = [], 0
    for line in islice(lines_of(data), MAX_ROWS_AROUND):
        if line.strip() and not COMMENT.match(line):
            top.append(line[:50_000])
            with_digits += bool(DIGIT.search(line))
        if with_digits == 120:
            break
    return top


def _settle_quotes(draft: Draft, data: bytes, separator: str) -> None:
    """A quotation mark too many swallows the lines after it, and the csv module does not say so."""
    width = usual_width([split_loosely(line, separator) for line in _top_lines(data)])[0]
    for line, lines in _long_rows(data, separator):
        is_closed = bool(lines) and lines[-1] != END
        if is_closed and not _are_rows(lines, separator, width):
            continue
        draft.settle(multiline=False)
        text = f"A quotation mark on line {line} is not closed there. Each line was read as a row by itself."
        if is_closed:
            change = (("multiline", True),)
            draft.note(text, "Let a quoted cell span lines", change, "a stray quotation mark ignored", True)
        else:
            draft.note(text)
        return


def _long_rows(data: bytes, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that spans lines: its first line's number, and its lines, or none if it is beyond all size."""
    ahead, behind = tee(chain(lines_of(data), [END]))
    reader = split_lines(ahead, separator)
    done = 0
    try:
        for _ in reader:
            if len(lines := list(islice(behind, reader.line_num - done))) > 1:
                yield done + 1, lines
            done = reader.line_num
    except csv.Error:
        yield done + 1, []


def _are_rows(lines: Sequence[str], separator: str, width: int) -> bool:
    rows = (split_loosely(line, separator) for line in lines)
    whole = [len(row) == width > 1 and any(map(is_number, row)) for row in rows]
    return all(whole) or 2 * sum(whole[1:-1]) > len(whole[1:-1])
