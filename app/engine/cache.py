"""Finds a document's table. Parsed files are cached in memory, within a limit, and nowhere else."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from threading import Event, Lock
from typing import cast
from weakref import WeakValueDictionary

import numpy as np
from cachetools import LRUCache

from regression_explorer.datasets.gallery import changed_gallery, load_gallery
from regression_explorer.datasets.limits import MEGABYTE
from regression_explorer.datasets.options import ReadOptions
from regression_explorer.datasets.reader import open_grid, read_table
from regression_explorer.datasets.reading.guard import Cancelled, is_guarded
from regression_explorer.datasets.reading.raw import RawGrid
from regression_explorer.datasets.snapshots import is_snapshot, read_snapshot
from regression_explorer.datasets.table import Column, DataError, Table
from regression_explorer.engine.allocator import return_freed_memory
from regression_explorer.model.document import Source, content_hash, digest

CACHE_BYTES = 256 * MEGABYTE
LARGE_BYTES = MEGABYTE // 4
"""A larger file takes long enough to parse that small ones should not queue behind it."""
GLANCE_SECONDS = 0.1
BLANK = Table((Column("x", "number", np.empty(0)), Column("y", "number", np.empty(0))), x="x", y="y")

Outcome = Table | RawGrid | str | None
"""For those who wait: what was read, the words of a refusal, or None if the next must begin again.

An exception here would make a cycle, through its traceback, and keep the file in memory.
"""


class NotCached(Exception):
    """The browser must send the file again."""


@dataclass(frozen=True)
class Key:
    read: Callable[[bytes, "Key", Event], Table | RawGrid]
    hash: str
    options: ReadOptions
    reading: str = ""
    """The digest of `resolved`, which comes only with the file. Empty for whatever the reader settles on."""
    resolved: ReadOptions | None = field(default=None, compare=False)

    def settled_by(self, parsed: Table | RawGrid) -> "Key":
        resolved = parsed.resolved if isinstance(parsed, Table) else None
        return replace(self, reading=digest(resolved), resolved=None)


def _size(table: Table | RawGrid) -> int:
    """Roughly the memory that a table holds, with an allowance for each Python object."""
    if isinstance(table, RawGrid):
        return 2000 + table.nbytes
    words = sum(sum(map(str.__sizeof__, column.levels)) + 16 * len(column.levels) for column in table.columns)
    notes = sum(len(note.text) + 500 for note in table.notes)
    return 2000 + words + notes + sum(c.values.nbytes + len(c.name) + 500 for c in table.columns)


def _table_in(file: bytes, key: Key, cancel: Event) -> Table:
    if is_snapshot(file):
        return read_snapshot(file)
    return read_table(file, key.options, cancel, resolved=key.resolved)


def _grid_in(file: bytes, key: Key, cancel: Event) -> RawGrid:
    return open_grid(file, key.options, cancel)


class Tables:
    """Only someone who has a file knows its hash, so no one can ask for another's table.

    Setting `cancel` stops a guarded reading, or the wait for another's, and raises Cancelled.
    """

    def __init__(self, most_bytes: int = CACHE_BYTES) -> None:
        self._cache: LRUCache[Key, Table | RawGrid] = LRUCache(most_bytes, getsizeof=_size)
        # Those that were read with nothing resolved yet, for whoever opens the same file next.
        self._afresh = WeakValueDictionary[Key, Table | RawGrid]()
        self._lock = Lock()
        self._under_way: dict[Key, Future[Outcome]] = {}
        # Parsing takes several times a file's size, so one large and one small text are parsed at a time.
        self._parsing_large, self._parsing_small = Lock(), Lock()

    def find(self, source: Source, file: bytes | None = None, cancel: Event | None = None) -> Table:
        if source.kind == "blank":
            return BLANK
        if source.kind == "gallery":
            settings = source.options.column_settings
            return changed_gallery(source.name, settings) if settings else load_gallery(source.name)
        reading = digest(source.resolved) or source.reading
        key = Key(_table_in, source.hash, source.options, reading, source.resolved)
        return cast("Table", self._read(key, file, cancel))

    def grid(self, source: Source, file: bytes | None = None, cancel: Event | None = None) -> RawGrid:
        """A file's cells as they were written."""
        return cast("RawGrid", self._read(Key(_grid_in, source.hash, source.options), file, cancel))

    def _read(self, key: Key, file: bytes | None, cancel: Event | None) -> Table | RawGrid:
        if found := self._cached(key):
            return found
        if file is None:
            raise NotCached
        if content_hash(file) != key.hash:
            raise DataError("The file has changed since this work was saved. Open it again.")
        cancel = cancel or Event()
        while not cancel.is_set():
            # A class that opens one file together shares one reading of it, or one refusal.
            mine = Future[Outcome]()
            with self._lock:
                shared = self._under_way.setdefault(key, mine)
            if shared is mine:
                return self._parse(key, file, cancel)
            while not (shared.done() or cancel.is_set()):
                wait([shared], GLANCE_SECONDS)
            if isinstance(outcome := shared.result() if shared.done() else None, str):
                raise DataError(outcome)
            if outcome:
                return outcome
        raise Cancelled

    def _parse(self, key: Key, file: bytes, cancel: Event) -> Table | RawGrid:
        outcome: Outcome = None
        turn = self._parsing_large if len(file) > LARGE_BYTES else self._parsing_small
        try:
            with nullcontext() if is_guarded(file) else turn:  # The guard shares out its own memory.
                outcome = self._cached(key) or self._keep(key, key.read(file, key, cancel))
            return outcome
        except DataError as refusal:
            outcome = str(refusal)
            raise
        finally:
            with self._lock:
                self._under_way.pop(key).set_result(outcome)
            if turn is self._parsing_large:
                return_freed_memory()

    def _cached(self, key: Key) -> Table | RawGrid | None:
        with self._lock:
            afresh = self._afresh.get(key)
            return self._cache.get(key.settled_by(afresh) if afresh else key)

    def _keep(self, key: Key, parsed: Table | RawGrid) -> Table | RawGrid:
        try:
            with self._lock:
                self._cache[key.settled_by(parsed)] = parsed
                if not key.reading:
                    self._afresh[key] = parsed
        except ValueError:
            # Uncached, it would be sent and parsed again for every move of a drag.
            limit = f"{self._cache.maxsize / MEGABYTE:,.0f} MB"
            raise DataError(f"The table needs more than this server's {limit}. Use fewer columns.") from None
        return parsed
