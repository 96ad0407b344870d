"""What the text in a field means, and the text that a field shows. Spellings are those of the file reader."""

import math
import re
from dataclasses import dataclass

from regression_explorer.components.text.numbers import MINUS, SUPERSCRIPTS, digits_for
from regression_explorer.components.text.quantities import counted_as, reading
from regression_explorer.datasets.phrases import exactly, quoted
from regression_explorer.datasets.reading.cells import gather
from regression_explorer.datasets.reading.values.dates import date_fields, days_in_order
from regression_explorer.datasets.reading.values.durations import CLOCK, seconds_of
from regression_explorer.datasets.reading.values.numerals import read_numbers, spelling_of
from regression_explorer.datasets.table import DataError, date_value
from regression_explorer.model.settings import LARGEST
from regression_explorer.model.variable import Variable

_POWER = re.compile(r" ?× ?10(⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)")
_FROM_SUPERSCRIPTS = {high: low for low, high in SUPERSCRIPTS.items()}
_DATE_ORDERS = ("dmy", "mdy", "yq", "ym")


@dataclass(frozen=True)
class Typed:
    value: float
    note: str = ""
    """How the text was taken, if it could have been meant another way."""


def read_typed(text: str, variable: Variable, date_order: str | None = None) -> Typed:
    """A place on the variable's scale, or DataError. `date_order` is how the open file writes its dates."""
    text = " ".join(text.replace(MINUS, "-").split())
    if variable.is_date:
        return _date(text, variable, date_order)
    typed = (variable.is_duration and _duration(text, variable)) or _number(text, variable)
    if not abs(typed.value) <= LARGEST:
        raise DataError(f"{quoted(text)} is beyond ±{LARGEST}.")
    return typed


def for_field(variable: Variable, value: float, spread: float = 0) -> str:
    """Text that `read_typed` takes with no note. A number is exact, unless given the `spread` around it."""
    if variable.is_time:
        return reading(variable, variable.within(spread).rounded(value) if spread else value)
    rounded = float(f"{value:.{digits_for(value, spread)}g}") if spread else float(value)
    return exactly(rounded + 0.0)


def _number(text: str, variable: Variable) -> Typed:
    written = _POWER.sub(lambda power: "e" + power[1].translate(_FROM_SUPERSCRIPTS), text)
    spelling = spelling_of(written)
    if not spelling.marks:
        example = f"a time, such as {_clock_example(variable)}" if variable.is_duration else "a number"
        raise DataError(f"{quoted(text)} is not {example}.")
    multiple, unit = variable.base_unit
    if not all(affix.rstrip("s") == unit.partition("/")[0].rstrip("s") for affix in spelling.affixes):
        in_unit = f", in {variable.unit}" if variable.unit else ""
        raise DataError(f"{quoted(text)} was not understood. Type just the number{in_unit}.")

    # No one groups thousands after a lone zero. Otherwise 1,234 means what it does in the app's own numbers.
    mark = "," if "." not in spelling.marks or re.match(r"\D*0,", written) else "."
    value = float(read_numbers(gather([[[written]]])[0], mark, spelling.affixes).values[0])
    value /= multiple if spelling.affixes else 1
    if spelling.ambiguous and mark == "." and "," in written:
        decimal = text.replace(",", ".")
        return Typed(value, f"Read {quoted(text)} as {text.replace(',', '')}. For a decimal, type {decimal}.")
    return Typed(value, f"Read {quoted(text)} {counted_as(variable)}." if variable.is_duration else "")


def _clock_example(variable: Variable) -> str:
    return "1:30:00" if variable.in_hours else "3:45"


def _duration(text: str, variable: Variable) -> Typed | None:
    seconds = seconds_of(text, "hm" if variable.in_hours else "ms")
    if math.isnan(seconds):
        return None
    clock = CLOCK.fullmatch(text)
    is_short = clock and variable.in_hours and not any(clock.group("third", "half", "fraction"))
    note = f"Read {quoted(text)} as hours and minutes." if is_short else ""
    return Typed(seconds / variable.unit_seconds, note)


def _date(text: str, variable: Variable, file_order: str | None) -> Typed:
    if variable.unit == "year" and re.fullmatch(r"[0-9]{4}[.,][0-9]+", text):
        return Typed(float(text.replace(",", ".")))
    # A year alone is its first day.
    fields = date_fields(f"{text}-01" if len(text) == 4 and text.isdecimal() else text)
    orders = (*_DATE_ORDERS, "ymd") if file_order == "ymd" else _DATE_ORDERS
    readings = {order: days_in_order(fields, order) for order in orders if fields}
    places = {
        order: date_value(days, variable.unit) for order, days in readings.items() if math.isfinite(days)
    }
    # In "Jan 25", 25 may be the day or the year.
    if not fields or not places or fields.get("either"):
        raise DataError(f"{quoted(text)} is not a date. Type one such as 2024-01-25.")
    candidates = sorted(set(places.values()))
    if len(candidates) == 1:
        return Typed(candidates[0])
    if fields.get("first") and file_order in places:
        place = places[file_order or ""]
        return Typed(
            place, f"Read {quoted(text)} as {reading(variable, place)}, in the order of the file’s dates."
        )
    either = " or ".join(reading(variable, place) for place in candidates)
    raise DataError(f"{quoted(text)} could be {either}. Type the one that you mean.")
