"""The first line of saved work, from the autosave, a file or a link. See docs/saved-work.md."""

from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError
from pydantic_core import from_json

from regression_explorer.datasets.limits import MEGABYTE
from regression_explorer.datasets.table import DataError, Table
from regression_explorer.model.document import Document, Source, content_hash
from regression_explorer.model.format_1.pairs import migrated
from regression_explorer.model.format_1.source import with_its_reading
from regression_explorer.model.settings import Settings
from regression_explorer.model.worksheet import (
    MOST_DATA_BYTES,
    MOST_LINE_BYTES,
    MOST_PINS,
    PAST_LIMIT,
    Page,
    View,
    Worksheet,
)

OPENING = b'{"format":"regression-explorer"'
VERSION = Document().version
_DAMAGED_DATA = "The data in it is damaged or cut short."


class StoredFile(Settings):
    hash: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
    size: Annotated[int, Field(ge=0)]


class Header(Document):
    """The first line of saved work."""

    format: Literal["regression-explorer"]
    saved: Annotated[int, Field(ge=0)] = 0
    """When the work last changed, in milliseconds since 1970."""
    page: Page = ""
    worksheet: Worksheet | None = None
    files: Annotated[tuple[StoredFile, ...], Field(max_length=3 * MOST_PINS + 1, fail_fast=True)] = ()
    """With a worksheet: the data files that follow the line, end to end."""

    @property
    def sources(self) -> list[Source]:
        pins = self.worksheet.pins if self.worksheet else ()
        return [self.source, *(view.document.source for pin in pins for view in pin.views.values())]


class FileNeeded(Exception):
    """Format 1 did not store how its file was read, so that has to be worked out from the file."""


def is_saved_work(file: bytes) -> bool:
    return file.startswith(OPENING)


def read_saved(line: str, data: bytes | None = None) -> tuple[Header, dict[str, bytes]]:
    """The header, and each data file by its hash. `data` is what followed the line, if it is at hand."""
    try:
        fields = from_json(line, allow_inf_nan=False)
    except (ValueError, TypeError):  # The second is for text that is not Unicode.
        raise DataError("It is damaged or cut short.") from None
    version = fields.get("version") if isinstance(fields, dict) else None
    if isinstance(version, int) and version > VERSION:
        raise DataError(
            f"It comes from a newer Regression Explorer (format {version}; this one reads up to {VERSION}). "
            "Update the app to open it."
        )
    if version == 2 and fields.get("worksheet"):
        return _with_worksheet(fields, len(line.encode()), data)
    if version is None or not {"source", "pair"} <= fields.keys():
        raise DataError("It is damaged: its version, data or columns are missing.")
    header = _checked(fields)
    if header.source.kind != "file" or (data is None and version > 1):
        return header, {}
    if data is None:
        raise FileNeeded
    if content_hash(data) != header.source.hash:
        raise DataError(_DAMAGED_DATA)
    if version == 1:
        header = _checked(with_its_reading(fields, header.source, data))
    return header, {header.source.hash: data}


def read_work(file: bytes) -> tuple[Header, dict[str, bytes]]:
    line, _, data = file.partition(b"\n")
    return read_saved(line.decode(errors="replace"), data)


def check_rows(work: Document, table: Table) -> None:
    if table.n_rows != (rows := work.source.rows):
        raise DataError(f"Its edits are for a table of {rows:,} rows, but the data has {table.n_rows:,}.")


def _checked(fields: dict[str, Any]) -> Header:
    try:
        return Header.model_validate(migrated(fields) if fields["version"] == 1 else fields)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        if first["type"] == PAST_LIMIT:
            raise DataError(first["msg"]) from None
        raise DataError(f"It is damaged at {'.'.join(map(str, first['loc']))}: {first['msg']}.") from None


def _check_size(parts: str, size: int, most: int) -> None:
    if size > most:
        raise DataError(f"The worksheet's {parts} come to more than the limit of {most // MEGABYTE} MB.")


def _with_worksheet(fields: dict[str, Any], size: int, data: bytes | None) -> tuple[Header, dict[str, bytes]]:
    _check_size("text and views", size, MOST_LINE_BYTES)
    header = _with_every_reading(_checked(fields))
    if data is None:
        return header, {}
    _check_size("data files", sum(file.size for file in header.files), MOST_DATA_BYTES)
    files, start = {}, 0
    for file in header.files:
        files[file.hash] = data[start : start + file.size]
        start += file.size
        if content_hash(files[file.hash]) != file.hash:
            raise DataError(_DAMAGED_DATA)
    for source in header.sources:
        if source.kind == "file" and source.hash not in files:
            raise DataError(f"It is damaged: {source.name} is missing from it.")
    return header, files


def _with_every_reading(header: Header) -> Header:
    """A reading can be long, so only one of the sources that share it need write it out."""
    readings = {source.reading: source.resolved for source in header.sources if source.resolved}

    def whole(view: View) -> View:
        if (source := view.document.source).resolved or source.reading not in readings:
            return view
        source = source.model_copy(update={"resolved": readings[source.reading]})
        return view.model_copy(update={"document": view.document.model_copy(update={"source": source})})

    assert header.worksheet
    pins = [
        pin.model_copy(update={name: whole(view) for name, view in pin.views.items()})
        for pin in header.worksheet.pins
    ]
    return header.model_copy(update={"worksheet": header.worksheet.model_copy(update={"pins": pins})})
