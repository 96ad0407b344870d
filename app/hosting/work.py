"""Opens a file of saved work, as the app does."""

from regression_explorer.datasets.table import DataError, Table
from regression_explorer.engine.cache import Tables
from regression_explorer.model.document import Document
from regression_explorer.model.saved import check_rows, read_work


def open_work(file: bytes, tables: Tables | None = None) -> tuple[Document, Table]:
    try:
        header, files = read_work(file)
        table = (tables or Tables()).find(header.source, files.get(header.source.hash))
        check_rows(header, table)
    except DataError as error:
        raise DataError(f"The saved work cannot be opened. {error}") from None
    return header, table
