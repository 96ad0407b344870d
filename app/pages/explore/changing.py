"""Changes to the model. Each answer is the fields of the document that the browser is to take."""

from dataclasses import replace
from difflib import get_close_matches
from typing import Annotated, Literal

from pydantic import Field

from regression_explorer.ask import Answers, Ask
from regression_explorer.datasets.phrases import counted
from regression_explorer.datasets.table import DataError
from regression_explorer.model.changes import changed, with_set_aside
from regression_explorer.model.document import Document
from regression_explorer.model.expressions import split_definition, with_new_columns
from regression_explorer.model.names import with_names
from regression_explorer.model.redefining import redefined
from regression_explorer.model.settings import Name, Settings
from regression_explorer.model.view_names import VIEW_NAMES, with_view
from regression_explorer.model.vocabulary import NAMES
from regression_explorer.pages.explore.commands import changed_axes

FIELDS = {"model", "pair", "shelf", "set_aside", "group"}
PLACING = ("x", "y", "x_scale", "y_scale", "category", "where")
"""The model's fields that decide where points lie. A change to any other leaves a deliberate zoom alone."""


def change_model(ask: Ask) -> dict[str, object]:
    """The arguments are the model's fields that are to change."""
    return _answer(ask, changed(ask.document, ask.table, ask.args))


class Naming(Settings):
    names: Annotated[dict[Name, str | list[str]], Field(max_length=100)]


def use_names(ask: Ask) -> dict[str, object]:
    """For an address or a launch. Mail and course systems add parameters of their own to an address.

    So a name that is not the model's or the view's is passed over, unless it could be a slip for a model's.
    """
    names, view = {}, []
    for name, values in Naming.model_validate(ask.args).names.items():
        if name in VIEW_NAMES:
            view += [(name, value) for value in ([values] if isinstance(values, str) else values)]
        elif get_close_matches(name.lower(), NAMES, 1, 0.8):
            names[name] = values
    document = with_view(with_names(ask.document, ask.table, names), ask.table, view)
    return _answer(ask, document) | document.model_dump(include={"explore", "matrix", "lessons"})


class Choice(Settings):
    index: int


def use_set_aside(ask: Ask) -> dict[str, object]:
    index = Choice.model_validate(ask.args).index
    if not 0 <= index < len(ask.document.set_aside):
        raise DataError("Those edits are no longer set aside.")
    return _answer(ask, with_set_aside(ask.document, ask.table, index))


class Defining(Settings):
    definition: str | None = None
    """None removes the column."""
    replacing: Name | None = None
    use: Literal["x", "y", "hold"] | None = None
    """The place that an added column takes in the model."""


def define_column(ask: Ask) -> dict[str, object]:
    asked, old = Defining.model_validate(ask.args), ask.document
    if asked.replacing is not None:
        new = redefined(old, ask.table, asked.replacing, asked.definition)
        words = f"{'changing' if asked.definition else 'removing'} the column {asked.replacing}"
        lost = old.n_edits - new.n_edits
        note = f"{counted(lost, 'edit')} could not be kept on {words}. Undo brings all back." if lost else ""
        return _answer(ask, new) | {"matrix": new.matrix, "words": words, "note": note}
    definition = asked.definition or ""
    name = split_definition(definition)[0]
    # Before the model's own bounds, whose messages are not for students.
    with_new_columns(ask.table, definitions := (*old.model.new, definition))
    change: dict[str, object] = {"new": definitions}
    if asked.use:
        change[asked.use] = (*old.model.hold, name) if asked.use == "hold" else name
    return _answer(ask, changed(old, ask.table, change)) | {"words": f"adding the column {name}"}


def _answer(ask: Ask, document: Document) -> dict[str, object]:
    after = replace(ask, document=document, args={"how": "include"})
    # The axes that suit this view may have no room for points that were placed in another.
    old, new = ask.document.model, document.model
    moved = any(getattr(new, name) != getattr(old, name) for name in PLACING)
    moved |= document.pair.points != ask.document.pair.points
    if moved and document.pair.points and after.picture.outside:
        pair = document.pair.model_copy(update=dict(changed_axes(after)))
        document = document.model_copy(update={"pair": pair})
    return document.model_dump(include=FIELDS)


ANSWERS: Answers = {
    "command/change-model": change_model,
    "command/use-names": use_names,
    "command/define-column": define_column,
    "command/use-set-aside": use_set_aside,
}
