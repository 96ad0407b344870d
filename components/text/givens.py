"""The working for an exercise that gives figures and no rows: its steps, its conclusions and its gaps."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from regression_explorer.components.text.figures import (
    HEADER,
    NAMES,
    Row,
    decision,
    shown,
    significance,
    step,
)
from regression_explorer.components.text.numbers import MINUS, UNDEFINED, level_name, trimmed
from regression_explorer.components.text.text_table import TextTable
from regression_explorer.datasets.phrases import listed
from regression_explorer.model.options.explore import Exercise
from regression_explorer.stats.deriving import (
    POSITIVE,
    SIGNED,
    Derived,
    Figure,
    ImpossibleError,
    derive,
    lacking,
)
from regression_explorer.stats.relations import CONDITIONS, relation


@dataclass(frozen=True)
class Kind:
    title: str
    gives: Sequence[str]
    asks: Sequence[str]


KINDS: dict[Exercise, Kind] = {
    "summaries": Kind(
        "Summaries",
        ("n", "mean_x", "mean_y", "r", "sd_x", "sd_y", "covariance", "variance_x", "variance_y", "at_x"),
        ("slope", "intercept", "r2", "t"),
    ),
    "squares": Kind(
        "Sums of squares",
        ("n", "ss_total", "ss_explained", "ss_residual", "r2", "residual_se", "f", "df"),
        ("r2", "residual_se", "t"),
    ),
    "test": Kind("Slope, SE", ("n", "slope", "slope_se", "t", "low", "high"), ("t", "t_star")),
    "equation": Kind(
        "Equation", ("intercept", "slope", "x_low", "x_high", "at_x", "predicted", "observed"), ("predicted",)
    ),
    "sums": Kind(
        "Σx, Σy…",
        ("n", "sum_x", "sum_y", "sum_xx", "sum_yy", "sum_xy", "sxx", "sxy", "ss_total"),
        ("slope", "intercept", "r2"),
    ),
}
_ON_THE_WAY = ("sxx", "sxy", "variance_x", "variance_y", "mean_se")
"""These have a step only where a later one uses them."""
_BOTH_BOOKS = relation("slope", "r"), relation("slope", "covariance")
_LIMITS = {
    "n": "be a whole number, 2 or more",
    "df": "be a whole number, 0 or more",
    "r": "lie between −1 and 1",
    "r2": "lie between 0 and 1",
    **dict.fromkeys(POSITIVE, "be greater than 0"),
}


@dataclass(frozen=True)
class Worked:
    table: TextTable | None = None
    conclusions: list[str] = field(default_factory=list)
    fault: str = ""
    lacks_sign: bool = False


def worked(givens: Mapping[str, float], level: float, exercise: Exercise) -> Worked:
    try:
        derived = derive(givens, level)
    except ImpossibleError as error:
        return Worked(fault=_fault(error.figure, error.other))
    unsigned = frozenset(name for name, figure in derived.figures.items() if figure.either_sign)
    rows = _steps(derived, unsigned) + _gaps(derived, list(givens), KINDS[exercise])
    conclusions = [
        *_line(derived.values, unsigned),
        *_range(derived.values),
        *_test(derived.values, unsigned),
        *_unknown(derived, unsigned),
    ]
    return Worked(TextTable(HEADER, rows), conclusions, lacks_sign=bool(unsigned))


def _steps(derived: Derived, unsigned: frozenset[str]) -> list[Row]:
    figures, values = derived.figures, derived.values
    spare = {*_ON_THE_WAY, *["zero_at"] * (not {"x_low", "x_high"} <= values.keys())}
    for figure in reversed(figures.values()):
        if figure.by and figure.name not in spare:
            spare -= set(figure.by.needs)
    rows = []
    for name, figure in figures.items():
        if not figure.by or name in spare:
            continue
        rows.append(step(figure.by, values, unsigned))
        if name == "slope":
            # Where both books' routes are given, each has its own answer.
            for other in _BOTH_BOOKS:
                if other != figure.by and all(n in figures and not figures[n].by for n in other.needs):
                    rows.append(step(other, values | {name: other.of(values)}))
    if "t" in values and "t_star" in values:
        last = max(place for place, row in enumerate(rows) if row[0] in ("t", "p", NAMES["t_star"].title))
        rows.insert(last + 1, decision(values["t"], values["t_star"], values["level"]))
    return rows


def _gaps(derived: Derived, given: list[str], kind: Kind) -> list[Row]:
    rows = []
    for goal in kind.asks if given else ():
        if goal not in derived.figures and (wanted := lacking(goal, given, kind.gives)):
            needs = listed([NAMES[name].phrase for name in wanted], most=len(wanted))
            rows.append((NAMES[goal].title, "", f"needs {needs.replace('SD', 'SD or variance')}", UNDEFINED))
    return rows


def _line(values: Mapping[str, float], unsigned: frozenset[str]) -> list[str]:
    said = []
    if {"slope", "intercept"} <= values.keys() - unsigned:
        slope, size = values["slope"], shown(abs(values["slope"]))
        term = f"{MINUS if slope < 0 else '+'} {f'({size})' if '×' in size else size}x"
        said.append(f"The line is ŷ = {shown(values['intercept'])} {term}.")
    if {"at_x", "predicted"} <= values.keys() - unsigned:
        x, y = values["at_x"], values["predicted"]
        said.append(f"At x = {shown(x)} it predicts {shown(y)}{_where(x, values)}.")
        if "single_margin" in values:
            mean, single = (
                f"{shown(y - values[margin])} to {shown(y + values[margin])}"
                for margin in ("mean_margin", "single_margin")
            )
            level = level_name(values["level"])
            said.append(f"The {level} interval there is {mean} for the mean, and {single} for one new case.")
    return said


def _where(x: float, values: Mapping[str, float]) -> str:
    """A worked-out x may miss an end of the range by a float's error."""
    low, high = values.get("x_low", -math.inf), values.get("x_high", math.inf)
    if not (low <= x <= high or math.isclose(x, low) or math.isclose(x, high)):
        return ", outside the range of x: an extrapolation"
    return ", inside the range of x" if math.isfinite(high - low) else ""


