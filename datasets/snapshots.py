"""A Table as bytes that read back exactly. This is the file that a browser keeps of a data frame, or of
two typed lists.

As CSV, the reader would have to guess again what the frame already knew: that "007" is a category, that
"Total" is a row like any other, that an empty row still counts.

The layout is MAGIC, one line of JSON, then each column's values as little-endian floats.
"""

import io
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field

from regression_explorer.datasets.limits import LONGEST_NAME, MAX_COLUMNS, check_shape, check_size
from regression_explorer.datasets.table import Column, DataError, Note, Table

MAGIC = b"\x89regression-explorer table 1\n"
Name = Annotated[str, Field(max_length=LONGEST_NAME)]
Width = Literal[2, 4, 8]


class _Heading(BaseModel):
    name: Name
    kind: Literal["number", "date", "text"]
    levels: Annotated[tuple[str, ...], Field(fail_fast=True)]
    unit: Name
    is_id: bool
    width: Width
    is_category: bool | None = Field(default=None, exclude_if=lambda value: value is None)
    """Left out unless it is set: a browser knows its work on a frame by the hash of these bytes."""


class _Header(BaseModel):
    rows: Annotated[int, Field(ge=1)]
    columns: Annotated[list[_Heading], Field(max_length=MAX_COLUMNS, fail_fast=True)]
    x: Name
    y: Name
    label: Name | None
    notes: Annotated[list[Name], Field(max_length=MAX_COLUMNS, fail_fast=True)]


def is_snapshot(file: bytes) -> bool:
    return file.startswith(MAGIC)


def _width(column: Column) -> Width:
    """The fewest bytes that hold each value exactly, so that counts and categories take little room."""
    narrow: tuple[Width, ...] = (2, 4)
    with np.errstate(over="ignore", under="ignore"):
        fits = (w for w in narrow if np.array_equal(column.values.astype(f"f{w}"), column.values, True))
        return next(fits, 8)


def snapshot(table: Table) -> bytes:
    headings = [
        _Heading(
            name=c.name,
            kind=c.kind,
            levels=c.levels,
            unit=c.unit,
            is_id=c.is_id,
            width=_width(c),
            is_category=c.is_category,
        )
        for c in table.columns
    ]
    notes = [note.text for note in table.notes]
    header = _Header(
        rows=table.n_rows, columns=headings, x=table.x, y=table.y, label=table.label, notes=notes
    )
    values = (c.values.astype(f"<f{h.width}").tobytes() for c, h in zip(table.columns, headings, strict=True))
    return b"".join([MAGIC, header.model_dump_json().encode(), b"\n", *values])


def read_snapshot(file: bytes) -> Table:
    """It comes back from a browser, so nothing in it is trusted."""
    check_size(len(file))
    stream = io.BytesIO(file)
    stream.seek(len(MAGIC))
    try:
        header = _Header.model_validate_json(stream.readline())
        check_shape(header.rows, len(header.columns))
        columns = tuple(_column(h, stream.read(header.rows * h.width), header.rows) for h in header.columns)
        names = {column.name for column in columns}
        if len(names) < len(columns) or not names >= {header.x, header.y, header.label or header.x}:
            raise ValueError
    except ValueError:
        raise DataError("The saved data frame is damaged. Call explore() on it again.") from None
    return Table(columns, header.x, header.y, header.label, tuple(map(Note, header.notes)))


def _column(heading: _Heading, data: bytes, rows: int) -> Column:
    values = np.frombuffer(data, f"<f{heading.width}", rows).astype(np.float64)
    present = values[~np.isnan(values)]
    if heading.kind == "text":
        sound = (present >= 0) & (present < len(heading.levels)) & (present == np.floor(present))
    else:
        sound = np.isfinite(present)
    if not sound.all():
        raise ValueError
    return Column(values=values, **heading.model_dump(exclude={"width"}))
