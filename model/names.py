"""A model by its public names: the flags of a command, the parameters of an address, or keywords."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import numpy as np

from regression_explorer.datasets.phrases import exactly, listed, quoted
from regression_explorer.datasets.table import Column, DataError, Table, date_value
from regression_explorer.model.changes import changed, revised
from regression_explorer.model.columns import full_table
from regression_explorer.model.document import Document
from regression_explorer.model.edits import scene_of
from regression_explorer.model.expressions import with_new_columns
from regression_explorer.model.filters import as_expression, rows_kept
from regression_explorer.model.model import Model, Value
from regression_explorer.model.predicting import predicted
from regression_explorer.model.settings import LARGEST
from regression_explorer.model.vocabulary import NAMES

Names = Mapping[str, object] | Iterable[tuple[str, object]]
"""With hyphens or underscores. A name that repeats comes again, or has a list. None is not given."""


def with_names(document: Document, table: Table, names: Names) -> Document:
    """The work with the names as changes to its model, and showing any prediction. Raises DataError."""
    change = change_from(table, names, document.model)
    document = changed(document, table, change)
    if change.get("predict") is None and not change.get("at"):
        return document
    scene = scene_of(table, document.model, document.pair)
    if scene.fit.by_model.has_line and (fault := predicted(scene, document.explore.level).fault):
        raise DataError(fault)
    return document.model_copy(update={"explore": document.explore.model_copy(update={"tab": "predict"})})


def change_from(table: Table, names: Names, usual: Model) -> dict[str, Any]:
    """The fields that the names set. An empty value clears one. A named x or y starts with no scale."""
    given = gathered(names)
    change: dict[str, Any] = {}
    if "new" in given:
        change["new"] = tuple(given["new"])
        # Its own words for a fault are better than the model's for a limit.
        with_new_columns(table, change["new"])
    full = full_table(table, usual.model_copy(update=change))
    for name, values in given.items():
        field, value = name.replace("-", "_"), values[0] if values else None
        if name in ("x", "y") and value:
            change |= {field: full.column(value).name, f"{name}_scale": change.get(f"{name}_scale")}
        elif name == "by":
            change[field] = value and full.column(value).name
        elif name in ("hold", "category"):
            change[field] = tuple(full.column(one).name for one in values)
        elif name == "where":
            rows_kept(full, value)
            change[field] = value
        elif choices := NAMES[name].choices:
            change[field] = _chosen(name, value, choices)

    model = revised(table, usual, change)
    for name in model.category:
        full.column(name).as_category()
    if "predict" in given:
        values = given["predict"]
        change["predict"] = _value(full.column(model.x), model, values[0]) if values else None
    if "at" in given:
        change["at"] = dict(_standing(full, model, text) for text in given["at"])
    return change


def names_of(table: Table, model: Model, usual: Model | None = None) -> list[tuple[str, str]]:
    """What `with_names` takes back to the same fit. Defaults are left out, unless `usual` would fill them."""
    full, plain = full_table(table, model), Model(x=model.x, y=model.y)
    written: list[tuple[str, str]] = []
    for name in NAMES:
        field = name.replace("-", "_")
        value, default = getattr(model, field), getattr(plain, field)
        if name not in ("x", "y") and value == default:
            if usual and not name.endswith("scale") and getattr(usual, field) != default:
                written.append((name, ""))
        elif name == "where":
            written.append((name, as_expression(full, value)))
        elif name == "at":
            written += [(name, f"{key}={as_text(one)}") for key, one in value.items() if one is not None]
        else:
            written += [(name, as_text(one)) for one in (value if NAMES[name].repeats else [value])]
    return written


def as_text(value: object) -> str:
    return exactly(value) if type(value) is float else str(value)


def gathered(names: Names) -> dict[str, list[str]]:
    """Each name that is given, with hyphens, and its values as text."""
    given: dict[str, list[str]] = {}
    for key, value in names.items() if isinstance(names, Mapping) else names:
        name = key.replace("_", "-")
        if name not in NAMES:
            raise DataError(f"A model has no {quoted(key)}. It has {listed(list(NAMES), most=len(NAMES))}.")
        if value is None:
            continue
        if isinstance(value, Mapping):
            value = [f"{left}={as_text(right)}" for left, right in value.items()]
        several = isinstance(value, Iterable) and not isinstance(value, str)
        values = given.setdefault(name, [])
        values += filter(None, map(as_text, value if several and isinstance(value, Iterable) else [value]))
        if len(values) > 1 and not NAMES[name].repeats:
            raise DataError(f"{name} is given more than once, and takes one value.")
    return given


def _chosen(name: str, value: str | None, choices: tuple[str, ...]) -> object:
    if value is None:
        return Model.model_fields[name.replace("-", "_")].default
    if value.lower() not in choices:
        raise DataError(f"{name} cannot be {quoted(value)}. Choose from {', '.join(choices)}.")
    return int(value) if name == "degree" else value.lower()


def _standing(full: Table, model: Model, text: str) -> tuple[str, Value]:
    """A name and a level can both hold "=", so the model's own names are tried first."""
    for name in sorted(model.others, key=len, reverse=True):
        rest = text[len(name) :].lstrip()
        if text[: len(name)].casefold() == name.casefold() and rest.startswith("="):
            return name, _value(full.column(name), model, rest[1:].strip())
    raise DataError(f"at takes COLUMN=VALUE, for a held column or the groups, not {quoted(text)}.")


def _value(column: Column, model: Model, text: str) -> Value:
    """A level by its name or its code, a date as ISO text, or a number."""
    number = math.nan
    with suppress(ValueError):
        number = float(text)
    if model.is_category(column):
        category = column.as_category()
        if text not in category.levels and number in category.codes:
            return category.levels[category.codes.index(number)]
        return text
    if column.kind == "date" and math.isnan(number):
        with suppress(ValueError):
            days = float((np.datetime64(text) - np.datetime64(0, "s")) / np.timedelta64(1, "D"))
            number = date_value(days, column.unit)
    if not abs(number) <= LARGEST:
        kind = "a date such as 2020-12-31" if column.kind == "date" else "a number"
        raise DataError(f"To predict, {column.name} takes {kind}, not {quoted(text)}.")
    return number
