"""From a sheet to a Table. At each step a guess may fill in the options, and then only the options count."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from regression_explorer.datasets.limits import check_shape
from regression_explorer.datasets.options import ColumnOptions
from regression_explorer.datasets.phrases import quoted
from regression_explorer.datasets.reading.body import NO_ROWS, Body, extent
from regression_explorer.datasets.reading.defaults import with_defaults
from regression_explorer.datasets.reading.draft import Draft
from regression_explorer.datasets.reading.guesses import header, rows, types
from regression_explorer.datasets.reading.header import (
    distinct_names,
    settings_by_column,
    written_names,
    written_units,
)
from regression_explorer.datasets.reading.sheets import FrameSheet, Hints, Sheet
from regression_explorer.datasets.reading.values.columns import make_column
from regression_explorer.datasets.reading.values.remarks import remark_on
from regression_explorer.datasets.table import DataError, Origin, Table


def table_in(sheet: Sheet, draft: Draft) -> Table:
    is_frame = isinstance(sheet, FrameSheet)
    better = header.settle_header(draft, sheet) if draft.guessing and not is_frame else {}
    written = written_names(sheet, draft.options)
    body = _body(sheet, draft, [better.get(at, name) for at, name in enumerate(written, start=1)])
    written += [""] * (len(body.columns) - len(written))
    plain = distinct_names(written)
    improved = [better.get(at, name) for at, name in enumerate(written, start=1)]
    names = distinct_names(improved)
    if draft.guessing:
        rows.settle_rows(draft, sheet, body, improved)

    is_row = body.rows(draft.options)
    if not (n_rows := int(np.count_nonzero(is_row))):
        raise DataError(NO_ROWS)
    used = body.used(draft.options)
    check_shape(n_rows, len(used))
    if n_rows < body.n_lines:
        used = {at: cells.take(is_row) for at, cells in used.items()}

    given = settings_by_column(draft.options, names)
    settings = {at: given.get(at) or ColumnOptions(column=at) for at in used}
    named = _renamed(names, settings)
    if draft.guessing:
        settings = types.settle_types(draft, used, names, settings)
        stated = [
            one.model_copy(update={"name": _if_new(named[at], plain[at - 1])}) for at, one in settings.items()
        ]
        draft.settle(column_settings=tuple(one for one in stated if len(one.model_dump()) > 1))

    units = dict(enumerate(written_units(sheet, draft.options), start=1))
    made = {
        at: make_column(named[at], cells, settings[at], draft.options, units.get(at) or cells.unit)
        for at, cells in used.items()
    }
    remark_on(draft, made, used, guessed={at for at in used if not (at in given and given[at].type)})
    unnamed = [named[at] for at in used if any(written) and named[at] == f"Column {at}"]
    table = with_defaults([one.column for one in made.values()], unnamed)
    lines = range(body.start, body.start + n_rows) if n_rows == body.n_lines else body.lines(is_row)
    origin = Origin(lines, tuple(used), tuple(draft.reasons))
    return replace(
        table, notes=tuple(draft.notes), chosen=draft.chosen, resolved=draft.resolved(), origin=origin
    )


def _body(sheet: Sheet, draft: Draft, written: Sequence[str]) -> Body:
    options = draft.options
    stated = settings_by_column(options, distinct_names(written), strict=False)
    as_text = [at for at, one in stated.items() if one.type not in (None, "number") or one.decimal]
    decimal = options.decimal or (None if draft.guessing else ".")
    first, last = extent(options)
    columns = sheet.cells(first, last, Hints(decimal, frozenset(as_text), options.columns))
    return Body.of(first, columns, len(written), isinstance(sheet, FrameSheet))


def _renamed(names: Sequence[str], settings: Mapping[int, ColumnOptions]) -> dict[int, str]:
    named = {at: one.name or names[at - 1] for at, one in settings.items()}
    seen: set[str] = set()
    for name in named.values():
        if name in seen:
            raise DataError(f"Two columns would be named {quoted(name)}.")
        seen.add(name)
    return named


def _if_new(name: str, plain: str) -> str | None:
    return None if name == plain else name
