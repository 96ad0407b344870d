"""The licence of everything that a site gives out."""

import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from regression_explorer.hosting.file_sets import package_files
from regression_explorer.hosting.site.archives import files_of
from regression_explorer.hosting.site.fetching import PINS

LICENCE = re.compile(r"(^|/)(licen[cs]e|copying)([.-][^/]*)?$|\.LICENSE\.txt$", re.IGNORECASE)
_PYODIDE = """Pyodide is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/.
Its source is at https://github.com/pyodide/pyodide/tree/{version}.
It holds Python, which is under the Python Software Foundation License, https://docs.python.org/3/license.html.
"""


def _texts() -> Iterator[tuple[str, bytes]]:
    for name in ("regression-explorer", "dash"):
        installed = distribution(name)
        for file in installed.files or ():
            if LICENCE.search(file.as_posix()):
                yield f"{name} {installed.version}: {file.name}", file.read_binary()
    yield "Inter", package_files("regression_explorer.assets")["fonts/OFL.txt"]
    yield "Pyodide", _PYODIDE.format(version=PINS["pyodide"].version).encode()
    # Pyodide's package leaves Python's text out. This Python has it beside its library or, on Windows, above.
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        yield from (("Python", path.read_bytes()) for path in Path(folder).glob("LICENSE.txt"))
    for pin in PINS.values():
        for path, text in files_of(pin, LICENCE.search).items():
            yield f"{pin.name} {pin.version}: {path}", text


def licences() -> bytes:
    rule = "=" * 79
    return b"\n\n".join(f"{rule}\n{title}\n{rule}\n\n".encode() + text for title, text in _texts())
