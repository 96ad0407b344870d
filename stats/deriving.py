"""All that follows from the figures that an exercise gives, by applying the relations until none is left.

Each figure carries the span that it could lie in, had the givens been rounded. Two routes to one figure
contradict each other only if their spans do not meet.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import product

from regression_explorer.stats.centring import Span
from regression_explorer.stats.relations import CONDITIONS, RELATIONS, Relation

SIGNED = ("sign", "slope", "r", "covariance", "sxy", "t")
"""These share one sign."""
WHOLE = ("n", "df")
POSITIVE = ("sd_x", "sd_y", "variance_x", "variance_y", "sxx", "ss_total", "sum_xx", "sum_yy")
"""There is no fit without some spread in both x and y."""
LIMITS: dict[str, Span] = {
    "n": (2, math.inf),
    "r": (-1, 1),
    "r2": (0, 1),
    **dict.fromkeys(
        (*POSITIVE, "df", "ss_explained", "ss_residual", "residual_se", "slope_se", "f"), (0, math.inf)
    ),
}
_NEED_SPREAD = ("residual_se", "slope_se", "t", "f")
_ANYTHING = (-math.inf, math.inf)
_NOISE = 1e-12
"""The share of a number that floating point may have spoiled."""


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    span: Span
    rests_on: frozenset[str]
    """The givens behind it."""
    by: Relation | None = None
    either_sign: bool = False
    """It is `value` if the line rises, and the opposite if it falls."""

    @property
    def sign(self) -> int | None:
        """None where rounding, or the givens' silence, leaves it open."""
        low, high = self.span
        if low == high == 0:
            return 0
        return None if self.either_sign or low <= 0 <= high else 1 if low > 0 else -1


class ImpossibleError(ValueError):
    """No data have this figure or, with `other`, both of them. A failed condition is such a figure."""

    def __init__(self, figure: Figure, other: Figure | None = None) -> None:
        self.figure, self.other = figure, other


@dataclass
class Derived:
    figures: dict[str, Figure]
    """The givens, and then the rest in the order that they were worked out."""
    too_rounded: set[str] = field(default_factory=set)
    """What would follow if the givens had more figures."""

    @property
    def values(self) -> dict[str, float]:
        return {name: figure.value for name, figure in self.figures.items()}


def rounding(value: float) -> float:
    """How far a printed number may be from the true one: half a unit in its last place.

    A number keeps no trailing zeros, so 0.5 and 2 count as having two figures, and 500 as having three.
    """
    if not value:
        return 0.0
    written = Decimal(repr(float(value))).normalize()
    first = written.adjusted()
    last = first - len(written.as_tuple().digits) + 1
    least = 3 if first >= 2 else 2 if first >= -1 else 1
    return 10.0 ** min(last, first - least + 1) / 2


def derive(givens: Mapping[str, float], level: float) -> Derived:
    """Raises ImpossibleError where no data could have the givens, however they were rounded."""
    known = {name: _given(name, value) for name, value in givens.items()}
    known["level"] = Figure("level", level, (level, level), frozenset())
    derived, tried = Derived(known), set()
    _check_signs(known)
    while ready := next((one for one in _usable(known) if one not in tried), None):
        tried.add(ready)
        if not (found := _applied(ready, known)):
            continue
        if ready in CONDITIONS:
            if found.span[1] < 0:
                raise ImpossibleError(found)
        elif ready.gives in known:
            _check_agreement(found, known[ready.gives])
        elif possible := _within_limits(found):
            known[ready.gives] = possible
            _check_signs(known)
        else:
            derived.too_rounded.add(ready.gives)
    derived.too_rounded -= known.keys()
    return derived


def would_follow(names: Iterable[str]) -> set[str]:
    """The figures that these lead to, for ordinary values."""
    known = {"level", *names}
    while more := {one.gives for one in RELATIONS if known.issuperset(one.needs)} - known:
        known |= more
    return known


def lacking(goal: str, given: Sequence[str], candidates: Sequence[str]) -> list[str]:
    """Candidates that would lead to the goal, with none to spare. Earlier ones are preferred."""
    wanted = [name for name in candidates if name != goal and name not in given]
    if goal not in would_follow([*given, *wanted]):
        return []
    for name in wanted[::-1]:
        fewer = [other for other in wanted if other != name]
        if goal in would_follow([*given, *fewer]):
            wanted = fewer
    return wanted


