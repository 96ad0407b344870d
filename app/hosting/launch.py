"""What the server was started with: a file to open, or a course's folder."""

import io
import os
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import BinaryIO

from regression_explorer.datasets.limits import MAX_BYTES, MAX_WORK_BYTES, check_size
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


@dataclass(frozen=True)
class CourseFile:
    name: str
    read: Callable[[], bytes]
    """Called each time that the file is opened, so a mended file is seen."""
    path: Path | None = None

    def open(self) -> BinaryIO:
        """A stream, so that a class downloading the file at once does not put a copy each in memory."""
        return _open(self.path) if self.path else io.BytesIO(self.read())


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


def _course_file(path: Path) -> CourseFile:
    # A name from another system may not be valid text, and must still come back from the browser as it went.
    name = os.fsencode(path.name).decode(errors="backslashreplace")
    if path.is_file():
        return CourseFile(name, partial(read_file, path), path)
    # A pipe can be read only once.
    data = read_file(path)
    return CourseFile(name, lambda: data)


def launch_on(path: Path, names: ModelNames | None = None) -> Launch:
    with _explained(path):
        if not path.is_dir():
            return Launch((_course_file(path),), opens=True, names=names or {})
        # Names that start with a dot or a tilde are hidden files and spreadsheets' lock files.
        found = [one for one in path.iterdir() if one.suffix.lower() in DATA_SUFFIXES]
        found = [one for one in found if one.name[0] not in ".~" and one.is_file()]
    if not found:
        raise DataError(f"The folder {path} holds no data files.")
    return Launch(tuple(map(_course_file, sorted(found, key=lambda one: one.name.casefold()))))
