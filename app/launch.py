"""What the server was started with: a file to open, or a course's folder."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from regression_explorer.datasets.limits import MAX_BYTES, check_size
from regression_explorer.datasets.table import DataError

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
    ".rda",
    ".rdata",
    ".rds",
}


@dataclass(frozen=True)
class CourseFile:
    name: str
    read: Callable[[], bytes]
    """Called each time that the file is opened, so a mended file is seen."""


@dataclass(frozen=True)
class Launch:
    files: tuple[CourseFile, ...] = ()
    opens: bool = False
    """Whether the app opens on the first file."""
    x: str | None = None
    y: str | None = None
    token: str = field(default_factory=lambda: secrets.token_hex(8))
    """Lets a browser open the file once for each launch, and not again on every reload."""

    def for_browser(self) -> dict[str, object]:
        return {
            "token": self.token,
            "files": [file.name for file in self.files],
            "opens": {"x": self.x, "y": self.y} if self.opens else None,
            "max_bytes": MAX_BYTES,
        }


def read_file(path: Path) -> bytes:
    try:
        check_size(path.stat().st_size)
        with path.open("rb") as file:
            # A pipe has no size to check beforehand.
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DataError(f"Cannot read {path.name}: {error.strerror}.") from None


def launch_on(path: Path, x: str | None = None, y: str | None = None) -> Launch:
    if not path.is_dir():
        return Launch((CourseFile(path.name, partial(read_file, path)),), opens=True, x=x, y=y)
    # Names that start with a dot or a tilde are hidden files and spreadsheets' lock files.
    found = [one for one in path.iterdir() if one.suffix.lower() in DATA_SUFFIXES and one.name[0] not in ".~"]
    found = sorted(filter(Path.is_file, found), key=lambda one: one.name.casefold())
    if not found:
        raise DataError(f"The folder {path} holds no data files.")
    return Launch(tuple(CourseFile(one.name, partial(read_file, one)) for one in found))
