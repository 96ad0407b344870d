"""Finds a document's table. Parsed files are cached in memory, within a limit, and nowhere else."""

import hashlib
import threading

import numpy as np
from cachetools import LRUCache

from regression_explorer.datasets.gallery import load_gallery
from regression_explorer.datasets.options import ReadOptions
from regression_explorer.datasets.table import Column, DataError, Table
from regression_explorer.document import Source

CACHE_BYTES = 400_000_000
BLANK = Table((Column("x", "number", np.empty(0)), Column("y", "number", np.empty(0))), x="x", y="y")


class NotCached(Exception):
    """The browser must send the file again."""


def content_hash(file: bytes) -> str:
    return hashlib.sha256(file).hexdigest()


def _size(table: Table) -> int:
    """Roughly the memory that a table holds, with an allowance for each Python object."""
    words = sum(len(level) + 60 for column in table.columns for level in column.levels)
    return 2000 + words + sum(column.values.nbytes + 500 for column in table.columns)


class Tables:
    """Only someone who has a file knows its hash, so no one can ask for another's table."""

    def __init__(self, most_bytes: int = CACHE_BYTES) -> None:
        self._cache: LRUCache[tuple[str, ReadOptions], Table] = LRUCache(most_bytes, getsizeof=_size)
        self._lock = threading.Lock()

    def find(self, source: Source, file: bytes | None = None) -> Table:
        if source.kind == "blank":
            return BLANK
        if source.kind == "gallery":
            return load_gallery(source.name)
        key = (source.hash, source.options)
        with self._lock:
            if key in self._cache:
                return self._cache[key]
        if file is None:
            raise NotCached
        if content_hash(file) != source.hash:
            raise DataError("The file has changed since this work was saved. Open it again.")
        # Loads pandas, which the first screen does not need.
        from regression_explorer.datasets.reader import read_table

        table = read_table(file, source.options)
        with self._lock:
            if _size(table) <= self._cache.maxsize:
                self._cache[key] = table
        return table
