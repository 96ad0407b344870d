"""The rows on the canvas, with their fitted values and diagnostics, as CSV."""

from collections.abc import Iterable
from itertools import chain

from regression_explorer.components.text.quantities import in_full
from regression_explorer.datasets.writer import number_cells, worded_cells
from regression_explorer.exports.fields import Field, headings
from regression_explorer.exports.text import cell

# Without it, Excel reads the file in the system's old code page.
BYTE_ORDER_MARK = "\ufeff"
RUN = 500
"""Numbers are written so many at a time, since finding memory for a million strings is the slower part."""


def rows_csv(fields: list[Field], part: slice) -> str:
    """The lines for a part of the visible points. The first part has the header."""
    header = [] if part.start else [BYTE_ORDER_MARK + ",".join(map(cell, headings(fields)))]
    lines = map(",".join, zip(*(_cells(field, part) for field in fields), strict=True))
    return "\r\n".join([*header, *lines, ""])


def _cells(field: Field, part: slice) -> Iterable[str]:
    column, dates, values = field.column, field.dates, field.column.values[part]
    if dates:
        return worded_cells(values, lambda value: cell(in_full(dates, value)))
    if column.kind == "text":
        return worded_cells(values, lambda value: cell(column.words(value)))
    # Adding zero turns −0 into 0.
    runs = (values[start : start + RUN] + 0.0 for start in range(0, values.size, RUN))
    return chain.from_iterable(map(number_cells, runs))
