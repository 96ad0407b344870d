"""The ways people write a number, and which of them a column uses.

A cell's shape is its text with every digit turned to 0. A column of a million numbers has a few dozen
shapes, so the patterns run on shapes and only `float` runs on cells.
"""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np

from regression_explorer.datasets.options import BRACKETS
from regression_explorer.datasets.reading.cells import (
    Cell,
    Cells,
    Codes,
    Floats,
    Mask,
    among,
    factorize,
    gather,
)

_NOT_AVAILABLE = "na n/a n.a. n.a n.d. nd n/d nan null none nil missing <na> nat k.a. s/o #n/a #na #nv"
_ERRORS = "#div/0! #value! #ref! #num! #null! #name?"
_SIGNS = ". .. ... … - -- --- – — − ? ?? * ** *** **** ***** : _ (na) (x) \\n"
MISSING = frozenset(
    {"", "NaN", "NaT", "k.A.", *(f": {flag}" for flag in "bcdenpuz")}
    | {
        spell(mark)
        for mark in f"{_NOT_AVAILABLE} {_ERRORS} {_SIGNS}".split()
        for spell in (str, str.upper, str.title)
    }
)
MONEY = r"(?:US|CA|AU|NZ|HK|[RAC])?\$|[€£¥₹₩₽₺₪₫₱¢]|USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|kr\.?|zł|Kč|Rs\.?"
UNIT = (
    rf"{MONEY}|[%‰]|°\s?[CF]?|[kcmµμn]?m[²³]?|[kmµμ]?g|[mdc]?[lL]|ms|s|secs?|mins?|h|hrs?|in|ft|yd|mi|lbs?|oz"
    r"|mph|mpg|km/h|m/s|ha|kcal|[kM]?Wh?|[kM]?Hz|[kh]?Pa|mmHg|bpm|ppm|hp|yrs?|to one"
    r"|(?:second|minute|hour|day|week|month|year|mile|dollar|euro|point)s?"
)
FLAG_SIGN = r"[*†‡#^]+|[(\[](?:[A-Za-z0]{1,2}|[Nn]ote 00?)[)\]]"
_SPELLING = re.compile(
    rf"(?P<before>[-+( ]*(?P<money>{MONEY})?[-+( ]*)"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*[\d.])?(?:[eE][-+]?\d+)?)"
    rf"(?P<gap>[ )]*)(?P<unit>{UNIT})?"
    rf"(?P<other>(?(unit)(?:{FLAG_SIGN})|(?:{FLAG_SIGN}|[^\W\d_][^\d()]{{0,29}}?)))?(?P<end>[ )]*-?)"
)
_GROUPING = {".": ",' ", ",": ".' "}
_DIGITS = {
    mark: re.compile(
        rf"(?:\d*|\d{{1,3}}([{groups}])(?:\d{{3}}\1)*\d{{3}}|\d\d?(?:[{groups[0]}]\d\d)+[{groups[0]}]\d{{3}})"
        rf"(?:[{mark}]\d*)?(?:[eE][-+]?\d+)?"
    )
    for mark, groups in _GROUPING.items()
}
_TO_SHAPE = str.maketrans("123456789", "0" * 9)
_TO_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "−–‐‑\u00a0\u202f\u2009’", "----   '", "\u200b\u200e\u200f\ufeff"
)
_ACCOUNTING_ZERO = re.compile("([$€£]) *-\0")
"""How a spreadsheet's accounting format shows 0."""
_LONGEST = 400


@dataclass(frozen=True)
class Spelling:
    """What a shape says about the numbers that have it."""

    marks: str = ""
    """The decimal marks under which it is a number: none, one or both."""
    ambiguous: bool = False
    """Like 1,234: a number under both marks, but not the same number."""
    digits: tuple[int, int] = (0, 0)
    negative: bool = False
    bracketed: bool = False
    """Like (3): a loss in accounts, but an uncertain figure in official statistics."""
    affixes: tuple[str, ...] = ()
    """The currency before the digits, and the unit or flag after them."""
    other: str = ""
    """What follows the digits, if it is no known unit."""
    set_apart: bool = False
    """Whether a space stands after the digits."""
    bare: bool = False
    """Nothing around the digits but a leading sign."""
    plain: bool = False
    """Nothing but a sign, digits and at most one point or comma."""


