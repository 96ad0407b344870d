"""What a table opens on: its ids, the column that names the rows, x and y."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from regression_explorer.datasets.table import Column, DataError, Table, are_groups

_CODES = {"id", "code", "zip", "zipcode", "postcode", "fips", "isbn", "uid", "pid", "seqn", "family"}
_COUNTERS = re.compile(r"case|subject|participant|obs|observation|row|rownames|index|no|nr|#")
_THINGS = (
    r"student|pupil|person|pers|patient|respondent|resp|subj|user|customer|employee|household|hh|firm|store"
    r"|school|site|plot|sample|item|record|entry|serial|number|num|sn"
)
_FUSED_CODE = re.compile(rf"id(?:code|no|nr|num|number)|(?:{_COUNTERS.pattern}|{_THINGS})(?:id|code)")
_TIMES = re.compile(
    r"(?:year|yr|month|week|day|hour|hr|minute|min|second|sec|period|quarter)s?|date|time|t|age|ann[eé]e|jahr"
)
_COUNTS_BY_CHANCE = 30
"""So few rows can be numbered 1, 2, 3 by the predictor itself: doses, or the x of an exercise."""
_OUTCOMES = {
    "y",
    "outcome",
    "response",
    "target",
    "sales",
    "price",
    "score",
    "mpg",
    "wage",
    "salary",
    "yield",
}
_DERIVED = {
    "in_fit",
    "fitted",
    "residual",
    "leverage",
    "standardized",
    "studentized",
    "cooks_d",
    "slope_change",
}
"""Results of an earlier fit, as in this app's own export."""
_SAMPLE = 2_000


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()) or [""]


def _is_time(name: str) -> bool:
    return bool(_TIMES.fullmatch(_words(name)[-1]))


def is_code_name(name: str) -> bool:
    words = _words(name)
    if words[0] == "id" or _FUSED_CODE.fullmatch(words[-1]):
        return True
    return words[-1] in _CODES and (words[-1] != "family" or len(words) == 1)


def with_defaults(columns: Sequence[Column], unnamed: Sequence[str]) -> Table:
    """`unnamed` are the columns whose header cell was blank."""
    n_numeric = sum(column.kind != "text" for column in columns)
    if not n_numeric:
        raise DataError("No column holds numbers: every one is text, so there is nothing to fit.")
    columns = [
        replace(column, is_id=True) if _is_id(column, at == 0, column.name in unnamed, n_numeric) else column
        for at, column in enumerate(columns)
    ]
    x, y = _axes([column for column in columns if column.kind != "text"])
    if x is y:
        # Comparing groups says more than fitting the only measure on itself.
        x = next(
            (one for one in columns if one.kind == "text" and are_groups(len(one.levels), len(y.values))), x
        )
    return Table(tuple(columns), x.name, y.name, _label(columns))


def _is_id(column: Column, is_first: bool, is_unnamed: bool, n_numeric: int) -> bool:
    start = column.values[:_SAMPLE]
    start = start[~np.isnan(start)]
    if column.type != "number" or (start != np.round(start)).any():
        return False
    words = _words(column.name)
    if is_code_name(column.name):
        return True
    distinct = len(np.unique(start)) == len(start)
    counts_rows = len(start) > 2 and start[0] in (0, 1) and bool((np.diff(start) == 1).all())
    if is_first and (is_unnamed or words[0] == "unnamed"):
        are_years = bool(((start >= 1800) & (start <= 2100)).all())
        return distinct and (counts_rows or (n_numeric > 2 and not are_years))
    if len(words) == 1 and _COUNTERS.fullmatch(words[0]):
        return distinct or words[0] in ("subject", "participant")
    if not counts_rows or column.name == "x" or _is_time(column.name):
        return False
    if re.fullmatch(f"{_THINGS}|no|nr", words[-1]):
        return n_numeric > 2
    return is_first and n_numeric > 2 and len(start) > _COUNTS_BY_CHANCE


def _label(columns: Sequence[Column]) -> str | None:
    n_rows = len(columns[0].values)
    names = (column for column in columns if len(column.levels) >= 0.75 * n_rows)
    ids = (
        column
        for column in columns
        if column.is_id and len(np.unique(column.values[:_SAMPLE])) == min(n_rows, _SAMPLE)
    )
    return next((column.name for found in (names, ids) for column in found), None)


def _axes(numeric: Sequence[Column]) -> tuple[Column, Column]:
    """Ids are never chosen. Each other preference is dropped if it would leave fewer than two columns."""
    samples = {column.name: column.values[:: len(column.values) // _SAMPLE + 1] for column in numeric}
    present = {name: sample[~np.isnan(sample)] for name, sample in samples.items()}
    variety = {name: len(np.unique(values)) for name, values in present.items()}
    # A rare value can escape the sample.
    varying = {
        c.name for c in numeric if variety[c.name] > 1 or np.fmin.reduce(c.values) < np.fmax.reduce(c.values)
    }
    fullest = max(map(len, present.values()))
    choices = [column for column in numeric if not column.is_id] or list(numeric)
    for wanted in (
        {column.name for column in numeric if column.name not in _DERIVED},
        varying,
        {name for name, values in present.items() if 2 * len(values) >= fullest},
        {name for name, n in variety.items() if n > 2},
    ):
        if len(narrowed := [column for column in choices if column.name in wanted]) >= 2:
            choices = narrowed
    measures = [column for column in choices if column.name in varying] or choices
    outcomes = [c for c in measures if c.kind == "number" and not _is_time(c.name)] or measures
    named = [column for column in outcomes if column.name.lower() == "y"]
    named = named or [column for column in outcomes if column.name.lower() in _OUTCOMES]
    y = (named or [column for column in outcomes if _words(column.name)[-1] in _OUTCOMES] or outcomes)[-1]
    others = [column for column in choices if column is not y] or [y]
    # With only constants left, a period says more than a time stamp.
    others.sort(key=lambda column: column.name not in varying and column.kind == "date")
    others = [
        c for c in others if not np.array_equal(samples[c.name], samples[y.name], equal_nan=True)
    ] or others
    return next((column for column in others if column.name.lower() == "x"), others[0]), y
