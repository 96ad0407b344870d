"""A saved worksheet as a class may have it, whatever its file is called."""

import codecs
import json

from regression_explorer.model.saved import read_work
from regression_explorer.model.worksheet import Worksheet


def without_answers(file: bytes) -> bytes | None:
    """None if there is nothing to take out. Raises DataError, since a damaged file may hold anything."""
    header, data = read_work(file.removeprefix(codecs.BOM_UTF8))
    if not header.worksheet or (sheet := header.worksheet.as_set()) == header.worksheet:
        return None
    sources = [pin.view.document.source for pin in sheet.pins]
    # An answer may have been on data of its own.
    data = {source.hash: data[source.hash] for source in sources if source.kind == "file"}
    fields = {
        "format": header.format,
        "version": header.version,
        "page": "worksheet",
        "worksheet": _written(sheet),
        "files": [{"hash": name, "size": len(content)} for name, content in data.items()],
    }
    line = json.dumps(fields, separators=(",", ":"), ensure_ascii=False)
    return b"".join([line.encode(), b"\n", *data.values()])


def _written(sheet: Worksheet) -> dict[str, object]:
    """With no defaults added and each reading once, so that it stays within the limit on size."""
    written, readings = sheet.model_dump(mode="json", exclude_unset=True), set[str]()
    for pin, fields in zip(sheet.pins, written.get("pins", []), strict=True):
        source = pin.view.document.source
        if source.resolved and source.reading in readings:
            del fields["view"]["document"]["source"]["resolved"]
        readings.add(source.reading)
    return written
