"""A fit as an equation in x and ŷ."""

from regression_explorer.components.text.numbers import MINUS, UNDEFINED, coefficient
from regression_explorer.datasets.phrases import shortened
from regression_explorer.model.variable import NUMBER, Variable
from regression_explorer.stats.design import POWERS
from regression_explorer.stats.views import Term, Views

IN_A_READOUT = 4
LONGEST_NAME = 24
_SCALED = {None: "{}", "log": "log {}", "log10": "log₁₀ {}", "sqrt": "√{}", "z": "z({})"}


def on_scale(variable: Variable, words: str) -> str:
    """A symbol or a name, as the fit sees it: "log x"."""
    return _SCALED[variable.scale].format(words)


def equation(fit: Views, x: Variable = NUMBER, y: Variable = NUMBER, most: int | None = IN_A_READOUT) -> str:
    """With `most` terms at most, the intercept among them. A level in brackets is 1 in its rows, else 0."""
    left = on_scale(y, "ŷ")
    if not fit.by_model.has_line:
        return f"{left} = {UNDEFINED}"
    intercept, *terms = fit.by_term
    shown = terms if most is None else terms[: most - 1]
    groups = next((term.column for term in terms if term.role == "group"), "")
    parts = [coefficient(fit, intercept)]
    for term in shown:
        parts.append(added(coefficient(fit, term), _factor(term, x, groups), is_name=term.role == "held"))
    return f"{left} = {' '.join(parts)}{' + …' if len(shown) < len(terms) else ''}"


def added(written: str, factor: str, *, is_name: bool = False) -> str:
    """A term after the first, with its sign: "− 2.5x". A column's name always stands apart."""
    size = written.removeprefix(MINUS)
    gap = "" if not is_name and factor.startswith(("x", "√")) else " "
    return f"{'+' if size == written else MINUS} {f'({size})' if '×' in size else size}{gap}{factor}"


def _factor(term: Term, x: Variable, groups: str) -> str:
    """What the coefficient multiplies."""
    if not term.power:
        factor = _level(term.column, term.level)
    elif term.role == "held":
        factor = shortened(term.column, LONGEST_NAME)
    else:
        factor = on_scale(x, "x")
        factor = (f"({factor})" if x.scale and term.power > 1 else factor) + POWERS[term.power]
    return f"{factor}·{_level(groups, term.group or '')}" if term.role == "interaction" else factor


def _level(column: str, level: str) -> str:
    return f"[{shortened(column, LONGEST_NAME)}: {shortened(level, LONGEST_NAME)}]"