def _usable(known: Mapping[str, Figure]) -> Iterator[Relation]:
    is_pair = "df" in known and known["df"].value == 0
    for one in (*CONDITIONS, *RELATIONS):
        # Two points have no spread about their line to estimate.
        if known.keys() >= set(one.needs) and not (is_pair and one.gives in _NEED_SPREAD):
            yield one


def _given(name: str, value: float) -> Figure:
    slack = 0 if name in (*WHOLE, "sign") else rounding(value)
    low, high = LIMITS.get(name, _ANYTHING)
    figure = Figure(name, value, (max(value - slack, low), min(value + slack, high)), frozenset([name]))
    if not low <= value <= high or (name in WHOLE and value % 1) or (name in POSITIVE and not value):
        raise ImpossibleError(figure)
    return figure


def _applied(relation: Relation, known: Mapping[str, Figure]) -> Figure | None:
    """None where the arithmetic fails, or the result hangs on an unknown sign by more than its own sign."""
    inputs = [known[name] for name in relation.needs]
    value = relation.of({one.name: one.value for one in inputs})
    falling = relation.of({one.name: -one.value if one.either_sign else one.value for one in inputs})
    if not math.isfinite(value) or abs(falling) != abs(value):
        return None
    rests_on = frozenset().union(*(one.rests_on for one in inputs))
    low, high = _span(relation, inputs)
    # 0.3 − 0.1 × 3 is 0, and 6 / (2 × 3) is 1, whatever floating point makes of them.
    is_noise = low < 0 < high < math.inf and abs(value) < _NOISE * high
    tidy = 0.0 if is_noise else float(f"{value:.15g}")
    figure = Figure(relation.gives, tidy, (low, high), rests_on, relation, falling != value)
    if not relation.is_unsigned:
        return figure
    witness = next((known[name] for name in SIGNED if name in known and known[name].sign), None)
    if witness is None:
        return replace(figure, either_sign=tidy != 0)
    figure = replace(figure, rests_on=rests_on | witness.rests_on)
    return figure if witness.sign == 1 else replace(figure, value=-tidy, span=(-high, -low))


def _span(relation: Relation, inputs: Sequence[Figure]) -> Span:
    """Each relation is monotonic between its inputs' ends and 0, or else has a pole there."""
    probes = [{low, high, min(max(0, low), high)} for low, high in (one.span for one in inputs)]
    results = [relation.of(dict(zip(relation.needs, corner, strict=True))) for corner in product(*probes)]
    results.append(relation.of({one.name: one.value for one in inputs}))
    if not all(map(math.isfinite, results)) or _may_divide_by_a_gap(relation, inputs):
        return _ANYTHING
    noise = _NOISE * max(map(abs, results))
    return min(results) - noise, max(results) + noise


def _may_divide_by_a_gap(relation: Relation, inputs: Sequence[Figure]) -> bool:
    """x − x̄ may be 0 although neither of the two may be."""
    spans = [one.span for one in inputs if one.name in ("at_x", "mean_x")]
    return relation.gives == "slope" and len(spans) == 2 and _meet(*spans)


def _meet(one: Span, other: Span) -> bool:
    return max(one[0], other[0]) <= min(one[1], other[1])


def _within_limits(figure: Figure) -> Figure | None:
    """Brought to the nearest value that it can have. None where rounding leaves no telling which that is."""
    least, most = LIMITS.get(figure.name, _ANYTHING)
    low, high = max(figure.span[0], least), min(figure.span[1], most)
    value = min(max(figure.value, least), most)
    if figure.name in WHOLE:
        low, high = math.ceil(low), high if math.isinf(high) else math.floor(high)
        value = low if low == high else round(value, 6)
    if low > high or (figure.name in POSITIVE and not high):
        raise ImpossibleError(figure)
    if (figure.name in WHOLE and value % 1) or (figure.name in POSITIVE and not value):
        return None
    return replace(figure, value=value, span=(low, high))


def _check_agreement(found: Figure, earlier: Figure) -> None:
    low, high = found.span
    mirrored = (found.either_sign or earlier.either_sign) and _meet((-high, -low), earlier.span)
    if not (mirrored or _meet(found.span, earlier.span)):
        raise ImpossibleError(earlier, found)


def _check_signs(known: Mapping[str, Figure]) -> None:
    signed = [known[name] for name in SIGNED if name in known and known[name].sign is not None]
    for other in signed[1:]:
        if other.sign != signed[0].sign:
            raise ImpossibleError(signed[0], other)
