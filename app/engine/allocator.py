"""When glibc gives freed memory back to the system. Elsewhere these do nothing."""

import sys

from regression_explorer.datasets.limits import MEGABYTE

# The settings' numbers in malloc.h.
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes  # Here, since the static site downloads whatever the engine imports.

        # musl, the other C library on Linux, lacks these functions.
        if function := getattr(ctypes.CDLL(None), name, None):
            function(*arguments)


def reuse_freed_memory() -> None:
    """For a process of our own that fits again and again.

    By default a large fit's arrays go back to the system and are faulted in anew for the next, which can
    take as long as the fit.
    """
    _call("mallopt", M_MMAP_THRESHOLD, 16 * MEGABYTE)
    _call("mallopt", M_TRIM_THRESHOLD, 256 * MEGABYTE)
    # Or else each thread would keep that much to itself.
    _call("mallopt", M_ARENA_MAX, 1)


def return_freed_memory() -> None:
    """The gaps that parsing and dropped tables leave would otherwise outgrow the cache."""
    _call("malloc_trim", 0)
