"""The controls for choosing data, which several pages share."""

from collections.abc import Sequence

from regression_explorer.components.ui.elements import (
    Element,
    as_value,
    button,
    field,
    ours,
    picker,
    tag,
)
from regression_explorer.datasets.gallery import GALLERY
from regression_explorer.datasets.table import MOST_LEVELS, Table
from regression_explorer.model.conditions import columns_of
from regression_explorer.model.expressions import literal, quoted
from regression_explorer.model.filters import as_expression, filter_words
from regression_explorer.model.model import Model


def data_picker(kind: str, name: str, course_files: Sequence[str]) -> Element:
    """`kind` and `name` are those of the document's source."""
    choices: list[tuple[object, str]] = [({"course": file}, file) for file in course_files]
    chosen: object = name
    if kind == "file":
        chosen = {"course": name} if name in course_files else None
        choices = choices if name in course_files else [(None, name), *choices]
    choices += [*((stem, entry.title) for stem, entry in GALLERY.items()), ("blank", "Blank canvas")]
    return picker(
        "Data",
        None,
        choices,
        "picker wide",
        beneath=lists_button("menu-item new-column"),
        data_action="open-data",
        # A course's file may have changed since it was opened.
        data_again="",
        data_chosen=as_value(chosen),
    )


def lists_button(class_name: str) -> Element:
    """The dialog that it opens is in the shell. See assets/js/menus/lists.js."""
    return button("Type two lists…", "type-lists", None, class_name)


def upload() -> Element:
    return tag(
        "Label",
        ["Open file…", field("file", data_action="open-file", className="unseen")],
        id="upload",
        className="button",
        title="CSV, Excel, Stata, SPSS, SAS or R data. You can also drop a file here, or paste a table.",
    )


def group_picker(names: Sequence[str], class_name: str = "picker", label: str = "Colour by") -> Element:
    return picker(label, "group", [(None, "none"), *zip(names, names, strict=True)], class_name)


def rows_menu(full: Table, model: Model) -> Element:
    """`full` has the model's new columns. The browser's half is assets/js/menus/rows.js."""
    names = [column.name for column in full.columns if len(column.levels) <= MOST_LEVELS]
    where, x = model.where, full.column(model.x)
    likely = (*columns_of(full, where), *(column.name for column in full.categories), model.y)
    value = f"== {literal(x.levels[0])}" if x.levels else f"> median({quoted(x.name)})"
    return ours(
        "RowsMenu",
        columns=names,
        first=next(name for name in likely if name in names),
        words=filter_words(full, where) if where else "",
        expression=as_expression(full, where) if where else "",
        example=f"{quoted(x.name)} {value}",
    )


def new_column_button(full: Table, use: str | None = None) -> Element:
    """For a menu of columns. `use` is the place in the model that it would take: "x", "y" or "hold"."""
    return button("New column…", "new-column", use, "menu-item new-column") if full.n_rows else None


def new_columns_dialog() -> Element:
    """Once on any page that has a `new_column_button`."""
    return ours("NewColumns")


def history_buttons(class_name: str = "button") -> list[Element]:
    """assets/js/model/history.js gives them titles that say what they would do."""
    return [button(way.title(), way, None, class_name, id=way) for way in ("undo", "redo")]
