import ctypes
import platform
import subprocess
import sys
from unittest.mock import Mock

import pytest

from regression_explorer.engine.allocator import return_freed_memory, reuse_freed_memory

with_glibc = pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only glibc has these settings")

FAULTS = """
import resource
from regression_explorer.engine.allocator import reuse_freed_memory

def faults():
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    arrays = [b"x" * 2**20 for _ in range(40)]
    return resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before

faults()
print(faults())
reuse_freed_memory()
faults()
print(faults())
"""

RESIDENT = """
import psutil
from regression_explorer.engine.allocator import return_freed_memory

kept = [b"x" * 2**15 for _ in range(4_000)][::-100]
print(psutil.Process().memory_info().rss)
return_freed_memory()
print(psutil.Process().memory_info().rss)
"""


def printed_by(script):
    """In a process of its own, since the settings cannot be taken back."""
    return map(int, subprocess.check_output([sys.executable, "-c", script]).split())


@with_glibc
def test_freed_arrays_are_not_faulted_in_again():
    before, after = printed_by(FAULTS)
    assert after < before / 10


@with_glibc
def test_the_gaps_between_what_is_kept_go_back():
    before, after = printed_by(RESIDENT)
    assert after < before / 2


@pytest.mark.parametrize("system", ["darwin", "win32", "emscripten", "linux"])
def test_only_linux_loads_a_library_and_it_may_lack_the_functions(monkeypatch, system):
    load = Mock(return_value=object())
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(ctypes, "CDLL", load)
        reuse_freed_memory()
        return_freed_memory()
    assert load.called == (system == "linux")
