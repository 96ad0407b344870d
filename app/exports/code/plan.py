"""The model as every script must write it. Each string here is an identifier, or else a level's name."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from regression_explorer.datasets.phrases import exactly
from regression_explorer.exports.code.reading import Reading
from regression_explorer.model.expressions.dialects import Language
from regression_explorer.model.predicting import Answer
from regression_explorer.model.scene import Scene
from regression_explorer.model.variable import Scale
from regression_explorer.stats.centring import centre
from regression_explorer.stats.design import Predictor, Slot
from regression_explorer.stats.views import Errors

FAR_FROM_ZERO = 1e4
"""In standard deviations, raised to the degree. Further out the three lose digits, then drop a term."""
ILL_CONDITIONED = 1e11
"""Past this condition number statsmodels loses digits, and then miscounts the degrees of freedom."""
ILL_CONDITIONED_WALD = 1e6
"""Its robust test of several terms works with the square of that number."""

MOVED = "is fitted from another origin or in other units, or digits would be lost."
PLAIN = "The coefficients for the columns as they were, which are those that the app gives."
BASELINE = "The first level is the baseline."
INFLUENTIAL = "The rows whose Cook's distance is above 4/n."
SIMPLER = "The simpler model, on the same rows."
PREDICTION = "The prediction, with intervals for the mean and for one new case."
ONE_CASE = "The interval for one case stays classical."


def literal(value: float) -> str:
    return exactly(value + 0.0)


@dataclass(frozen=True)
class Number:
    source: str
    """The column in the data's units."""
    name: str
    """The column that the formula uses. It is `source`, unless a line has to make it first."""
    axis: str = ""
    """Which of x and y it is, to name the mean and SD of its z-scores."""
    scale: Scale | None = None
    degree: int = 1
    shift: float = 0.0
    unit: float = 1.0
    varies: bool = True
    at: float = math.nan

    @property
    def is_made(self) -> bool:
        return self.name != self.source

    @property
    def is_moved(self) -> bool:
        return bool(self.shift) or self.unit != 1

    def fitted_as(self, code: str, scales: Mapping[Scale, str]) -> str:
        """`scales` has a template for each, from the code and the axis."""
        if self.scale:
            code = scales[self.scale].format(code, axis=self.axis)
        if self.shift:
            code = f"{code} {'-' if self.shift > 0 else '+'} {literal(abs(self.shift))}"
        if self.unit != 1:
            code = f"({code}) / {self.unit:g}" if self.shift else f"{code} / {self.unit:g}"
        return code

    def term(self, scales: Mapping[Scale, str]) -> str:
        return self.name if self.is_made else self.fitted_as(self.source, scales)

    def asked(self, scales: Mapping[Scale, str]) -> str:
        """Its value in the case to predict."""
        return self.fitted_as(literal(self.at), scales) if self.is_made else literal(self.at)


@dataclass(frozen=True)
class Category:
    name: str
    levels: tuple[str, ...] | tuple[float, ...]
    """As the file has them: those of the fitted rows, with the baseline first."""
    at: int = 0

    @property
    def is_text(self) -> bool:
        return isinstance(self.levels[0], str)


@dataclass(frozen=True)
class Formula:
    x: Number | Category
    by: Category | None
    held: tuple[Number | Category, ...]

    @property
    def predictors(self) -> list[Number | Category]:
        return [self.x, *([self.by] if self.by else []), *self.held]


@dataclass(frozen=True)
class Coefficient:
    """The intercept, a group's difference in it, or a power of a number, perhaps within a group."""

    place: int
    """Among R's, from 0."""
    number: Number | None = None
    power: int = 0
    group: int = 0
    """A place among the groups. The baseline's coefficients are the plain ones."""


@dataclass(frozen=True)
class Plan:
    y: Number
    formula: Formula
    simpler: Formula | None
    errors: Errors
    level: float
    has_spread: bool
    predicts: bool
    back: dict[Coefficient, dict[Coefficient, float]]
    """Where a number is moved: each coefficient that this changes, as a weighted sum of the fitted ones."""

    @property
    def numbers(self) -> list[Number]:
        return [one for one in (self.y, *self.formula.predictors) if isinstance(one, Number)]

    @property
    def categories(self) -> list[Category]:
        return [one for one in self.formula.predictors if isinstance(one, Category)]

    @property
    def is_line(self) -> bool:
        return len(self.numbers) == 2 and not self.categories and self.numbers[1].degree == 1

    @property
    def unscaling(self) -> str:
        median = " The first interval is then for the median." * (self.y.scale != "z")
        return f"Back in the units of {self.y.source}.{median}"


