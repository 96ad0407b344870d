"""The page's typed fields: what each shows, and what the text typed into one means."""

from dataclasses import dataclass

from regression_explorer.ask import Ask
from regression_explorer.components.text.quantities import reading
from regression_explorer.components.text.typed import for_field, read_typed
from regression_explorer.components.ui.frame import Frame
from regression_explorer.datasets.phrases import listed, quoted
from regression_explorer.datasets.table import DataError
from regression_explorer.model.picture import Picture
from regression_explorer.model.settings import LARGEST, Name, Settings
from regression_explorer.model.variable import NUMBER, Variable


class Typing(Settings):
    text: Name
    reads: str
    """One of "x", "y", "number", "share", or "held:" and a column's name."""


@dataclass(frozen=True)
class Meaning:
    value: float | None = None
    text: str = ""
    """The value as its field writes it."""
    note: str = ""
    fault: str = ""
    """Not a refusal of the request, since most text is unfinished and its fault is never shown."""


def meaning(ask: Ask) -> Meaning:
    typing = Typing.model_validate(ask.args)
    if not typing.text.strip():
        return Meaning()
    resolved = ask.table.resolved
    try:
        if typing.reads == "share":
            return _share(typing.text.strip())
        variable = _read_as(ask, typing.reads)
        if variable.levels:
            return _level(variable, typing.text.strip())
        typed = read_typed(typing.text, variable, resolved.date_order if resolved else None)
    except DataError as error:
        return Meaning(fault=str(error))
    return Meaning(typed.value, for_field(variable, typed.value), typed.note)


def _read_as(ask: Ask, reads: str) -> Variable:
    if reads in ("x", "y"):
        return ask.scene.x if reads == "x" else ask.scene.y
    return NUMBER if reads == "number" else Variable.of(ask.full_table.column(reads.removeprefix("held:")))


def _share(text: str) -> Meaning:
    """Books and software give R² as 0.64 or as 64%."""
    typed = read_typed(text.removesuffix("%") or text, NUMBER)
    value = float(f"{typed.value / 100:.15g}") if text.endswith("%") else typed.value
    return Meaning(value, for_field(NUMBER, value), typed.note)


def _level(variable: Variable, text: str) -> Meaning:
    named = [level for level in variable.levels if level.casefold() == text.casefold()]
    if not named:
        raise DataError(f"{variable.name} has no level {quoted(text)}. It has {listed(variable.levels)}.")
    level = text if text in named else named[0]
    return Meaning(variable.stored[variable.levels.index(level)], level)


def in_field(variable: Variable, value: float) -> str:
    """A value in the data's units, as `meaning` reads it back."""
    return reading(variable, value) if variable.levels else for_field(variable, value)


def fill_axes(frame: Frame, picture: Picture) -> None:
    """In the data's units. A category's axis has no ends to type."""
    frame.flag({"dates": picture.x.is_date or picture.y.is_date})
    for axis, variable, span in (("x", picture.x, picture.x_span), ("y", picture.y, picture.y_span)):
        if variable.levels:
            continue
        low, high = (min(variable.unscaled(end), LARGEST) for end in span)
        for end, value in (("from", low), ("to", high)):
            frame.inputs[f"{axis}-{end}"] = for_field(variable, value, high - low)
