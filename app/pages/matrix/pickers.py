"""The Matrix page's menus that list the open table's columns, and its colour key."""

from collections.abc import Iterable

from regression_explorer.components.plots.marks import colour, group_style
from regression_explorer.components.ui.elements import (
    Element,
    as_value,
    picker,
    tag,
)
from regression_explorer.components.ui.toolbar import group_picker
from regression_explorer.datasets.table import Column, Table
from regression_explorer.model.columns import categories
from regression_explorer.model.model import Model


def outcome_picker(names: Iterable[str], outcome: str) -> Element:
    choices = [(name, name) for name in names]
    return picker(
        "Outcome", None, choices, id="outcome", data_action="choose-outcome", data_chosen=as_value(outcome)
    )


def groups_picker(full: Table, model: Model, label: str) -> list[Element]:
    if model.by is not None:
        why = tag("P", "These are the model's groups. Change them on Explore.", className="help")
        return [picker(label, "model.by", [(model.by, model.by)], beneath=why)]
    names = categories(full, model)
    return [group_picker(names, label=label)] if names else []


def colour_key(group: Column | None, codes: list[int]) -> list[Element]:
    """The panels are too small to name the groups where they lie."""
    if group is None:
        return []
    entries: list[Element] = []
    for code in codes:
        paint, symbol = group_style(code)
        swatch = tag("Span", className=f"swatch {symbol}", style={"background": colour(paint)})
        entries.append(tag("Span", [swatch, group.levels[code] if code >= 0 else "missing"]))
    return entries