def _range(values: Mapping[str, float]) -> list[str]:
    said = []
    if "zero_at" in values and {"x_low", "x_high"} <= values.keys() and values.get("predicted") != 0:
        said.append(f"It reaches 0 at x = {shown(values['zero_at'])}{_where(values['zero_at'], values)}.")
    if "intercept" in values and (where := _where(0, values)):
        said.append(f"The intercept is at x = 0{where}.")
    return said


def _test(values: Mapping[str, float], unsigned: frozenset[str]) -> list[str]:
    if values.get("df") == 0:
        return ["Two points leave no degrees of freedom, so there is no test."]
    if "t" not in values and (values.get("r2") == 1 or values.get("slope_se") == 0):
        return ["Every point is on the line, so there is no test."]
    if "t" not in values or "t_star" not in values:
        return []
    verdict = decision(values["t"], values["t_star"], values["level"])[-1]
    return [
        f"t = {shown(values['t'], 't' in unsigned)} on {shown(values['df'])} df, and t* = "
        f"{shown(values['t_star'])}: a slope of 0 is {verdict} at {significance(values['level'])}."
    ]


def _unknown(derived: Derived, unsigned: frozenset[str]) -> list[str]:
    said = []
    if unsigned:
        name = "r" if "r" in unsigned else next(name for name in SIGNED if name in unsigned)
        said.append(
            f"{_capital(NAMES[name].phrase)} is {shown(derived.values[name], True)}. Its sign cannot be "
            "known: these figures are the same whether the line rises or falls."
        )
    if derived.too_rounded:
        said.append(f"These figures are too rounded to give {_phrases(derived.too_rounded)}.")
    return said


def _fault(figure: Figure, other: Figure | None) -> str:
    phrase = NAMES[figure.name].phrase if figure.name in NAMES else ""
    if figure.by in CONDITIONS and figure.by:
        return figure.by.written
    if other is None:
        must = f"must {_LIMITS.get(figure.name, 'be 0 or more')}"
        if not figure.by:
            return f"{_capital(phrase)} {must}."
        return f"No data have these figures. {_claim(figure)}, but it {must}."
    if other.name != figure.name:
        both = _capital(f"{phrase} and {NAMES[other.name].phrase} must have the same sign.")
        return " ".join([both, *(f"{_claim(one)}." for one in (figure, other) if one.by)])
    first = _claim(figure) if figure.by else f"{_capital(phrase)} is given as {trimmed(figure.value, 15)}"
    return (
        f"These figures disagree by more than their rounding. {first}, but from "
        f"{_phrases(other.rests_on)} it is {shown(other.value, other.either_sign)}. Correct or clear one."
    )


def _claim(figure: Figure) -> str:
    value = shown(figure.value, figure.either_sign)
    return f"From {_phrases(figure.rests_on)}, {NAMES[figure.name].phrase} is {value}"


def _phrases(names: set[str] | frozenset[str]) -> str:
    return listed([words.phrase for name, words in NAMES.items() if name in names], most=len(names))


def _capital(words: str) -> str:
    """A symbol such as r keeps its case."""
    return f"T{words[1:]}" if words.startswith("the ") else words
