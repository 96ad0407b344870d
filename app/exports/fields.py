"""The columns of the exported rows. The CSV is written from these, and the scripts read it by them."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from regression_explorer.datasets.table import Column, Table
from regression_explorer.exports.text import as_text, one_line
from regression_explorer.model.columns import category_column
from regression_explorer.model.expressions import columns_in, split_definition
from regression_explorer.model.filters import as_expression
from regression_explorer.model.scene import Scene
from regression_explorer.model.variable import Variable
from regression_explorer.pages.explore.rows import row_values
from regression_explorer.stats.centring import Floats
from regression_explorer.stats.design import Predictor

DIAGNOSTICS = ("fitted", "residual", "leverage", "standardized", "studentized", "cooks_d", "slope_change")
_ORIGINS = ("loaded", "moved", "added", "outlier")
_STATUSES = (*_ORIGINS, "left out", *(f"{origin} and left out" for origin in _ORIGINS[1:]))

Role = Literal["own", "label", "x", "y", "group", "held", "input", "date", "scaled"]
"""An input is a column that only a new column or the filter reads."""


@dataclass(frozen=True)
class Field:
    role: Role
    column: Column
    """With a value for each visible point, in the data's own units."""
    dates: Variable | None = None
    """How to write the values, where they are to read as dates."""


def fields_of(scene: Scene, full: Table) -> list[Field]:
    """In the file's order. `full` is the table with its new columns."""
    points, stored = scene.visible, scene.stored(scene.visible)
    axes = [_field("x", scene.loaded.x.column, stored.x), _field("y", scene.loaded.y.column, stored.y)]
    places = scene.others_of(points)
    others = [_other(scene, full, one, places[one.name]) for one in scene.loaded.others]
    told = {field.column.name for field in (*axes, *others)}

    def loaded(role: Role, name: str) -> Field:
        return _field(role, full.column(name), scene.values_of(full.column(name), points))

    if scene.group and scene.group.name not in told:
        others.insert(0, loaded("group", scene.group.name))
        told.add(scene.group.name)
    inputs = [loaded("input", name) for name in needed_columns(scene, full) if name not in told]
    dates = [
        Field("date", field.column, Variable.of(full.column(field.column.name)))
        for field in (*axes, *others)
        if field.column.kind == "date"
    ]
    scaled = [
        Field("scaled", Column(variable.term, "number", values))
        for variable, values in ((scene.x, points.x), (scene.y, points.y))
        if variable.scale
    ]
    row, *own = _own(scene, full.n_rows)
    return [row, *_label(scene, [*axes, *others]), *axes, *dates, *others, *scaled, *own, *inputs]


def size_of(fields: list[Field]) -> int:
    return sum(field.column.values.nbytes for field in fields)


def needed_columns(scene: Scene, full: Table) -> list[str]:
    """The model's and the filter's, with all that those are worked out from."""
    model = scene.model
    needed = [model.x, model.y, *model.others]
    if model.where is not None:
        needed += columns_in(full, as_expression(full, model.where))
    for name, expression in map(split_definition, reversed(model.new)):
        if name in needed:
            needed += columns_in(full, expression)
    return list(dict.fromkeys(needed))


def headings(fields: list[Field]) -> list[str]:
    """No two are alike, even in case. A name that is taken gains its role."""
    taken = {field.column.name for field in fields if field.role == "own"}
    named = []
    for field in fields:
        column = field.column
        heading = column.name if field.dates else scale_name(column)
        if field.role != "own":
            heading = one_line(heading) or field.role
            while heading.casefold() in taken:
                heading += f" ({field.role})"
        taken.add(heading.casefold())
        named.append(heading)
    return named


def scale_name(column: Column) -> str:
    """A date is fitted as a number, so its name says which."""
    if column.kind != "date":
        return column.name
    return f"{column.name} ({'days since 1970' if column.unit == 'day' else 'in years'})"


def _field(role: Role, column: Column, values: Floats) -> Field:
    """With its levels as the file spells them, and still all different, since scripts compare them."""
    levels: dict[str, None] = {}
    for level in column.levels:
        words = plain = as_text(level) or "(blank)"
        copies = 1
        while words in levels:
            copies += 1
            words = f"{plain} ({copies})"
        levels[words] = None
    return Field(role, replace(column, values=values, levels=tuple(levels)))


def _other(scene: Scene, full: Table, other: Predictor, values: Floats) -> Field:
    """An added point has the values that it was fitted with."""
    column = full.column(other.name)
    if other.levels:
        places, known = category_column(full, other.name).values, ~np.isnan(column.values)
        stored = np.empty(len(other.levels))
        stored[places[known].astype(np.intp)] = column.values[known]
        values = stored[values.astype(np.intp)]
    return _field("group" if other.name == scene.model.by else "held", column, values)


def _label(scene: Scene, shown: list[Field]) -> list[Field]:
    label = scene.label
    if label is None or any(field.column.name == label.name for field in shown):
        return []
    column = replace(label, values=scene.values_of(label, scene.visible))
    return [Field("label", column, Variable.of(label) if label.kind == "date" else None)]


def _own(scene: Scene, loaded_rows: int) -> list[Field]:
    rows = scene.visible.rows
    in_fit = np.isin(rows, scene.left_out.rows, invert=True)
    origins = np.where(np.isin(rows, scene.placed), 1 + (rows > loaded_rows), 0)
    origins[rows == scene.outlier] = _ORIGINS.index("outlier")
    gaps = np.searchsorted(scene.kept.rows, scene.left_out.rows)
    known: dict[str, Floats] = {str(name): values for name, values in row_values(scene).items()}
    numbers = {"in_fit": in_fit.astype(np.float64)} | {
        name: known[name] if name in known else np.insert(getattr(scene.fit.by_row, name), gaps, np.nan)
        for name in DIAGNOSTICS
    }
    if scene.y.scale:
        numbers["fitted_unscaled"] = scene.y.unscaled(numbers["fitted"])
    columns = [
        Column("row", "number", rows.astype(np.float64)),
        Column("status", "text", (origins + len(_ORIGINS) * ~in_fit).astype(np.float64), _STATUSES),
        *(Column(name, "number", values) for name, values in numbers.items()),
    ]
    return [Field("own", column) for column in columns]
