"""What kind of file some bytes are, and unpacking them within the limit."""

import io
import re
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import IO, Literal, cast

from regression_explorer.datasets.limits import MAX_BYTES, check_size
from regression_explorer.datasets.table import DataError

Format = Literal["text", "workbook", "stata", "spss", "sas", "xport", "r"]

_SIGNATURES: dict[Format, bytes] = {
    "workbook": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    "stata": rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01[\x00-\x02]",
    "spss": rb"\$FL[23]",
    "sas": rb"\x00{12}\xc2\xea\x81\x60",
    "xport": rb"HEADER RECORD\*{7}",
    "r": rb"RD[XAB][23]\n|X\n\x00\x00\x00[\x02\x03]|B\n[\x02\x03]\x00\x00\x00|A\r?\n[23]\r?\n\d{6}\r?\n",
}
_COMPRESSIONS = {rb"\x1f\x8b": "gzip", rb"BZh\d1AY&SY": "bz2", rb"\xfd7zXZ": "lzma"}
_NOT_TABLES = {
    "a PDF": rb"%PDF-",
    "an image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP",
    "a Parquet file": rb"PAR1\x15",
    "a database": rb"SQLite format 3",
    "a rich-text document": rb"\{\\rtf",
    "a SAS catalog": rb"\x00{12}\xc2\xea\x81\x63",
    "a SAS CPORT file": rb"\*\*COMPRESSED\*\* ",
}


@contextmanager
def reading(kind: str) -> Iterator[None]:
    """Turn whatever a library raises over a bad file into a message."""
    try:
        yield
    except (DataError, MemoryError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # A panic in a Rust library is not an Exception.
        if "limit exceeded" in str(error).lower():  # The workbook library will not even ask for gigabytes.
            raise MemoryError from error
        if "password" in f"{type(error).__name__} {error}".lower():
            raise DataError(f"The {kind} is protected by a password. Save a copy without one.") from error
        raise DataError(f"The {kind} is damaged or cut short. Download or save it again.") from error


def is_risky(data: bytes) -> bool:
    """Whether reading the file could cost far more than its size suggests."""
    return _format(data) != "text" or any(re.match(signature, data) for signature in _COMPRESSIONS)


def identify(data: bytes) -> tuple[Format, bytes]:
    """The format, and the bytes with any compression around them undone."""
    with reading("compressed file"):
        if packed := _packed(data):
            data = packed.read(MAX_BYTES + 1)
            if _format(data) == "r":  # R packs its files itself. Any other counts as if it came unpacked.
                return "r", _with_the_rest(data, packed)
    check_size(len(data))
    for kind, signature in _NOT_TABLES.items():
        if re.match(signature, data, re.DOTALL):
            raise DataError(f"The file is {kind}, which cannot be read as a table. Save the data as CSV.")
    return _format(data), data


def _format(data: bytes) -> Format:
    return next((name for name, signature in _SIGNATURES.items() if re.match(signature, data)), "text")


def _packed(data: bytes) -> IO[bytes] | io.BufferedIOBase | None:
    stream = io.BytesIO(data)
    for signature, module in _COMPRESSIONS.items():
        if re.match(signature, data):
            return cast("IO[bytes]", import_module(module).open(stream))
    if not data.startswith(b"PK\x03\x04"):
        return None
    if b"PK\x05\x06" not in data[-66_000:]:
        raise DataError("The workbook or zip file is cut short. Download or save it again.")
    archive = zipfile.ZipFile(stream)
    names = [name for name in archive.namelist() if not name.endswith("/") and "__MACOSX" not in name]
    if "xl/workbook.xml" in names or ("mimetype" in names and b"opendocument.spreadsheet" in data[:200]):
        return None
    if "content.xml" in names and "mimetype" in names and b"spreadsheet" in archive.open("mimetype").read(99):
        return None
    if len(names) != 1:
        raise DataError(
            "The file is a zip archive or a document, not an xlsx or ods workbook. "
            "Take the table out of it, or save the table as CSV."
        )
    return archive.open(names[0])


def _with_the_rest(start: bytes, packed: IO[bytes] | io.BufferedIOBase) -> bytes:
    whole = io.BytesIO()
    whole.write(start)
    shutil.copyfileobj(packed, whole)  # Piece by piece, so that it is never held twice.
    return whole.getvalue()
