"""What the server was started with: a file to open, or a course's folder."""

import codecs
import io
import os
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import BinaryIO

from regression_explorer.datasets.limits import MAX_BYTES, MAX_WORK_BYTES, MEGABYTE, check_size
from regression_explorer.datasets.table import DataError
from regression_explorer.model.vocabulary import NAMES

ModelNames = Mapping[str, str | list[str]]

DATA_SUFFIXES = {
    ".csv",
    ".tsv",
    ".txt",
    ".dat",
    ".xlsx",
    ".xls",
    ".ods",
    ".dta",
    ".sav",
    ".sas7bdat",
    ".xpt",
    ".rda",
    ".rdata",
    ".rds",
    ".regression",
}
_ONE_AT_A_TIME = threading.Lock()
"""So that a class who ask for a worksheet together share one copy."""


@dataclass(frozen=True)
class CourseFile:
    name: str
    whole: Callable[[], bytes]
    """Called each time that the file is opened, so a mended file is seen."""
    path: Path | None = None
    private: bool = False
    """Whether it is opened for its owner alone. Anyone else gets a worksheet without its answers."""

    def as_set(self) -> bytes | None:
        """What is given out in its place, if it has answers to take out."""
        if self.private:
            return None
        if not self.path:
            return _as_set(io.BytesIO(self.whole()), self.name)
        with _explained(self.path), _ONE_AT_A_TIME:
            status = self.path.stat()
            return _as_set_at(self.path, status.st_mtime_ns, status.st_size)

    def read(self) -> bytes:
        return self.as_set() or self.whole()

    def open(self) -> BinaryIO:
        """A stream, so that a class downloading the file at once does not put a copy each in memory."""
        if not self.path or self.as_set():
            return io.BytesIO(self.read())
        # Checking its size reads ahead, and gunicorn sends from wherever the descriptor stands.
        with _explained(self.path), _open(self.path):
            return self.path.open("rb")


@dataclass(frozen=True)
class Launch:
    files: tuple[CourseFile, ...] = ()
    opens: bool = False
    """Whether the app opens on the first file."""
    names: ModelNames = field(default_factory=dict)
    """The model to open it on."""
    token: str = field(default_factory=lambda: secrets.token_hex(8))
    """Lets a browser open the file once for each launch, and not again on every reload."""

    def for_browser(self) -> dict[str, object]:
        # Here, so that a command that serves nothing does not wait for the model.
        from regression_explorer.model.view_names import VIEW_NAMES

        return {
            "token": self.token,
            "files": [file.name for file in self.files],
            "opens": dict(self.names) if self.opens else None,
            "address_names": [*NAMES, *VIEW_NAMES],
            "max_bytes": MAX_BYTES,
        }

    def withheld(self) -> list[str]:
        """A line for each file that is given out without its answers."""
        lines = []
        for file in self.files:
            with suppress(DataError):  # Whoever opens it is told.
                if file.as_set():
                    lines.append(f"{file.name} is given out without its answers. Your own file keeps them.")
        return lines


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DataError(f"Cannot read {path.name or path}: {error.strerror}.") from None


def _limit_of(file: io.BufferedReader) -> int:
    return MAX_WORK_BYTES if holds_work(file.peek()) else MAX_BYTES


def _open(path: Path) -> io.BufferedReader:
    with _explained(path), ExitStack() as refused:
        file = refused.enter_context(path.open("rb"))
        check_size(path.stat().st_size, _limit_of(file))
        refused.pop_all()
        return file


def read_file(path: Path) -> bytes:
    with _explained(path), _open(path) as file:
        # A pipe has no size to check beforehand.
        return file.read(_limit_of(file) + 1)


def holds_work(file: bytes) -> bool:
    """Whether a file is saved work and not a table. No table opens with a brace, so none loads the model."""
    if not file.startswith(b"{"):
        return False
    from regression_explorer.model.saved import is_saved_work

    return is_saved_work(file)


def _as_set(file: BinaryIO, name: str) -> bytes | None:
    """Looser than `holds_work`, since a worksheet that has been through an editor still shows its answers."""
    start = file.read(MEGABYTE)
    has_pins = start.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{") and b'"pins"' in start
    # One that is named as saved work and is none may be a worksheet in another encoding.
    is_garbled = name.lower().endswith(".regression") and not holds_work(start)
    if not (has_pins or is_garbled):
        return None
    from regression_explorer.hosting.setting import without_answers

    return without_answers(start + file.read())


@lru_cache(maxsize=8)
def _as_set_at(path: Path, *version: int) -> bytes | None:
    with _open(path) as file:
        return _as_set(file, path.name)


def _course_file(path: Path, private: bool = False) -> CourseFile:
    # A name from another system may not be valid text, and must still come back from the browser as it went.
    name = os.fsencode(path.name).decode(errors="backslashreplace")
    if path.is_file():
        return CourseFile(name, partial(read_file, path), path, private)
    # A pipe can be read only once.
    data = read_file(path)
    return CourseFile(name, lambda: data, private=private)


def launch_on(path: Path, names: ModelNames | None = None, *, private: bool = False) -> Launch:
    """`private` is for a file that nobody else can reach. A folder always shows as a class sees it."""
    with _explained(path):
        if not path.is_dir():
            return Launch((_course_file(path, private),), opens=True, names=names or {})
        # Names that start with a dot or a tilde are hidden files and spreadsheets' lock files.
        found = [one for one in path.iterdir() if one.suffix.lower() in DATA_SUFFIXES]
        found = [one for one in found if one.name[0] not in ".~" and one.is_file()]
    if not found:
        raise DataError(f"The folder {path} holds no data files.")
    return Launch(tuple(map(_course_file, sorted(found, key=lambda one: one.name.casefold()))))
