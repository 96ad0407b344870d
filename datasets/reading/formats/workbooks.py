"""The sheets of an xlsx, xls or ods workbook as rows of cells."""

import datetime
import io
import math
from collections.abc import Iterator

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from regression_explorer.datasets.reading.cells import Cell, Row
from regression_explorer.datasets.reading.formats.signatures import reading
from regression_explorer.datasets.reading.values.durations import clock_text
from regression_explorer.datasets.table import DataError


class Workbook:
    def __init__(self, data: bytes) -> None:
        with reading("workbook"):
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.names = tuple(sheet.name for sheet in sheets)
        self.visible = {sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible}
        self._loaded: dict[str, CalamineSheet] = {}
        if not self.names:
            raise DataError("The workbook has no sheet of cells.")

    def rows(self, name: str) -> Iterator[Row]:
        """From the sheet's first row, so that line numbers are the spreadsheet's own."""
        sheet = self._sheet(name)
        if sheet.start is not None:
            with reading("workbook"):
                for row in sheet.iter_rows():
                    yield [cell if type(cell) is str else _cell(cell) for cell in row]

    def n_lines(self, name: str) -> int:
        return self._sheet(name).total_height + 1

    def _sheet(self, name: str) -> CalamineSheet:
        if name not in self._loaded:
            self._loaded.clear()
            with reading("workbook"):
                self._loaded[name] = self._book.get_sheet_by_name(name, load_merged_cells=False)
        return self._loaded[name]


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and math.isfinite(value):
        return float(value)
    if isinstance(value, datetime.timedelta):
        return clock_text(value.total_seconds())
    return str(value)
