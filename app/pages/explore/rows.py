"""The Rows tab: every point with its diagnostics, sortable, and a form to type a point in or correct one."""

import numpy as np

from regression_explorer.components.plots.thinning import DRAW_ALL
from regression_explorer.components.text.numbers import UNDEFINED, number
from regression_explorer.components.text.quantities import estimate, reading
from regression_explorer.components.text.text_table import TextTable
from regression_explorer.components.ui.frame import CONCEALED, Frame
from regression_explorer.model.options.explore import ExploreOptions, RowsColumn
from regression_explorer.model.points import Points
from regression_explorer.model.scene import Scene
from regression_explorer.model.screen import Focus
from regression_explorer.pages.explore.fields import in_field
from regression_explorer.pages.explore.hiding import waits_for
from regression_explorer.stats.centring import Floats, Indices

IN_SIGHT = 70
"""More than the tab has room for, even on a tall screen."""

HEADINGS: dict[RowsColumn, str] = {
    "row": "Row",
    "x": "x",
    "y": "y",
    "fitted": "Fitted",
    "residual": "Residual",
    "leverage": "Leverage",
    "cooks_d": "Cook’s D",
}


def row_values(scene: Scene) -> dict[RowsColumn, Floats]:
    """For each visible point, on the model's scales. A left-out one has no leverage or influence."""
    fit, points = scene.fit, scene.visible
    values: dict[RowsColumn, Floats] = {
        "fitted": fit.by_row.fitted,
        "residual": fit.by_row.residuals,
        "leverage": fit.by_row.leverage,
        "cooks_d": fit.by_row.cooks_d,
    }
    if len(scene.left_out):
        out = scene.left_out
        fitted, residual = scene.held_out(out)
        places = np.searchsorted(scene.kept.rows, out.rows)
        theirs = {"fitted": fitted, "residual": residual}
        values = {name: np.insert(kept, places, theirs.get(name, np.nan)) for name, kept in values.items()}
    return {"row": points.rows.astype(float), "x": points.x, "y": points.y, **values}


def fill_rows(frame: Frame, scene: Scene, options: ExploreOptions, focus: Focus, first: int) -> None:
    values = row_values(scene)
    told = [name for name in HEADINGS if not waits_for(options, name)]
    # The order of a hidden column would give away its extremes.
    sort_by, descending = (
        (options.sort_by, options.sort_descending) if options.sort_by in told else ("row", False)
    )
    key = values[sort_by]
    # Negated rather than reversed, so that undefined values come last either way.
    # Ties keep their row order, on any computer, unless that would slow a drag.
    order = np.argsort(-key if descending else key, stable=len(key) <= DRAW_ALL)
    shown = _in_sight(order, first)
    stored = scene.stored(scene.visible.take(np.sort(shown)))
    lines = []
    for index in shown:
        row = int(scene.visible.rows[index])
        cells = {name: number(values[name][index]) for name in list(HEADINGS)[3:]}
        cells["fitted"] = estimate(scene.y, scene.y.unscaled(values["fitted"][index]))
        numbers = [cell if name in told else CONCEALED[1] for name, cell in cells.items()]
        if scene.left_out.index(row) is not None:
            numbers[-2:] = "", "left out"
        lines.append([*_first_cells(scene, stored, row), *numbers])
    frame.flags += [f"sorts-{name}" for name in told]
    _fill_lists(frame, scene, "plotted")
    if scene.y.scale:
        frame.text["rows-note"] = (
            f"Residuals are on y’s scale ({scene.y.term}). The rest is in the data’s units."
        )
    frame.tables["rows"] = TextTable([], lines)

    selected = scene.visible.index(focus.selected)
    frame.facts["rows"] = {
        "count": order.size,
        "sorted": {sort_by: "descending" if descending else "ascending"},
        "shown": scene.visible.rows[shown],
        "selected_at": None if selected is None else int(np.argmax(order == selected)),
    }
    if selected is None:
        frame.text |= {"point-form": "Type in a point", "point-form-button": "Add"}
        return
    frame.text |= {"point-form": f"Correct {scene.name(focus.selected or 0)}", "point-form-button": "Change"}
    point = scene.stored(scene.visible.take(np.array([selected])))
    frame.inputs |= {"typed-x": in_field(scene.x, point.x[0]), "typed-y": in_field(scene.y, point.y[0])}
    frame.flags.append("correcting")


def fill_unused(frame: Frame, scene: Scene, first: int) -> None:
    """The rows in view that the model cannot use, in place of those on the plot."""
    rows = np.concatenate([unused.rows for unused in scene.unused])
    kinds = np.repeat(np.arange(len(scene.unused)), [len(unused.rows) for unused in scene.unused])
    shown = _in_sight(np.argsort(rows), first)
    stored = scene.as_stored(rows[shown])
    frame.tables["rows"] = TextTable(
        [], [[*_first_cells(scene, stored, int(rows[at])), scene.unused[kinds[at]].reason] for at in shown]
    )
    frame.facts["rows"] = {
        "count": rows.size,
        "sorted": {"row": "ascending"},
        "shown": [],
        "selected_at": None,
    }
    _fill_lists(frame, scene, "unused")


def _in_sight(order: Indices, first: int) -> Indices:
    return order[max(0, min(first, order.size - 1)) :][:IN_SIGHT]


def _first_cells(scene: Scene, stored: Points, row: int) -> list[str]:
    at = stored.rows.searchsorted(row)
    name = f"{row}  {scene.label_of(row)}".rstrip()
    # A level that only unused rows have is not among x's.
    unplotted = scene.x.levels and row <= len(scene.loaded.chosen) and stored.x[at] not in scene.x.stored
    x = scene.loaded.x.column.cell(row - 1) or UNDEFINED if unplotted else reading(scene.x, stored.x[at])
    return [name, x, reading(scene.y, stored.y[at])]


def _fill_lists(frame: Frame, scene: Scene, shown: str) -> None:
    frame.flags.append(f"rows-{shown}")
    frame.text["rows-plotted"] = f"On the plot ({len(scene.visible):,})"
    frame.text["rows-unused"] = f"Not used ({scene.missing:,})"
