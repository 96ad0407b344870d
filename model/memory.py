"""Keeps what is worked out from a table for the requests that follow: a drag's frames, an export's parts."""

import threading
import weakref
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from regression_explorer.datasets.limits import MEGABYTE
from regression_explorer.datasets.table import Table

MOST_BYTES = 128 * MEGABYTE
LEAST_BYTES = MEGABYTE // 8
"""What even a small entry is counted as, which bounds their number."""

Kept = TypeVar("Kept")

_lock = threading.Lock()
_kept: LRUCache[tuple[weakref.ref[Table], Hashable], tuple[Any, int]]
_kept = LRUCache(MOST_BYTES, getsizeof=lambda entry: entry[1])


def remembered(table: Table, key: Hashable, make: Callable[[], Kept], size: Callable[[Kept], int]) -> Kept:
    """What `make` gives must not refer to the table, or the table would never be freed."""
    place = weakref.ref(table), key
    with _lock:
        entry = _kept.get(place)
    if entry is None:
        made = make()
        # A frame needs a few entries at once, so however large one is, it must not push out the others.
        entry = made, min(max(size(made), LEAST_BYTES), MOST_BYTES // 3)
        with _lock:
            for gone in [other for other in _kept if other[0]() is None]:
                del _kept[gone]
            _kept[place] = entry
    return cast(Kept, entry[0])


def forget(table: Table, key: Hashable) -> None:
    with _lock:
        _kept.pop((weakref.ref(table), key), None)
