"""Stata, SPSS and SAS files in a browser, which has no library for them.

The static site holds each course file's frame, as read when it was built. The reader goes on from there, so
the table, its notes and its corrections are the served app's. Browsers keep packed frames for saved work, so
every later release must unpack this format.
"""

import hashlib
import io
import json
from collections.abc import Callable
from typing import Any

import numpy as np

from regression_explorer.datasets.reading.cells import Cells
from regression_explorer.datasets.reading.formats.variables import Frame, Variable
from regression_explorer.datasets.table import DataError

FRAMES: dict[str, Callable[[], bytes]] = {}
"""Fetches each packed frame, by its file's key. They come from the site itself, and never from a user."""


def _key(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def packed(data: bytes, frame: Frame) -> dict[str, bytes]:
    """A NumPy archive: each variable's numbers and codes, and the rest as JSON."""
    about = [
        [one.name, one.title, one.unit, [*one.levels.items()], one.cells.texts] for one in frame.variables
    ]
    words = json.dumps({"variables": about, "left_out": frame.left_out})
    arrays: dict[str, Any] = {"words": np.frombuffer(words.encode(), np.uint8)}
    for at, variable in enumerate(frame.variables):
        arrays |= {f"numbers{at}": variable.cells.numbers, f"codes{at}": variable.cells.codes}
    archive = io.BytesIO()
    np.savez_compressed(archive, **arrays)
    return {_key(data): archive.getvalue()}


def unpacked(archive: bytes) -> Frame:
    with np.load(io.BytesIO(archive)) as arrays:
        words = json.loads(arrays["words"].tobytes())
        variables = [
            Variable(
                name, Cells(arrays[f"numbers{at}"], arrays[f"codes{at}"], texts), title, unit, dict(levels)
            )
            for at, (name, title, unit, levels, texts) in enumerate(words["variables"])
        ]
    return Frame(variables, words["left_out"])


def frame_for(data: bytes, package: str) -> Frame:
    if fetch := FRAMES.get(_key(data)):
        return unpacked(fetch())
    raise DataError(
        f"A browser cannot read {package} files by itself. Save the data as CSV or Excel and open that, "
        "or ask your lecturer to add the file to the course's."
    )
