"""Rows that sum up the others. Left in, one of them would be the most influential point in the fit."""

import re
from collections.abc import Sequence

import numpy as np

from regression_explorer.datasets.cells import Floats
from regression_explorer.datasets.numerals import Numbers

_TOTAL = re.compile(
    r"(?:[\w.&' -]{1,40} )?(?:sub-?)?totals?:?|(?:totals?|sum)(?: ?[(,:-].*| (?:of|for|all) .*)?"
    r"|summe|gesamt\w*|insgesamt|totale|totaal|totalt|total général|somme|suma|soma|razem|итого|всего|合计|合計|总计|σ",
    re.IGNORECASE,
)
_STATISTIC = re.compile(
    r"(?:\w+ )?(?:mean|average|avg|median|min(?:imum)?|max(?:imum)?|s\.?d|st(?:an)?d(?:ard)?\.? ?(?:dev\w*|err\w*)?"
    r"|var(?:iance)?|count|range|correlation|slope|intercept|moyenne|mittelwert|media|promedio|overall|all)[.:]?",
    re.IGNORECASE,
)
_MOST_BELOW = 12


def find_totals(
    columns: Sequence[Numbers], numeric: Sequence[Numbers], rows: Sequence[int]
) -> dict[int, bool]:
    """The totals among `rows`, each with whether the arithmetic bears it out."""
    rows = np.asarray(rows)  # type: ignore[assignment]
    if len(rows) < 3:
        return {}
    found = _subtotals(columns, numeric, np.asarray(rows))
    end = len(rows)
    while end > max(2, len(rows) - _MOST_BELOW) and _is_named(columns, rows[end - 1], _TOTAL, _STATISTIC):
        end -= 1
    data = _without(rows[:end], found)
    named = [int(row) for row in rows[end:]]
    proved = any(_sums(numeric, row, data) or _averages(numeric, row, data) for row in named)
    for row in named:
        # "Average" can be a rating and "Max" a name, so such a word needs more evidence than "Total" does.
        set_apart = rows[end] - rows[end - 1] > 1 or any(column.words[row] for column in numeric)
        if proved or set_apart or len(named) > 2 or _is_named(columns, row, _TOTAL):
            found[row] = found.get(row, False) or proved or bool(set_apart)
    for row, others in ((int(data[-1]), data[:-1]), (int(data[0]), data[1:])):
        if _is_total(columns, numeric, row, others):
            found[row] = True
    return found


def label_of(columns: Sequence[Numbers], row: int) -> str:
    return next((column.cells.text(row) for column in columns if column.words[row]), "")


def _without(rows: Sequence[int], found: dict[int, bool]) -> Sequence[int]:
    return np.setdiff1d(rows, list(found)) if found else rows  # type: ignore[return-value]


def _is_named(columns: Sequence[Numbers], row: int, *patterns: re.Pattern[str]) -> bool:
    """Whether the row's first word matches, and is not simply one of its column's categories."""
    for column in columns:
        if column.words[row]:
            label = column.cells.text(row)
            if not any(pattern.fullmatch(label) for pattern in patterns):
                return False
            same = column.cells.by_row(np.array([text == label for text in column.cells.texts]))
            return int(same.sum()) == 1
    return False


def _is_total(
    columns: Sequence[Numbers], numeric: Sequence[Numbers], row: int, others: Sequence[int]
) -> bool:
    """A first or last row with any name or none, such as "United States" above the states."""
    if _is_named(columns, row, _TOTAL):
        return _sums(numeric, row, others) > 0
    filled = sum(not np.isnan(column.values[row]) for column in numeric)
    unlabelled = filled < len(numeric) or (len(columns) > len(numeric) and not label_of(columns, row))
    # Small whole numbers add up by chance, so the fewer the columns that agree, the more terms it takes.
    several = _sums(numeric, row, others, terms=2 if unlabelled else 4) >= max(2, filled / 3)
    return several or _sums(numeric, row, others, terms=3 if unlabelled else 10, within=1e-4) >= max(
        1, filled / 2
    )


def _subtotals(columns: Sequence[Numbers], numeric: Sequence[Numbers], rows: np.ndarray) -> dict[int, bool]:  # type: ignore[type-arg]
    """Rows named as totals that add up the rows since the last one."""
    named = np.zeros(len(columns[0].values), dtype=bool)
    for cells in (column.cells for column in columns[:3]):
        if "total" in "".join(cells.texts).lower():
            named |= cells.by_row(np.array([bool(_TOTAL.fullmatch(text)) for text in cells.texts]))
    places = np.flatnonzero(named[rows]).tolist() if named.any() else []
    return {
        int(rows[place]): True
        for previous, place in zip([-1, *places], places, strict=False)
        if _sums(numeric, rows[place], rows[previous + 1 : place])
    }


def _sums(
    numeric: Sequence[Numbers], row: int, others: Sequence[int], terms: int = 1, within: float = 2e-3
) -> int:
    """In how many columns the row is the sum of the others, allowing for rounding."""
    count = 0
    for column in numeric:
        value = column.values[row]
        if len(others) > 1_000 and _is_ordinary(value, column.values[others[:1_000]]):
            continue
        parts = _present(column.values[others])
        agrees = value != 0 and abs(parts.sum() - value) <= within * abs(value)
        count += bool(agrees and np.count_nonzero(parts) >= terms)
    return count


def _is_ordinary(value: float, sample: Floats) -> bool:
    """A shortcut for long tables: a value within the range of its neighbours is not their sum."""
    return bool(np.isnan(value) or ((sample <= value).any() and (sample >= value).any()))


def _averages(numeric: Sequence[Numbers], row: int, others: Sequence[int]) -> bool:
    """Whether the row is the mean of the others in most columns, to the digits that it shows."""
    agree = []
    for column in numeric:
        value, parts = float(column.values[row]), _present(column.values[others])
        if len(parts) and not np.isnan(value):
            decimals = len(f"{value:.6f}".rstrip("0").partition(".")[2])
            agree.append(abs(parts.mean() - value) <= min(0.51 * 10.0**-decimals, 0.02 * abs(value) + 1e-6))
    return 2 * sum(agree) > len(agree)


def _present(values: Floats) -> Floats:
    return values[~np.isnan(values)]
