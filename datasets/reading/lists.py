"""Two short lists of numbers, as a textbook prints them, as a table."""

import re

import numpy as np

from regression_explorer.datasets.phrases import counted, quoted
from regression_explorer.datasets.reading.cells import gather
from regression_explorer.datasets.reading.values.numerals import read_numbers, spelling_of
from regression_explorer.datasets.table import Column, DataError, Table

LONGEST = 20_000
MOST_NUMBERS = 1_000

_NAMED = re.compile(
    # Up to a sign, or else up to the first number that is outside brackets.
    r"([^\W\d][^=:]{0,59}+)[=:]|([^\W\d](?:\([^()]{0,40}\)|[^(]){0,59}?)(?=[\s,;|]+[-+$£€.]{0,3}\d)"
)
_NEXT_NAME = re.compile(r"(?<=[\d)\]}%])\.?[;,\s]{1,9}+(?:and )?+(?!to )(?=[^\W\d][^=:;,]{0,59}+[=:])")
_WRAPPED = re.compile(r"(?:c?\(|[\[{])([^()\[\]{}]*)[)\]}]")
_RUN = re.compile(r"(-?\d{1,9}) to (-?\d{1,9})")
_WORD = re.compile(r"\b(?!and |c\()[^\W\d]")
_SEPARATORS = (r"[;|\t]", ", ", " ", ",")
"""The first that a line holds is the one between its numbers."""
_THOUSANDS_RUN_TOGETHER = re.compile(r"-?\d\d?,\d{3}(?:,-?\d\d?,\d{3})+|.*,0\d\d(?:,.*)?")
_PLAINLY = str.maketrans("−–\u00a0，", "-- ,")


def read_lists(text: str) -> Table:
    """Or a DataError that says what to mend. The first list is x, unless the names say otherwise."""
    if len(text) > LONGEST:
        raise DataError("That is too long for two lists. Open it as a file.")
    found = _lists_in(text)
    if len(found) != 2:
        more = " A table in columns can be pasted straight on to the page." * (len(found) > 2)
        raise DataError(f"Give two lists, x and then y, each on its own line. This has {len(found)}.{more}")
    if found[0][0].casefold() == "y" or found[1][0].casefold() == "x":
        found.reverse()
    x, y = (_read(name or axis, lines) for axis, (name, lines) in zip("xy", found, strict=True))
    if x.name.casefold() == y.name.casefold():
        raise DataError(f"Both lists are called {x.name}. Give them different names.")
    if len(x.values) != len(y.values):
        raise DataError(
            f"{x.name} has {counted(len(x.values), 'number')} and {y.name} has {len(y.values):,}. "
            "Each point needs one of each."
        )
    if not 2 <= len(x.values) <= MOST_NUMBERS:
        raise DataError(f"Each list needs from 2 to {MOST_NUMBERS:,} numbers.")
    return Table((x, y), x.name, y.name, None)


def is_two_lists(text: str) -> bool:
    """Whether pasted text was meant as lists, even faulty ones, and not as a table with a single row."""
    found = _lists_in(text) if len(text) <= LONGEST else []
    bodies = [" ".join(lines) for _, lines in found]
    return len(found) == 2 and all(
        _RUN.fullmatch(body) or (len(re.findall(r"\d[\d.]*", body)) > 2 and not _WORD.search(body))
        for body in bodies
    )


def _lists_in(text: str) -> list[tuple[str, list[str]]]:
    """Each list's name, if it has one, and its lines. A named list may run on to further lines."""
    plain = re.sub(" +", " ", text.translate(_PLAINLY)).replace("- ", "-")
    pieces = [piece.strip(" \t|") for line in plain.splitlines() for piece in _pieces(line)]
    lists: list[tuple[str, list[str]]] = []
    for piece in filter(None, pieces):
        if named := _NAMED.match(piece):
            lists.append(((named[1] or named[2]).strip(" \t,;|"), [piece[named.end() :].strip()]))
        else:
            lists.append(("", [piece]))
    if sum(bool(name) for name, _ in lists) < 2 or not lists[0][0]:
        return lists
    joined: list[tuple[str, list[str]]] = []
    for name, lines in lists:
        if name:
            joined.append((name, []))
        joined[-1][1].extend(lines)
    return joined


def _pieces(line: str) -> list[str]:
    """Both lists may be on one line, if each has its sign."""
    first = re.search("[=:]", line)
    gap = first and _NEXT_NAME.search(line, first.end())
    return [line[: gap.start()], line[gap.end() :]] if gap else [line]


def _read(name: str, lines: list[str]) -> Column:
    items = [item for line in lines for item in _items(name, line)]
    if not items:
        return Column(name, "number", np.empty(0))
    spellings = [spelling_of(item) for item in items]
    for item, spelling in zip(items, spellings, strict=True):
        if not spelling.marks or spelling.other or spelling.bracketed:
            raise DataError(f"{quoted(item)} in {name} is not a number.")
    units = {spelling.affixes for spelling in spellings} - {()}
    if len(units) > 1:
        raise DataError(f"{name} mixes units. Type just the numbers, all in one unit.")
    unit = units.pop() if units else ()
    mark = _decimal_mark(name, items, commas_part=any(re.search(r", .", line.strip(" ,")) for line in lines))
    values = read_numbers(gather([[items]])[0], mark, unit).values
    for item, value in zip(items, values, strict=True):
        if not abs(value) <= 1e100:
            raise DataError(f"{quoted(item)} in {name} is too large.")
    return Column(name, "number", values + 0.0, unit="".join(unit))


def _items(name: str, line: str) -> list[str]:
    line = line.strip(" \t,;|").rstrip(".")
    if wrapped := _WRAPPED.fullmatch(line):
        line = wrapped[1].strip()
    if run := _RUN.fullmatch(line):
        whole = range(int(run[1]), int(run[2]) + 1)
        if not 0 < len(whole) <= MOST_NUMBERS:
            raise DataError(f"{quoted(line)} in {name} must count upwards, by {MOST_NUMBERS:,} at most.")
        return list(map(str, whole))
    line = re.sub(r",? and ", ", " if ", " in line else " ", line)
    separator = next((one for one in _SEPARATORS if re.search(one, line)), " ")
    if separator == "," and _THOUSANDS_RUN_TOGETHER.fullmatch(line):
        raise DataError(
            f"The commas in {name} could part numbers or thousands. Put a space after each number."
        )
    items = [item.strip() for item in re.split(separator, line)] if line else []
    if "" in items:
        raise DataError(f"{name} has a gap after number {items.index('')}. Fill it, or remove that point.")
    return items


def _decimal_mark(name: str, items: list[str], commas_part: bool) -> str:
    """Where commas part the numbers, one inside a number can only mark thousands."""
    marks = {".", ","}.intersection(*(spelling_of(item).marks for item in items))
    with_comma = next((item for item in items if "," in item), None)
    if with_comma is None and "." in marks:
        return "."
    if any(re.match(r"\D*0,", item) for item in items):
        marks -= {"."}
    if commas_part:
        marks -= {","}
    if len(marks) == 1:
        return marks.pop()
    example = next((item for item in items if "." not in spelling_of(item).marks), with_comma or items[0])
    raise DataError(
        f"The comma in {quoted(example)} could be read in more than one way. In {name}, write decimals with "
        "a point, thousands with no comma, and a space after each number."
    )