def plan_of(language: Language, scene: Scene, reading: Reading, level: float, answer: Answer | None) -> Plan:
    design, model = scene.design_of(scene.kept), scene.fit.by_model
    predictors = {scene.model.x: design.x} | {one.name: one for one in design.others}
    asked = {scene.model.x: answer.x, **answer.others} if answer and not answer.fault else {}

    def named(number: Number) -> Number:
        if number.is_moved or number.scale == "z" or (number.scale and language == "stata"):
            words = "_".join(filter(None, (number.scale, number.source, "moved" * number.is_moved)))
            return replace(number, name=reading.identifiers.claim(words))
        return number

    numbers = _numbers(language, scene, reading, predictors)
    parts: dict[str, Number | Category] = {
        name: named(replace(numbers[name], at=float(asked.get(name, math.nan))))
        if name in numbers
        else _category(reading, name, one, asked.get(name))
        for name, one in predictors.items()
    }
    by = parts.get(scene.model.by) if scene.model.by else None
    formula = Formula(
        parts[scene.model.x],
        by if isinstance(by, Category) else None,
        tuple(parts[name] for name in scene.model.hold),
    )
    y = named(Number(reading.y, reading.y, "y", scene.y.scale, varies=model.sd_y > 0))
    back = _back(scene, {design.x.name: formula.x} | {one.name: parts[one.name] for one in design.others})
    predicts = bool(asked) and model.has_spread
    return Plan(y, formula, _simpler(formula), scene.model.se, level, model.has_spread, predicts, back)


def _numbers(
    language: Language, scene: Scene, reading: Reading, predictors: dict[str, Predictor]
) -> dict[str, Number]:
    numbers, units, sizes, spreads = {}, {}, [0.0], [0.0]
    for name, predictor in predictors.items():
        if predictor.levels:
            continue
        is_x, centred = name == scene.model.x, centre(predictor.values)
        degree, figures = scene.degree if is_x else 1, math.floor(math.log10(centred.sd))
        is_far = abs(centred.mean) / centred.sd > FAR_FROM_ZERO ** (1 / degree)
        shift = round(centred.mean, -figures) if is_far else 0.0
        source, scale = reading.names[name], scene.x.scale if is_x else None
        numbers[name] = Number(source, source, "x" * is_x, scale, degree, shift)
        units[name] = float(f"1e{figures}")
        size = max(abs(centred.mean - shift), centred.sd)
        # As logarithms, since a cube can overflow.
        sizes.append(degree * (2 * math.log10(size) - math.log10(centred.sd)))
        spreads.append(degree * math.log10(centred.sd))
    most = ILL_CONDITIONED if scene.is_simple or scene.model.se == "classical" else ILL_CONDITIONED_WALD
    if language == "python" and max(sizes) - min(spreads) > math.log10(most):
        return {
            name: number if number.scale == "z" else replace(number, unit=units[name])
            for name, number in numbers.items()
        }
    return numbers


def _category(reading: Reading, name: str, predictor: Predictor, asked: float | str | None) -> Category:
    column = reading.columns[reading.names[name]]
    fitted = column.values[reading.columns["in_fit"].values == 1]
    values = tuple(fitted[np.unique(predictor.values, return_index=True)[1]].tolist())
    known = [predictor.levels[code] for code in predictor.present]
    at = 0 if asked is None else known.index(asked if isinstance(asked, str) else literal(asked))
    levels = tuple(column.levels[int(value)] for value in values) if column.kind == "text" else values
    return Category(reading.names[name], levels, at)


def _simpler(formula: Formula) -> Formula | None:
    """As `Scene.simpler`."""
    if formula.held:
        return replace(formula, held=())
    if isinstance(formula.x, Number) and formula.x.degree > 1:
        return replace(formula, x=replace(formula.x, degree=1))
    return replace(formula, by=None) if formula.by else None


def _back(scene: Scene, parts: dict[str, Number | Category]) -> dict[Coefficient, dict[Coefficient, float]]:
    """Multiplying out ((x − shift) / unit)ᵖ gives a share to each lower power, and to the intercept."""
    design = scene.design_of(scene.kept)
    groups = [None, *(slot.group for slot in design.slots if slot.role == "group")]

    def in_r(slot: Slot) -> tuple[int, int]:
        order = {"intercept": 0, "group": 2, "held": 3, "interaction": 4}.get(slot.role, 1)
        return order, slot.power if slot.role == "interaction" else 0

    found = {}
    for place, slot in enumerate(sorted(design.slots, key=in_r)):
        part = parts[slot.source.name] if slot.source else None
        number = part if isinstance(part, Number) else None
        if number or slot.role in ("intercept", "group"):
            group = groups.index(slot.group)
            found[number, slot.power, group] = Coefficient(place, number, slot.power, group)

    back: dict[Coefficient, dict[Coefficient, float]] = {}
    for (number, power, group), fitted in found.items():
        if not (number and number.is_moved):
            continue
        for lower in range(0 if number.shift else power, power + 1):
            plain = found[number if lower else None, lower, group]
            shares = [-number.shift / number.unit] * (power - lower) + [1 / number.unit] * lower
            back.setdefault(plain, {plain: 1.0})[fitted] = math.comb(power, lower) * math.prod(shares)
    return back
