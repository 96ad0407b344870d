"""New columns and filters as lines of R, Python or Stata that give the same results.

The three disagree about missing values: to Stata one is larger than any number, and to pandas it is unequal
to everything. So each piece of code comes with its gaps, the conditions under which it is missing, and these
are applied at the end. The expression is worked out as it is written, and gaps that no row has are left out.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import numpy as np

from regression_explorer.datasets.phrases import exactly
from regression_explorer.datasets.table import Column, Table
from regression_explorer.model.expressions.checking import Checked
from regression_explorer.model.expressions.columns import new_columns
from regression_explorer.model.expressions.dialects import DIALECTS, Language
from regression_explorer.model.expressions.operations import OPERATIONS, Values
from regression_explorer.model.expressions.terms import Given, Term

LONGEST_PIECE = 160
"""A longer one gets a line and a name of its own. Pieces repeat, so code could double at each step."""
# With a missing input these are missing of themselves, in all three languages.
_CARRY_MISSING = {
    "+",
    "-",
    "*",
    "/",
    "negative",
    "log",
    "log10",
    "log2",
    "exp",
    "sqrt",
    "abs",
    "floor",
    "ceil",
}

Held = Literal["float", "whole", "truth", "text"]
"""How the other language holds a value. Its whole numbers overflow, and Python's truths do not add up."""


@dataclass(frozen=True)
class Piece:
    code: str
    held: Held
    values: Values
    gaps: tuple[str, ...] = ()
    shows_gaps: bool = True
    """The code already gives a missing value in its gaps, and not some other."""
    is_single: bool = True
    """It needs no brackets."""
    is_constant: bool = False
    written: tuple[str, ...] = ()
    """A list's items."""

    @property
    def operand(self) -> str:
        return self.code if self.is_single else f"({self.code})"


def new_columns_code(
    table: Table,
    definitions: Sequence[str],
    language: Language,
    frame: str = "data",
    names: Mapping[str, str] | None = None,
) -> list[str]:
    """Lines that add the columns to a frame which holds `table`, as docs/expressions.md describes."""
    writer = _Writer(language, frame, names or {})
    for checked, column in new_columns(table, definitions):
        source = checked.term.column
        piece = writer.read(source) if source else writer.write(checked, checked.term)
        writer.assign(writer.column(column.name), writer.settled(writer.as_float(piece)))
    return writer.lines


def where_code(
    table: Table,
    expression: str,
    language: Language,
    frame: str = "data",
    names: Mapping[str, str] | None = None,
) -> list[str]:
    """Lines that keep a filter's rows. Both the frame and `table` have any new columns already."""
    writer, checked = _Writer(language, frame, names or {}), Checked(table, expression)
    writer.keep(writer.write(checked, checked.condition(checked.term)))
    return writer.lines


