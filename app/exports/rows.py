"""The rows on the canvas, with their fitted values and diagnostics, as CSV."""

import math

import numpy as np
from pydantic_core import to_json

from regression_explorer.components.text.quantities import in_full
from regression_explorer.exports.fields import Field, headings
from regression_explorer.exports.text import cell
from regression_explorer.stats.centring import Floats

# Without it, Excel reads the file in the system's old code page.
BYTE_ORDER_MARK = "\ufeff"


def rows_csv(fields: list[Field], part: slice) -> str:
    """The lines for a part of the visible points. The first part has the header."""
    header = [] if part.start else [BYTE_ORDER_MARK + ",".join(map(cell, headings(fields)))]
    lines = map(",".join, zip(*(_cells(field, part) for field in fields), strict=True))
    return "\r\n".join([*header, *lines, ""])


def _cells(field: Field, part: slice) -> list[str]:
    column, values = field.column, field.column.values[part]
    if column.kind != "text" and not field.dates:
        return _written(values)

    def words(value: float) -> str:
        if math.isnan(value):
            return ""
        return cell(in_full(field.dates, value) if field.dates else column.levels[int(value)])

    distinct, places = np.unique(values, return_inverse=True)
    cells: list[str] = np.array(list(map(words, distinct.tolist())), object)[places].tolist()
    return cells


def _written(values: Floats) -> list[str]:
    """The shortest digits that read back exactly, many times faster than repr. Empty where undefined."""
    # Adding zero turns −0 into 0.
    listed = to_json((values + 0.0).tolist(), inf_nan_mode="null").decode()
    return f"{listed[1:-1]},".replace(".0,", ",").replace("null", "").split(",")[: values.size]