@lru_cache(maxsize=4096)
def _spelling(shape: str) -> Spelling:
    match = _SPELLING.fullmatch(shape)
    if not match:
        return Spelling()
    digits, around = match["digits"], match["before"] + match["gap"] + match["end"]
    signs = sum(map(around.count, "-+("))
    if signs > 1 or around.count("(") != around.count(")"):
        return Spelling()
    marks = "".join(mark for mark, pattern in _DIGITS.items() if pattern.fullmatch(digits))
    punctuation = sum(map(digits.count, ".,' "))
    bare = match["before"] in ("", "-", "+") and match.end("digits") == len(shape)
    return Spelling(
        marks,
        ambiguous=len(marks) == 2 and ("." in digits or "," in digits),
        digits=match.span("digits"),
        negative="-" in around or "(" in around,
        bracketed="(" in around,
        affixes=tuple(filter(None, match.group("money", "unit", "other"))),
        other=match["other"] or "",
        set_apart=" " in match["gap"],
        bare=bare,
        plain=bare and punctuation <= 1,
    )


def _spelling_of(shape: str) -> Spelling:
    return _spelling(shape) if "0" in shape and len(shape) < _LONGEST else Spelling()


def _plainly(text: str) -> str:
    """Typographic signs as ASCII. The units "to 1" and "m2" must not look like a second number."""
    text = (text if text.isascii() else text.translate(_TO_ASCII)).replace(" to 1\0", " to one\0")
    for letter in filter(text.__contains__, "mts"):  # As in ft2 and m/s2.
        text = text.replace(f"{letter}2\0", f"{letter}²\0").replace(f"{letter}3\0", f"{letter}³\0")
    return _ACCOUNTING_ZERO.sub("\\g<1>0\0", text) if "-\0" in text else text


def spelling_of(text: str) -> Spelling:
    return _spelling_of(_plainly(text.strip() + "\0")[:-1].translate(_TO_SHAPE))


def is_plain(text: str) -> bool:
    """The commonest spelling, which needs no pattern."""
    return text.removeprefix("-").replace(".", "", 1).isdecimal() and text.isascii() and len(text) < _LONGEST


def is_number(cell: Cell) -> bool:
    """With nothing beside it but a sign, a currency or a known unit."""
    if not isinstance(cell, str):
        return True
    if is_plain(cell):
        return True
    spelling = spelling_of(cell)
    return bool(spelling.marks) and not spelling.other


@dataclass(eq=False)
class Numbers:
    """A column read as numbers, whether or not it turns out to be one."""

    cells: Cells
    values: Floats
    words: Mask
    """Cells that hold something which is neither a number nor a mark for a missing one."""
    example: str = ""
    """A cell that took more than `float` to read, and its value."""
    example_value: float = np.nan
    missing_marks: list[str] = field(default_factory=list)

    @cached_property
    def present(self) -> Mask:
        return ~np.isnan(self.values)


def read_numbers(cells: Cells, mark: str, affixes: Sequence[str] = (), codes: Sequence[str] = ()) -> Numbers:
    """`codes` mean missing, however a cell spells their number."""
    key = ("numbers", mark, tuple(affixes))
    found = cells.remember(key, lambda _: survey_of(cells).read(mark, set(affixes)))
    if not codes:
        return found
    numbers = read_numbers(gather([[list(codes)]])[0], mark).values
    coded = cells.holds(set(codes) - {""}) | np.isin(found.values, numbers)
    return replace(found, values=np.where(coded, np.nan, found.values), words=found.words & ~coded)