class _Writer:
    def __init__(self, language: Language, frame: str, names: Mapping[str, str]) -> None:
        self.language, self.dialect, self.frame, self.names = language, DIALECTS[language], frame, names
        self.lines: list[str] = []
        self._steps = 0

    def write(self, checked: Checked, term: Term) -> Piece:
        piece: Piece = checked.run(term, {name: partial(self._step, name) for name in OPERATIONS}, self.read)
        return piece

    def column(self, name: str) -> str:
        return self.dialect.column(self.frame, self.names.get(name, name))

    def read(self, source: Column | Given) -> Piece:
        values = source.values
        if isinstance(source, Column):
            is_whole = bool((np.floor(values) == values)[~np.isnan(values)].all())
            held: Held = "text" if source.kind == "text" else "whole" if is_whole else "float"
            piece = Piece(self.column(source.name), held, values)
            return replace(piece, gaps=(self._lacks(piece),)) if np.isnan(values).any() else piece
        written = tuple(
            self.dialect.text(one) if isinstance(one, str) else _number(one) for one in source.written
        )
        if values.ndim:
            return Piece("", "float", values, is_constant=True, written=written)
        if isinstance(source.written[0], str):
            return Piece(written[0], "text", values, is_constant=True)
        return self._constant(values, "float")

    def assign(self, target: str, piece: Piece) -> None:
        # Stata would otherwise keep only seven digits.
        storage = "" if piece.held == "text" else "double "
        self.lines.append(self.dialect.assign.format(target, piece.code, storage))

    def keep(self, piece: Piece) -> None:
        if piece.gaps:
            piece = self._truth("and", piece, self._truth("not", self._gap(piece)))
        self.lines.append(self.dialect.keep.format(self._for_each_row(piece).code, frame=self.frame))

    def as_float(self, piece: Piece) -> Piece:
        if piece.held in ("float", "text"):
            return piece
        if piece.is_constant:
            return self._constant(piece.values, "float")
        return replace(piece, code=self._fill(self.dialect.as_float, piece), held="float", is_single=True)

    def settled(self, piece: Piece) -> Piece:
        """With a missing value in each of its gaps."""
        if piece.shows_gaps or not piece.gaps:
            return piece
        blank = self.dialect.no_text if piece.held == "text" else self.dialect.no_number
        code = self.dialect.blanked.format(self.as_float(piece).code, self._gap(piece).code, blank)
        held: Held = "text" if piece.held == "text" else "float"
        return replace(piece, code=code, held=held, shows_gaps=True, is_single=True)

    def _step(self, name: str, *parts: Piece) -> Piece:
        operation = OPERATIONS[name]
        values = operation.apply(*(part.values for part in parts))
        if name == "relabel":
            return replace(parts[0], values=values)
        held: Held = (
            "truth" if operation.form == "test" or name in ("missing", "among", "both", "either") else "float"
        )
        if name == "if" and "text" in (parts[1].held, parts[2].held):
            held = "text"
        # Python's own floats raise errors where numpy's give NaN, so arithmetic on constants is done here.
        elif all(part.is_constant for part in parts) or (not values.ndim and np.isnan(values)):
            return self._constant(values, held)
        gaps = tuple(dict.fromkeys(gap for part in parts for gap in part.gaps))
        piece = self._written(name, parts, Piece("", held, values, gaps, shows_gaps=False, is_single=False))
        if not np.isnan(values).any():
            piece = replace(piece, gaps=())
        elif len(self._gap(piece).code) > LONGEST_PIECE:
            piece = replace(piece, gaps=(self._named(self._gap(piece)).code,))
        return self._named(piece) if len(piece.code) > LONGEST_PIECE else piece

    def _written(self, name: str, parts: Sequence[Piece], piece: Piece) -> Piece:
        """`piece` has the step's values and its parts' gaps, and still lacks its code."""
        template, first = getattr(OPERATIONS[name], self.language), parts[0]
        match name, OPERATIONS[name].form:
            case _, "arithmetic":
                return self._arithmetic(name, parts, piece)
            case _, "summary":
                return self._summary(template, self.settled(self.as_float(first)), piece)
            case "if", _:
                return self._choice(template, parts, piece)
            case "missing", _:
                return replace(piece, code=self._lacks(self.settled(first)), is_single=True)
            case "among", _:
                items = parts[1].written
                is_one = len(items) == 1
                code = (
                    f"{first.operand} == {items[0]}" if is_one else self.dialect.among(first.operand, items)
                )
                return replace(piece, code=code)
            case "code", _:
                pairs = list(zip(parts[1].written, map(_number, parts[1].values.tolist()), strict=True))
                return replace(piece, code=self.dialect.coded(first.operand, pairs), held="whole")
            case "both" | "either", _:
                piece = replace(piece, gaps=self._unsettled(name, *parts))
        return replace(piece, code=self._fill(template, *parts))

    def _arithmetic(self, name: str, parts: Sequence[Piece], piece: Piece) -> Piece:
        template = getattr(OPERATIONS[name], self.language)
        code = self._fill(template, *map(self.as_float, parts))
        piece = replace(piece, code=code, is_single=_is_one_call(template))
        inherited = np.isnan(sum(0 * part.values for part in parts))
        if (np.isnan(piece.values) & ~inherited).any():
            return replace(piece, gaps=(*piece.gaps, self.dialect.not_finite.format(code)))
        shown = name in _CARRY_MISSING and all(part.shows_gaps or not part.gaps for part in parts)
        return replace(piece, shows_gaps=shown)

    def _summary(self, template: str, part: Piece, piece: Piece) -> Piece:
        piece = replace(piece, code=template.format(part.code), is_single=True)
        if self.language != "stata":
            return piece
        self.lines.append(f"quietly summarize {self._named(part).code}, detail")
        return self._named(piece)

    def _choice(self, template: str, parts: Sequence[Piece], piece: Piece) -> Piece:
        test, sides = self._for_each_row(parts[0]), [self.as_float(part) for part in parts[1:]]
        if piece.held == "text":
            sides = [
                side if side.held == "text" else replace(side, code=self.dialect.no_text) for side in sides
            ]
        gaps = test.gaps
        if any(side.gaps for side in sides):
            gaps += (self._fill(template, test, *map(self._gap, sides)),)
        shown = not test.gaps and all(side.shows_gaps or not side.gaps for side in sides)
        code = self._fill(template, test, *sides)
        return replace(piece, code=code, gaps=gaps, shows_gaps=shown, is_single=True)

    def _unsettled(self, name: str, first: Piece, second: Piece) -> tuple[str, ...]:
        """Where one side is missing and the other does not settle the matter."""
        gaps = []
        for side, other in ((first, second), (second, first)):
            leaves_open = other if name == "both" else self._truth("not", other)
            if other.gaps:
                leaves_open = self._truth("or", self._gap(other), leaves_open)
            if side.gaps:
                gaps.append(self._truth("and", self._gap(side), leaves_open).operand)
        return tuple(gaps)

    def _constant(self, value: Values, held: Held) -> Piece:
        is_missing, dialect = bool(np.isnan(value)), self.dialect
        if held == "truth":
            code = dialect.truths[bool(value == 1)]
        else:
            code = dialect.no_number if is_missing else _number(float(value))
        gaps = (dialect.truths[1],) * is_missing
        return Piece(code, held, value, gaps, held != "truth", not code.startswith("-"), is_constant=True)

    def _named(self, piece: Piece) -> Piece:
        self._steps += 1
        name = f"step_{self._steps}"
        if self.language == "stata":
            self.lines.append(f"tempvar {name}")
        self.assign(target := self.dialect.step.format(name), piece)
        return replace(piece, code=target, is_single=True)

    def _fill(self, template: str, *parts: Piece) -> str:
        operands = dict(zip("abc", (part.operand for part in parts), strict=False))
        return template.format(*(part.code for part in parts), **operands, frame=self.frame)

    def _truth(self, name: str, *parts: Piece) -> Piece:
        code = self._fill(getattr(OPERATIONS[name], self.language), *parts)
        return replace(parts[0], code=code, held="truth", gaps=(), is_single=False)

    def _gap(self, piece: Piece) -> Piece:
        code = " | ".join(piece.gaps) or self.dialect.truths[0]
        return Piece(code, "truth", piece.values, is_single=len(piece.gaps) < 2)

    def _lacks(self, piece: Piece) -> str:
        return (self.dialect.lacks_text if piece.held == "text" else self.dialect.lacks_number).format(
            piece.code
        )

    def _for_each_row(self, piece: Piece) -> Piece:
        return (
            piece if piece.values.ndim else replace(piece, code=self._fill(self.dialect.for_each_row, piece))
        )


def _number(value: float) -> str:
    return exactly(value + 0.0)


def _is_one_call(template: str) -> bool:
    return template.endswith(")") and template.count("(") == 1
