"""Sets of files, in and out of archives. The same files always give the same bytes."""

import gzip
import io
import json
import tarfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from regression_explorer.hosting.file_sets import Files
from regression_explorer.hosting.site.fetching import Pin


def unzipped(archive: Path | bytes, wanted: Callable[[str], object] = bool) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive) if isinstance(archive, bytes) else archive) as opened:
        names = [name for name in opened.namelist() if not name.endswith("/") and wanted(name)]
        return {name: opened.read(name) for name in names}


def files_of(pin: Pin, wanted: Callable[[str], object] = bool) -> Files:
    if pin.registry == "pip":
        return unzipped(pin.path, wanted)
    with tarfile.open(pin.path) as opened:
        named = ((member.name.removeprefix("package/"), opened.extractfile(member)) for member in opened)
        return {name: stream.read() for name, stream in named if stream and wanted(name)}


def zipped(contents: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name in sorted(contents):
            archive.writestr(zipfile.ZipInfo(name), contents[name], compression)
    return stream.getvalue()


def bundled(contents: Files) -> bytes:
    """A line of JSON with each name and size, then the files. JavaScript unpacks this without a copy."""
    names = sorted(contents)
    index = json.dumps([(name, len(contents[name])) for name in names]).encode()
    return b"".join([index, b"\n", *(contents[name] for name in names)])


def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=7, mtime=0)
