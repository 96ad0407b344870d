"""How much data is accepted. Each check refuses before the memory is spent."""

from regression_explorer.datasets.table import DataError

MEGABYTE = 1024 * 1024
MAX_BYTES = 50 * MEGABYTE
MAX_WORK_BYTES = 2 * MAX_BYTES
"""Saved work holds its data and, before that, its edits and text."""
MAX_ROWS = 1_000_000
MAX_COLUMNS = 2_000
LONGEST_NAME = 10_000
MAX_CELLS = MAX_BYTES // 2
"""Rows times columns: as many as the largest CSV of one-digit numbers holds."""
MAX_ROWS_AROUND = 2_000
"""Room for the titles, header and notes, which do not count as rows of data."""


def check_size(n_bytes: int, most: int = MAX_BYTES) -> None:
    if n_bytes > most:
        raise DataError(f"The file is larger than the limit of {most // MEGABYTE} MB.")


def check_shape(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise DataError(f"The table has more than the limit of {MAX_ROWS:,} rows.")
    if columns > MAX_COLUMNS:
        raise DataError(f"The table has more than the limit of {MAX_COLUMNS:,} columns.")
    if rows * columns > MAX_CELLS:
        raise DataError(f"The table has more than the limit of {MAX_CELLS:,} cells (rows times columns).")
