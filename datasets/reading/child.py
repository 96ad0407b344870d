"""A child process that runs one function at a time, watched by its parent.

loky starts it, because multiprocessing would run the user's script or notebook again in the child.
"""

import faulthandler
import multiprocessing
import os
import pickle
import queue
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

import psutil
from loky.backend import get_context  # type: ignore[import-untyped]

from regression_explorer.datasets.limits import MEGABYTE
from regression_explorer.datasets.reading.allowance import Allowance, Cancelled
from regression_explorer.datasets.table import DataError

T = TypeVar("T")
Arguments = tuple[Any, ...]

_GLANCE_SECONDS = 0.01
_MOST_IDLE_MEGABYTES = 200
_FAULTS = {-signal.SIGSEGV, 0xC0000005}
"""How a library that lost its way in a bad file ends, on Unix and on Windows."""
_starting = threading.Lock()


class Child:
    def __init__(self) -> None:
        context = get_context("loky")
        jobs, self._jobs = context.Pipe(duplex=False)
        self._results, results = context.Pipe(duplex=False)
        # Reading does no linear algebra, and each of its threads would reserve memory.
        settings = {"OPENBLAS_NUM_THREADS": "1"}
        self._process = context.Process(target=_serve, args=(jobs, results), daemon=True, env=settings)
        with jobs, results, _starting, _fit_to_start():
            self._process.start()
        self._watched = psutil.Process(self._process.pid)
        self._is_busy = False

    def call(
        self,
        function: Callable[..., T],
        given: Arguments,
        allowance: Allowance,
        cancel: threading.Event,
    ) -> T:
        self._is_busy = True
        deadline = time.monotonic() + allowance.seconds
        try:
            self._jobs.send((function, given, allowance))
            while not self._results.poll(_GLANCE_SECONDS):
                if cancel.is_set():
                    raise Cancelled
                if self._megabytes() > allowance.megabytes:
                    raise allowance.too_large()
                if time.monotonic() > deadline:
                    raise allowance.too_slow()
            result, error = _receive(self._results)
        except (EOFError, OSError):
            raise self._cause_of_death(allowance, deadline) from None
        if isinstance(error, MemoryError):
            raise allowance.too_large()
        self._is_busy = False
        if error:
            try:
                raise error
            finally:
                del error  # Its traceback holds this frame, so the file would be left in a cycle.
        return cast("T", result)

    def is_reusable(self) -> bool:
        return not self._is_busy and self._process.is_alive() and 0 < self._megabytes() < _MOST_IDLE_MEGABYTES

    def stop(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self._watched.kill()
        self._process.join()
        self._jobs.close()
        self._results.close()

    def _megabytes(self) -> float:
        try:
            return self._watched.memory_info().rss / MEGABYTE
        except psutil.NoSuchProcess:
            return 0

    def _cause_of_death(self, allowance: Allowance, deadline: float) -> Exception:
        self._process.join(1)
        if time.monotonic() > deadline:
            return allowance.too_slow()
        if self._process.exitcode in _FAULTS:
            return DataError("The file is damaged. Download or save it again.")
        if self._process.exitcode == 1:
            return RuntimeError("The process that reads files failed to run.")
        # Compiled code that is refused memory aborts, and the system kills what it has no memory for.
        return allowance.too_large()


@contextmanager
def _fit_to_start() -> Iterator[None]:
    """loky has no setting for either of these, and its own helper processes need the first as well."""
    this = multiprocessing.current_process()
    was_safe, was_daemon = os.environ.get("PYTHONSAFEPATH"), this.daemon
    # Otherwise a student's random.py in the current folder would be run in place of Python's.
    os.environ["PYTHONSAFEPATH"] = "1"
    # A pool's worker is denied children lest it orphan them, but this one ends with its parent.
    this.daemon = False
    try:
        yield
    finally:
        this.daemon = was_daemon
        if not was_safe:
            del os.environ["PYTHONSAFEPATH"]


def _send(pipe: Connection, value: object) -> None:
    """Arrays go one by one, beside the pickle, so that neither process holds a table twice."""
    arrays: list[pickle.PickleBuffer] = []
    pipe.send((pickle.dumps(value, protocol=5, buffer_callback=arrays.append), len(arrays)))
    for array in arrays:
        pipe.send_bytes(array.raw())


def _receive(pipe: Connection) -> Any:
    pickled, n_arrays = pipe.recv()
    return pickle.loads(pickled, buffers=[bytearray(pipe.recv_bytes()) for _ in range(n_arrays)])


def _serve(jobs: Connection, results: Connection) -> None:
    """The child's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Sent when the parent exits, even one that ignores it.
    sys.setrecursionlimit(20_000)  # R's models and plots nest deeply.
    with open(os.devnull, "wb") as nowhere:  # A refusal is one line, without a library's last words.
        os.dup2(nowhere.fileno(), 1)
        os.dup2(nowhere.fileno(), 2)
    waiting: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(jobs, waiting), daemon=True).start()
    while True:
        try:
            _send(results, (_run(*pickle.loads(waiting.get())), None))
        except Exception as error:
            if not isinstance(error, DataError | MemoryError):
                error.add_note(traceback.format_exc())
            _send(results, (None, error))
        faulthandler.cancel_dump_traceback_later()


def _listen(jobs: Connection, waiting: queue.SimpleQueue[bytes]) -> None:
    """However the parent ends, its end of the pipe is closed."""
    try:
        while True:
            waiting.put(jobs.recv_bytes())
    finally:
        os._exit(1)


def _run(function: Callable[..., T], given: Arguments, allowance: Allowance) -> T:
    """The parent enforces the allowance. These wider bounds hold if it is too busy to look, or is gone."""
    faulthandler.dump_traceback_later(allowance.seconds + 2, exit=True, file=2)
    if sys.platform == "linux":
        import resource

        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        most = allowance.megabytes * MEGABYTE * 3 // 2
        resource.setrlimit(resource.RLIMIT_DATA, (most if ceiling < 0 else min(most, ceiling), ceiling))
    return function(*given)
