"""The figures of a simple regression by name, and one step of the working as a row of a table."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from regression_explorer.components.text.numbers import MINUS, level_name, p_value, trimmed
from regression_explorer.stats.relations import Relation

HEADER = ("Quantity", "Formula", "With these numbers", "Result")
DIGITS = 6

Row = tuple[str, str, str, str]


class Names(NamedTuple):
    title: str
    """Of its step."""
    symbol: str
    phrase: str
    """Inside a sentence."""
    short: str = ""
    """Over its field, where the title is too long."""


# The sums of squares go by words, since SSR is the residual sum in some books and the explained in others.
NAMES = {
    "n": Names("n", "n", "n"),
    "mean_x": Names("Mean of x", "x̄", "the mean of x"),
    "mean_y": Names("Mean of y", "ȳ", "the mean of y"),
    "r": Names("Correlation", "r", "r", "r"),
    "sd_x": Names("SD of x", "sx", "the SD of x"),
    "sd_y": Names("SD of y", "sy", "the SD of y"),
    "covariance": Names("Covariance", "cov", "the covariance"),
    "variance_x": Names("Variance of x", "sx²", "the variance of x"),
    "variance_y": Names("Variance of y", "sy²", "the variance of y"),
    "sum_x": Names("Σx", "Σx", "Σx"),
    "sum_y": Names("Σy", "Σy", "Σy"),
    "sum_xx": Names("Σx²", "Σx²", "Σx²"),
    "sum_yy": Names("Σy²", "Σy²", "Σy²"),
    "sum_xy": Names("Σxy", "Σxy", "Σxy"),
    "sxx": Names("Sum of squares of x", "Σ(x − x̄)²", "Σ(x − x̄)²", "Σ(x − x̄)²"),
    "sxy": Names("Sum of products", "Σ(x − x̄)(y − ȳ)", "Σ(x − x̄)(y − ȳ)", "Σ(x − x̄)(y − ȳ)"),
    "ss_total": Names("Total sum of squares", "total sum", "the total sum of squares"),
    "ss_explained": Names("Explained sum of squares", "explained sum", "the explained sum of squares"),
    "ss_residual": Names("Residual sum of squares", "residual sum", "the residual sum of squares"),
    "r2": Names("R²", "R²", "R²"),
    "residual_se": Names("Residual standard error", "s", "the residual standard error"),
    "f": Names("F", "F", "F"),
    "df": Names("Degrees of freedom", "df", "the residual degrees of freedom", "Residual df"),
    "intercept": Names("Intercept", "b₀", "the intercept"),
    "slope": Names("Slope", "b₁", "the slope"),
    "slope_se": Names("Standard error of slope", "SE", "the slope’s standard error", "SE of slope"),
    "t": Names("t", "t", "t"),
    "low": Names("{level} interval, from", "start", "the start of the interval", "Interval from"),
    "high": Names("{level} interval, to", "end", "the end of the interval", "Interval to"),
    "x_low": Names("Smallest x", "", "the smallest x"),
    "x_high": Names("Largest x", "", "the largest x"),
    "at_x": Names("The x for that prediction", "x", "the x to predict at", "Predict at x"),
    "predicted": Names("Prediction", "ŷ", "the prediction", "Predicted y"),
    "observed": Names("Observed y", "y", "the observed y"),
    "sign": Names("Sign of the slope", "", "the line’s direction"),
    "residual": Names("Residual", "residual", "the residual"),
    "zero_at": Names("Where the line reaches 0", "x", "where the line reaches 0"),
    "p": Names("p", "p", "p"),
    "t_star": Names("Critical t", "t*", "the critical t"),
    "mean_se": Names("Standard error of the mean at x", "SE(ŷ)", "the standard error of the mean at x"),
    "mean_margin": Names("{level} margin for the mean at x", "margin", "the margin for the mean"),
    "single_margin": Names("{level} margin for one new case", "margin", "the margin for one new case"),
    "level": Names("Level", "", "the level"),
}
_SYMBOLS = {name: names.symbol for name, names in NAMES.items()}
_LOOKED_UP = {"p": "area beyond −t and t", "t_star": "t*, with {level} between −t* and t*"}
_ROUTES = {"r": "Slope, from r", "covariance": "Slope, from covariance", "sxx": "Slope, from the sums"}


def label(name: str) -> str:
    return NAMES[name].short or NAMES[name].title


def shown(value: float, either_sign: bool = False) -> str:
    return f"±{trimmed(abs(value), DIGITS)}" if either_sign else trimmed(value, DIGITS)


def step(relation: Relation, values: Mapping[str, float], either_sign: frozenset[str] = frozenset()) -> Row:
    """`values` has the result too. Those named in `either_sign` are known only by their size."""
    name, level = relation.gives, level_name(values["level"])
    result = values[name]
    title = NAMES[name].title.format(level=level)
    if name == "slope" and not relation.is_unsigned:
        title = next((_ROUTES[need] for need in relation.needs if need in _ROUTES), title)
    if name in _LOOKED_UP:
        table = relation.written.format(df=shown(values["df"])) if values["df"] else "needs n of 3 or more"
        looked_up = shown(result) if name != "p" else trimmed(result, 3) if result else p_value(0)
        return title, _LOOKED_UP[name].format(level=level), table, looked_up
    formula = f"{_SYMBOLS[name]} = {relation.written.format_map(_SYMBOLS)}"
    numbers = with_numbers(relation, values, either_sign)
    if relation.is_unsigned and name not in either_sign:
        formula += ", with the slope’s sign"
        numbers = numbers.replace("±", MINUS if result < 0 else "", 1)
    return title, formula, numbers, shown(result, name in either_sign)


def with_numbers(
    relation: Relation, values: Mapping[str, float], either_sign: frozenset[str] = frozenset()
) -> str:
    """The operands have the fewest figures from which a calculator gets the result as shown."""
    result = values[relation.gives]
    if not all(math.isfinite(values[name]) for name in (relation.gives, *relation.needs)):
        return ""

    def written(digits: int) -> str:
        operands = {name: _operand(values[name], digits, name in either_sign) for name in relation.needs}
        return relation.written.format_map(operands)

    for digits in range(DIGITS, 18):
        calculated = relation.of({name: float(f"{values[name]:.{digits}g}") for name in relation.needs})
        is_noise = result == 0 and abs(calculated) < 1e-4
        if is_noise or shown(calculated) == shown(abs(result) if relation.is_unsigned else result):
            return written(digits)
    # The result was brought within its limits, or to a whole number, or else is finer than a float.
    return f"about {written(DIGITS)}"


def decision(t: float, t_star: float, level: float) -> Row:
    rejected = abs(t) > t_star
    digits = next((d for d in range(DIGITS, 17) if trimmed(abs(t), d) != trimmed(t_star, d)), DIGITS)
    return (
        f"A slope of 0, at {significance(level)}",
        "rejected if |t| > t*",
        f"|t| = {trimmed(abs(t), digits)} is {'' if rejected else 'not '}above {trimmed(t_star, digits)}",
        "rejected" if rejected else "not rejected",
    )


def significance(level: float) -> str:
    return trimmed(1 - level, DIGITS)


def _operand(value: float, digits: int, either_sign: bool) -> str:
    text = f"±{trimmed(abs(value), digits)}" if either_sign else trimmed(value, digits)
    return f"({text})" if text.startswith((MINUS, "±")) or "×" in text else text
