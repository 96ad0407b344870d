"""The file's cells as they were written, a window at a time, with the table marked on them."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from regression_explorer.ask import Ask
from regression_explorer.components.ui.frame import Frame
from regression_explorer.datasets.options import COLUMN_TYPES, LAST_COLUMN, Line, ReadOptions
from regression_explorer.datasets.reading.header import header_span
from regression_explorer.datasets.reading.ranges import mask_of
from regression_explorer.datasets.reading.raw import MOST_COLUMNS, MOST_LINES, RawLine, Window
from regression_explorer.pages.data.columns import Form, forms
from regression_explorer.pages.data.marks import LineMark, column_marks, line_marks, used_columns
from regression_explorer.pages.data.reading import About, Reading


class Sight(About):
    line: Line = 1
    lines: Annotated[int, Field(ge=1, le=MOST_LINES)] = 60
    column: Annotated[int, Field(ge=1, le=LAST_COLUMN)] = 1
    columns: Annotated[int, Field(ge=1, le=MOST_COLUMNS)] = 24


def frame(ask: Ask) -> Frame:
    sight = Sight.model_validate(ask.args)
    reading = Reading.of(ask, sight)
    if not reading.has_cells:
        return Frame()
    grid = reading.grid(ask)
    window = grid.window(sight.line, sight.lines, sight.column, sight.columns, reading.table)
    lines = window.lines if reading.table else [_as_marked(line, reading.chosen) for line in window.lines]
    facts = {
        "file": [reading.source.hash, reading.settled.sheet, bool(reading.settled.sideways)],
        "n_lines": window.n_lines,
        "n_columns": window.n_columns,
        "start": _start(reading),
        "lines": [
            _line(reading, line, line_marks(reading, line, has_own_names=grid.has_own_names))
            for line in lines
        ],
        "columns": _columns(reading, window),
    }
    page = Frame(facts=facts)
    page.flag({"marked": reading.table, "turns": not grid.has_own_names or reading.settled.sideways})
    return page


def _start(reading: Reading) -> int:
    """The line to open on."""
    first_row = int(reading.table.origin.lines[0]) if reading.table else 1
    return reading.settled.header_row or first_row


def _as_marked(line: RawLine, options: ReadOptions) -> RawLine:
    """With no table to show, a line shows what the user has said of it."""
    if options.header_row and line.number in header_span(options):
        return replace(line, role="header")
    if line.number == options.units_row:
        return replace(line, role="units")
    if mask_of(options.skip_lines, line.number, 1)[0]:
        return replace(line, role="skipped", why="your choice")
    ends = {options.first_line: "first row", options.last_line: "last row"}
    return replace(line, why=ends.get(line.number, ""))


def _line(reading: Reading, line: RawLine, marks: list[LineMark]) -> dict[str, object]:
    tag, about = {
        "header": ("header", "the header"),
        "units": ("units", "the units"),
        "data": (f"row {line.row or 0:,}", f"row {line.row or 0:,} of the table"),
        "skipped": ("skipped", f"skipped: {line.why}"),
        "outside": (line.why, line.why or ("outside the table" if reading.table else "")),
    }[line.role]
    return {
        "number": line.number,
        "cells": line.cells,
        "role": line.role,
        "tag": "" if line.role == "skipped" and not any(line.cells) else tag,
        "about": " · ".join(filter(None, [f"Line {line.number:,}", about])),
        "marks": marks,
    }


def _columns(reading: Reading, window: Window) -> list[dict[str, object]]:
    used = used_columns(reading, window.n_columns)
    shown = forms(reading, window.columns)
    columns: list[dict[str, object]] = []
    for number in window.columns:
        marks = column_marks(used, number)
        form = None if "use" in marks else shown.get(number)
        columns.append(
            {
                "number": number,
                "title": (form and form.name) or f"Column {number:,}",
                "tag": _type_words(form) if form else "left out",
                "form": form,
                "marks": marks,
            }
        )
    return columns


def _type_words(form: Form) -> str:
    return " · ".join(filter(None, [COLUMN_TYPES[form.type].lower() if form.type else "", form.unit]))