def survey_of(cells: Cells) -> "Survey":
    return cells.remember("survey", Survey)


class Survey:
    """The spellings that one column uses."""

    def __init__(self, cells: Cells) -> None:
        self.cells = cells
        self.texts = [*cells.texts, *cells.seen] if cells.seen else cells.texts
        self.joined = "" if _is_prose(cells) else _plainly("\0".join(self.texts) + "\0")
        shapes, self._shape_of_text = factorize(self.joined.translate(_TO_SHAPE).split("\0")[:-1])
        self.spellings = [_spelling_of(shape) for shape in shapes]
        self.missing = among(self.texts, MISSING) if cells.seen else cells.among(MISSING)

    def tally(self) -> list[tuple[Spelling, int]]:
        """Each spelling, and how many texts have it."""
        return list(zip(self.spellings, np.bincount(self._shape_of_text).tolist(), strict=True))

    def first(self, spelling: Spelling) -> str:
        return self.texts[int(np.argmax(self._shape_of_text == self.spellings.index(spelling)))]

    def rows_with(self, affixes: Set[str]) -> Mask:
        """Those whose cell has any of them."""
        has = np.array([not affixes.isdisjoint(spelling.affixes) for spelling in self.spellings])
        return self.cells.by_row(has[self._shape_of_text])

    def read(self, mark: str, affixes: Set[str]) -> Numbers:
        cells, texts = self.cells, self.texts
        by_text = np.full(len(texts), np.nan)
        valid = [mark in s.marks and affixes >= set(s.affixes) for s in self.spellings]
        is_valid = np.array(valid, dtype=bool)[self._shape_of_text]
        chosen = np.flatnonzero(is_valid)
        found = Numbers(cells, cells.numbers, np.zeros(0, dtype=bool))
        own = len(cells.texts)
        if len(chosen):
            shapes = self._shape_of_text[chosen]
            by_text[chosen] = self._parse(list(compress(texts, is_valid.tobytes())), shapes, mark)
            by_text[np.isinf(by_text)] = np.nan
            if BRACKETS in affixes:
                by_text[np.array([s.bracketed for s in self.spellings])[self._shape_of_text]] *= -1
            if chosen[0] < own:
                found.values = np.where(cells.blank_numbers(), cells.by_row(by_text[:own]), cells.numbers)
            dressed = [not s.plain or (s.ambiguous and mark not in self.first(s)) for s in self.spellings]
            for index in chosen[np.array(dressed)[shapes]][:1]:
                found.example, found.example_value = texts[index], float(by_text[index])
        found.words = cells.by_row((np.isnan(by_text) & ~self.missing)[:own])
        found.missing_marks = sorted({texts[index] for index in np.flatnonzero(self.missing).tolist()} - {""})
        return found

    def _parse(self, texts: Sequence[str], shapes: Codes, mark: str) -> Floats:
        digits = _plainly("\0".join(texts) + "\0")
        if not all(spelling.bare for spelling in self.spellings if spelling.marks):
            spans = [slice(*spelling.digits) for spelling in self.spellings]
            pairs = zip(digits.split("\0"), shapes.tolist(), strict=False)
            digits = "\0".join([text[spans[shape]] for text, shape in pairs])
        digits = digits.translate(str.maketrans(mark, ".", _GROUPING[mark]))
        sizes = np.abs(np.fromiter(map(float, digits.split("\0")), np.float64, len(shapes)))
        return np.where(np.array([spelling.negative for spelling in self.spellings])[shapes], -sizes, sizes)


def _is_prose(cells: Cells) -> bool:
    """Whether a long column is so plainly made of words that its cells need not be tried one by one."""
    if len(cells.texts) < 2_000:
        return False
    sample = cells.texts[:: len(cells.texts) // 100]
    return not any(spelling_of(text).marks for text in sample) and not MISSING.issuperset(sample)
