"""The report's statement of every row that was added, moved, deleted or left out, and of the outlier."""

from collections.abc import Sized
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from regression_explorer.components.text.numbers import UNDEFINED
from regression_explorer.components.text.quantities import reading
from regression_explorer.components.text.text_table import TextTable
from regression_explorer.datasets.phrases import counted
from regression_explorer.model.points import Points
from regression_explorer.model.scene import Scene
from regression_explorer.stats.centring import Indices

MOST_TABULATED = 200
"""Past this, deleted and left-out rows are given by number alone: their values are in the data."""


@dataclass(frozen=True)
class Change:
    """One kind of edit, with its rows in a table or else as a list of their numbers."""

    heading: str
    count: int
    table: TextTable | None = None
    numbers: str = ""


def _edited_rows(scene: Scene) -> dict[str, Indices]:
    """By what was done to them, each in rising order. Of a deleted row, nothing else matters."""
    edits, n_loaded = scene.edits, len(scene.loaded.chosen)
    deleted = set(edits.deleted)
    placed = set(scene.placed) - deleted
    rows = {
        "added": {row for row in placed if row > n_loaded},
        "moved": {row for row in placed if row <= n_loaded},
        "deleted": {row for row in deleted if row <= n_loaded},
        "left out": set(edits.left_out) - deleted,
        "outlier": {scene.outlier} - deleted if scene.outlier else set(),
    }
    return {verb: np.array(sorted(found), np.intp) for verb, found in rows.items()}


def changes(scene: Scene) -> list[Change]:
    """Every edit in view, in the data's own units, whether or not the model can use its row."""
    rows = _edited_rows(scene)

    def then(verb: str) -> Points:
        at = rows[verb] - 1
        return Points(rows[verb], scene.loaded.x.column.values[at], scene.loaded.y.column.values[at])

    added, moved, left_out, outlier = (
        scene.as_stored(rows[verb]) for verb in ("added", "moved", "left out", "outlier")
    )
    found = [
        Change(_rows("added", added), len(added), _added_table(scene, added)),
        Change(
            _rows("moved", moved), len(moved), _points_table(scene, {" from": then("moved"), " to": moved})
        ),
        _removed("deleted", scene, then("deleted")),
        _removed("left out", scene, left_out),
        Change("The outlier", len(outlier), _added_table(scene, outlier)),
    ]
    return [change for change in found if change.count]


def edits_in_words(scene: Scene) -> list[str]:
    """The same edits in brief, such as "2 rows left out: 13, 50"."""
    return [
        f"{'the outlier added' if verb == 'outlier' else _rows(verb, rows)}: {row_ranges(rows)}"
        for verb, rows in _edited_rows(scene).items()
        if rows.size
    ]


def row_ranges(rows: Indices) -> str:
    """Rising row numbers, such as "3, 7–9, 12"."""
    breaks = np.diff(rows) > 1
    firsts, lasts = rows[np.append(True, breaks)].tolist(), rows[np.append(breaks, True)].tolist()
    return ", ".join(str(a) if a == b else f"{a}–{b}" for a, b in zip(firsts, lasts, strict=True))


def row_heading(scene: Scene, row: int) -> str:
    label = scene.label_of(row)
    return f"{row} · {label}" if label else str(row)


def _x_words(scene: Scene, value: float) -> str:
    """A stored x. A level that only unused rows have is not among the axis's."""
    if not scene.x.levels or value in scene.x.stored:
        return reading(scene.x, value)
    return replace(scene.loaded.x.column, values=np.array([value])).cell(0) or UNDEFINED


def _added_table(scene: Scene, points: Points) -> TextTable:
    """With the group and the held levels that each point is fitted in."""
    table, values = _points_table(scene, {"": points}), scene.others_of(points)
    categories = [other for other in scene.loaded.others if other.levels]
    return TextTable(
        [*table.header, *(other.name for other in categories)],
        [
            (*row, *(other.levels[int(values[other.name][index])] for other in categories))
            for index, row in enumerate(table.rows)
        ],
    )


def _points_table(scene: Scene, places: dict[str, Points]) -> TextTable:
    """The same rows at one place or several, each place under the words that follow "x" and "y"."""
    header = ["Row"]
    columns = [[row_heading(scene, row) for row in next(iter(places.values())).rows.tolist()]]
    for axis, write in (("x", partial(_x_words, scene)), ("y", partial(reading, scene.y))):
        for words, points in places.items():
            header.append(axis + words)
            columns.append(list(map(write, getattr(points, axis).tolist())))
    return TextTable(header, list(zip(*columns, strict=True)))


def _rows(verb: str, points: Sized) -> str:
    return f"{counted(len(points), 'row')} {verb}"


def _removed(verb: str, scene: Scene, points: Points) -> Change:
    if len(points) > MOST_TABULATED:
        return Change(_rows(verb, points), len(points), numbers=row_ranges(points.rows))
    return Change(_rows(verb, points), len(points), _points_table(scene, {"": points}))
