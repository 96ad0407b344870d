"""Where a command's result goes: standard output, or a file."""

import errno
import os
import secrets
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from regression_explorer.datasets.table import DataError


def write_out(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Windows reports a pipe that its reader has closed as an invalid argument.
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise


def write_whole(path: Path, text: str, *, sources: Iterable[Path]) -> None:
    """`path` gets all of the text, or stays as it was. It may not be one of `sources`, under any name."""
    data = text.encode(errors="replace")
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and any(map(target.samefile, sources)):
            raise DataError(f"{path} is the file being read. Choose another name for the output.")
        if path.exists() and not path.is_file():
            # A pipe or a device is there to be written to, and not replaced.
            path.write_bytes(data)
        elif not target.exists() or os.access(target, os.W_OK):
            _replace(target, data)
        else:
            raise DataError(f"Cannot write {path}: it is read-only.")
    except OSError as error:
        raise DataError(f"Cannot write {path}: {error.strerror}.") from None


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
