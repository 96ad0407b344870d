"""What stands below the table: notes, results, or another table."""

import re
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from regression_explorer.datasets.reading.cells import Floats
from regression_explorer.datasets.reading.guesses.census import Census
from regression_explorer.datasets.reading.guesses.top import COMMENT, NO_VALUE, OUTPUT, RULE
from regression_explorer.datasets.reading.guesses.totals import names_a_summary

_CAPTION = re.compile(
    r"(?:data )?(?:sources?|notes?|footnotes?|legend|key|quelle|fuente|fonte)\s*(?::|$)|©|copyright|```"
    r"|(?:generated|exported|downloaded|retrieved|printed|last updated)(?::|$| (?:on|by|from|at|\d))"
    r"|\(?\d+ rows|\*|(?:slope|intercept|correlation|r2?|r.squared)$",
    re.IGNORECASE,
)
_MOST_NOTES = 200
_MOST_RESULTS = 8
"""A spreadsheet's LINEST fills five lines."""
_TYPED_DECIMALS = 4


def find_footer(census: Census) -> list[int]:
    """Walk up from the end until a row is plainly data."""
    footer: list[int] = []
    unclear: list[int] = []
    for row in np.flatnonzero(census.keep)[:0:-1][:_MOST_NOTES].tolist():
        label = census.label(row)
        is_scant = 2 * census.numbers[row] < len(census.numeric) or bool(_CAPTION.match(label))
        if _is_note(census, row, label):
            footer += [*unclear, row]
            unclear = []
        elif label and (is_scant or not census.numbers[row] or _is_pair(census, row, label)):
            unclear.append(row)
        else:
            break
    # A heading above the notes belongs to them.
    if footer and unclear and census.follows_gap(unclear[-1]) and not census.numbers[unclear].any():
        footer += unclear
    return footer[::-1]


def _is_pair(census: Census, row: int, label: str) -> bool:
    """Like "slope, 0.94" under two columns of numbers. A code such as 10B is no such word."""
    return bool(census.strays[row]) and not label[0].isdecimal() and not NO_VALUE.match(label)


def _is_note(census: Census, row: int, label: str) -> bool:
    """It takes two signs, and one of them must be in the line's shape."""
    if not label or (names_a_summary(label) and census.numbers[row]):
        return False
    after_gap = census.follows_gap(row)
    is_caption = bool(_CAPTION.match(label)) or label.endswith(":")
    is_misplaced = (
        _is_pair(census, row, label)
        and census.columns[0].words[row]
        and census.columns[0] is census.numeric[0]
    )
    if census.numbers[row]:
        is_incomplete = census.numbers[row] < len(census.numeric)
        is_titled = is_caption and (after_gap or is_misplaced or ":" in label)
        return bool(is_incomplete and (is_titled or (is_misplaced and after_gap)))
    is_prose = len(label) > 60 or ": " in label or len(label.split()) > 2 or _is_pair(census, row, label)
    if is_caption and (after_gap or not label.isalpha()):
        return True
    return (census.is_lone(row) and (bool(is_misplaced) or len(label) > 60)) or (after_gap and is_prose)


def find_results(census: Census) -> list[int]:
    """A few last lines, under a gap and not all labelled, that may have been worked out from the rest.

    They are fewer than the rows just above the gap, or have the long decimals that those lack.
    """
    data = np.flatnonzero(census.keep & (census.numbers > 0))
    for start in range(max(2, len(data) - _MOST_RESULTS), len(data)):
        above, below = data[:start], data[start:].tolist()
        if not census.follows_gap(below[0]) or all(map(census.label, below)):
            continue
        are_few = len(below) < start and not any(map(census.follows_gap, above[-len(below) :]))
        if are_few or any(
            _is_long(c.values[below]) and not _is_long(c.values[above]) for c in census.numeric
        ):
            return list(below)
    return []


def _is_long(values: Floats) -> bool:
    return bool((np.abs(values - values.round(_TYPED_DECIMALS)) > 1e-9).any())


@dataclass(frozen=True)
class Break:
    end: int
    """Just past the first table's last row."""
    start: int
    """The second table's header, or its first row if it has none."""
    has_header: bool = True
    is_output: bool = False


def find_second_table(census: Census) -> Break | None:
    """Where the first table ends, if numbers that mean something else follow it.

    Their names must be set apart by a gap or a title. R prints a wide table in blocks with neither, but each
    block starts again at the first row's name.
    """
    is_data = census.keep & (census.numbers > 0)
    if not is_data.any() or is_data.all():
        return None
    unusual = census.unusual()
    is_data[unusual] = False
    data = np.flatnonzero(is_data)
    row_name = census.columns[0].cells.text
    for place, group in groupby(unusual, lambda row: int(np.searchsorted(data, row))):
        if not 0 < place < len(data):
            continue
        rows, end = list(group), int(data[place - 1]) + 1
        if output := [row for row in rows if census.label(row) in OUTPUT]:
            return Break(end, output[0], is_output=True)
        headers = [row for row in rows if _could_be_header(census, row)]
        if not headers:
            title = rows[0]
            if _is_title(census, title) and census.strays[title] and census.follows_gap(title):
                following = data[place:][:3]
                if len(following) == 3 and not census.strays[following].any():
                    return Break(end, int(data[place]), has_header=False)
            continue
        if place > 1 and census.is_lone(end - 1) and census.follows_gap(end - 1):  # A year, as a title.
            rows, end = [end - 1, *rows], int(data[place - 2]) + 1
        titles = [row for row in rows if row < headers[0] and _is_title(census, row)]
        is_set_apart = any(map(census.follows_gap, [row for row in rows if row <= headers[0]]))
        starts_again = len(census.numeric) > 1 and row_name(data[place]) == row_name(data[0])
        if any(map(census.is_header, headers)):
            is_other = bool(titles) or (is_set_apart and starts_again)
        else:
            is_other = is_set_apart or starts_again or (bool(titles) and len(census.numeric) > 1)
        if is_other:
            return Break(end, max(headers, key=lambda row: len(census.texts(row))))
    return None


def find_second_header(census: Census) -> int | None:
    """A line with a different word in every column, in the midst of the rows.

    Above it may be settings, of which some are words too, so the last in the upper half is the likeliest.
    """
    if not census.strays.any() or len(census.columns) < 2:
        return None
    above = np.cumsum(census.numbers > 0)
    rows = [row for row in census.unusual() if 0 < above[row] < above[-1] and _is_all_names(census, row)]
    if early := [row for row in rows if 2 * above[row] < above[-1]]:
        return early[-1]
    return rows[0] if rows and len(census.numeric) > 1 else None


def _is_all_names(census: Census, row: int) -> bool:
    texts = census.texts(row)
    return (
        census.strays[row] == len(census.numeric)
        and len(set(texts)) == len(census.columns)
        and not any(NO_VALUE.match(text) or text[0].isdecimal() for text in texts)
    )


def _could_be_header(census: Census, row: int) -> bool:
    if census.numbers[row]:
        return True  # It has the first column's name, so its numbers are years.
    names = {column.cells.text(row) for column in census.numeric if column.words[row]}
    names = {name for name in names if not NO_VALUE.match(name) and not RULE.fullmatch(name)}
    return len(names) >= min(2, len(census.numeric))


def _is_title(census: Census, row: int) -> bool:
    label = census.label(row)
    return census.is_lone(row) and not RULE.fullmatch(label) and not COMMENT.match(label)
