"""Opens a file of saved work, as the app does."""

from functools import partial

from regression_explorer.ask import Ask
from regression_explorer.datasets.table import DataError, Table
from regression_explorer.engine.cache import Tables
from regression_explorer.model.document import Document
from regression_explorer.model.saved import check_rows, read_work
from regression_explorer.model.screen import Screen


class Work:
    """The header, and the data of any document in it. Raises DataError."""

    def __init__(self, file: bytes, tables: Tables) -> None:
        self.header, self._files = read_work(file)
        self._tables = tables

    def table(self, document: Document) -> Table:
        table = self._tables.find(document.source, self._files.get(document.source.hash))
        check_rows(document, table)
        return table

    def ask(self, document: Document) -> Ask:
        """What a frame of the document is made from."""
        self.table(document)
        file = self._files.get(document.source.hash)
        table_of, grid_of = partial(self._tables.find, file=file), partial(self._tables.grid, file=file)
        return Ask(document, Screen(), {}, file, table_of, grid_of, ())


def open_work(file: bytes, tables: Tables | None = None) -> tuple[Work, Table]:
    """With the table of the header's own document."""
    try:
        work = Work(file, tables or Tables())
        return work, work.table(work.header)
    except DataError as error:
        raise DataError(f"The saved work cannot be opened. {error}") from None
