"""What a page shows, by the names that an address gives it, such as tab=output or sampling.n=50.

They are those of the saved document's fields, so a new option has a name without being listed here.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from pydantic import ValidationError

from regression_explorer.datasets.phrases import listed, quoted
from regression_explorer.datasets.table import DataError, Table
from regression_explorer.model.changes import changed
from regression_explorer.model.columns import categories, full_table
from regression_explorer.model.document import Document
from regression_explorer.model.filters import Where
from regression_explorer.model.names import as_text
from regression_explorer.model.options.explore import ExploreOptions
from regression_explorer.model.options.lessons import LessonOptions
from regression_explorer.model.options.matrix import MatrixOptions
from regression_explorer.model.pair import Pair
from regression_explorer.model.settings import Settings

Written = list[tuple[str, str]]


class Place(NamedTuple):
    path: tuple[str, ...]
    repeats: bool = False

    def value_in(self, document: Document) -> Any:
        value: Any = document
        for field in self.path:
            value = getattr(value, field, None)
        return value


def _places(kind: Any, *path: str) -> Iterator[Place]:
    """Each value inside a field of this type. A lesson's own points are edits, which only a link holds."""
    if kind in (Pair, type(None)):
        return
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Annotated, Union, UnionType):
        for part in parts[:1] if origin is Annotated else parts:
            yield from _places(part, *path)
    elif isinstance(kind, type) and issubclass(kind, Settings):
        for name, field in kind.model_fields.items():
            yield from _places(field.annotation, *path, name)
    else:
        yield Place(path, origin in (list, tuple))


def _named(places: Iterable[Place], without: int = 1) -> dict[str, Place]:
    return {".".join(place.path[without:]).replace("_", "-"): place for place in places}


_EXPLORE = _named(_places(ExploreOptions, "explore"))
_SWITCHES = {name: at for name, at in _EXPLORE.items() if isinstance(at.value_in(Document()), bool)}
"""These go by show=NAME and hide=NAME."""
_FILTER = {name: at for name, at in _named(_places(Where, "model", "where")).items() if name != "where"}
"""A filter as the Rows menu makes it. An expression would keep the same rows, but tick nothing there."""
_LESSONS = _named(_places(LessonOptions, "lessons"))
_STEPS = {name: at for name, at in _LESSONS.items() if at.path[2:] in (("step",), ("revealed",))}
_AXES = [Place(("pair", f"{axis}_axis{on}"), repeats=not on) for axis in "xy" for on in ("", "_on")]
_PLACES = {
    **_EXPLORE,
    "colour": Place(("group",)),
    **_named(_AXES),
    **_named(_places(MatrixOptions, "matrix"), without=0),
    **_LESSONS,
}
VIEW_NAMES = ("show", "hide", *_FILTER, *(name for name in _PLACES if name not in _SWITCHES))


def with_view(document: Document, table: Table, names: Iterable[tuple[str, str]]) -> Document:
    """Each name is among VIEW_NAMES. An empty value clears one. Raises DataError."""
    given: dict[str, list[str]] = {}
    for name, value in names:
        if name in ("show", "hide"):
            if value not in _SWITCHES:
                choices = listed(list(_SWITCHES), most=len(_SWITCHES))
                raise DataError(f"{name} cannot be {quoted(value)}. There are {choices}.")
            name, value = value, str(name == "show")
        given.setdefault(name, []).append(value)

    if given.keys() & _FILTER:
        unfiltered = document.model_copy(update={"model": document.model.model_copy(update={"where": None})})
        document = changed(document, table, {"where": _set(unfiltered, given, _FILTER).model.where})
    # A step sets up its own scene, which the lesson's other names then change.
    stepped = _set(document, given, _STEPS).lessons
    moved = {
        lesson: getattr(document.lessons, lesson).moved(now.step, now.revealed)
        for lesson, now in stepped
        if now != getattr(document.lessons, lesson)
    }
    document = _set(document.model_copy(update={"lessons": stepped.model_copy(update=moved)}), given, _PLACES)
    group, model = document.group, document.model
    if "colour" in given and group and group not in categories(full_table(table, model), model):
        raise DataError(f"colour takes a category, and {quoted(group)} is not one.")
    return document


def _set(document: Document, given: Mapping[str, Sequence[str]], places: Mapping[str, Place]) -> Document:
    names = [name for name in given if name in places]
    fields = document.model_dump(include={places[name].path[0] for name in names})
    for name in names:
        (*parents, field), repeats = places[name]
        if len(given[name]) > 1 and not repeats:
            raise DataError(f"{name} is given more than once, and takes one value.")
        holder = fields
        for parent in parents:
            holder[parent] = holder.get(parent) or {}
            holder = holder[parent]
        holder[field] = list(filter(None, given[name])) if repeats else given[name][0] or None
    try:
        return Document.model_validate(dict(document) | fields)
    except ValidationError as error:
        fault = error.errors()[0]
        at_fault = [name for name in names if fault["loc"][: len(places[name].path)] == places[name].path]
        words = "&".join(f"{name}={value}" for name in at_fault or names for value in given[name])
        raise DataError(f"{quoted(words)} cannot be used. {fault['msg']}.") from None


def view_names(document: Document, table: Table, usual: Document) -> Written:
    """What `with_view` takes to make `usual` show the same, as far as there are names for that."""

    def differing(places: Mapping[str, Place]) -> Written:
        values = {name: place.value_in(document) for name, place in places.items()}
        return [
            pair
            for name, value in values.items()
            if value != places[name].value_in(usual)
            for pair in _written(name, value, places[name])
        ]

    first = differing(_STEPS)
    if differing(_FILTER):
        parts = [(name, place.value_in(document), place) for name, place in _FILTER.items()]
        first += [pair for part in parts if part[1] is not None for pair in _written(*part)]
    usual = with_view(usual, table, first)
    return first + differing(_PLACES)


def _written(name: str, value: Any, place: Place) -> Written:
    if name in _SWITCHES:
        return [("show" if value else "hide", name)]
    values = (value or [None]) if place.repeats else [value]
    return [
        (name, "" if one is None else str(one).lower() if isinstance(one, bool) else as_text(one))
        for one in values
    ]
