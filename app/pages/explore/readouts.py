"""The numbers and words above the scatter."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from regression_explorer.components.text.equations import IN_A_READOUT, equation
from regression_explorer.components.text.numbers import change, correlation, number, p_value
from regression_explorer.components.text.sentences import shortfall_reason, slope_sentence
from regression_explorer.components.ui.frame import Frame
from regression_explorer.datasets.phrases import shortened
from regression_explorer.model.scene import Scene
from regression_explorer.stats.terms import added_tests
from regression_explorer.stats.views import Views


class Readout(NamedTuple):
    label: str
    value: Callable[[Views], float]
    form: Callable[[float], str]
    help: str


def _first_test(fit: Views) -> float:
    return next((added.test.p for added in added_tests(fit)), math.nan)


def _moved(now: float, before: float, form: Callable[[float], str] = "{:.3f}".format) -> str:
    gap = now - before
    if math.isnan(gap) or math.isclose(now, before) or form(abs(gap)) == form(0):
        return ""
    return f"{'▲' if gap > 0 else '▼'} {form(abs(gap))}"


READOUTS = {
    "slope": Readout(
        "Slope",
        lambda fit: fit.by_term.x.estimate,
        number,
        "How much higher y is, on average, where x is one unit higher.",
    ),
    "difference": Readout(
        "Difference",
        lambda fit: next((term.estimate for term in fit.by_term if term.role == "level"), math.nan),
        number,
        "How much higher y is, on average, at the second level than at the first.",
    ),
    "intercept": Readout(
        "Intercept",
        lambda fit: fit.by_term.intercept.estimate,
        number,
        "The line’s height at x = 0, which may be far from the data.",
    ),
    "se": Readout(
        "Standard error",
        lambda fit: fit.by_term.x.se,
        lambda value: number(value, 3),
        "How far the slope would typically move from one sample to the next.",
    ),
    "residual-se": Readout(
        "Residual SE",
        lambda fit: fit.by_model.residual_se,
        number,
        "How far a point typically lies from the fit.",
    ),
    "r": Readout(
        "r",
        lambda fit: fit.by_model.r,
        correlation,
        "The correlation: how closely the points follow a line, from −1 to 1.",
    ),
    "r2": Readout(
        "R²",
        lambda fit: fit.by_model.r2,
        correlation,
        "The share of the variation in y that the fit accounts for.",
    ),
    "p": Readout(
        "p (slope)",
        lambda fit: fit.by_term.x.p,
        p_value,
        "How often chance alone would give a slope this far from 0. Significant is not the same as large.",
    ),
    "p-terms": Readout(
        "p",
        _first_test,
        p_value,
        "How often chance alone would let these terms add so much. Significant is not the same as large.",
    ),
}
"""In the order shown. Those of a simple fit have their values under any model, shown or not."""

SIMPLE = ("slope", "intercept", "r", "r2", "p")
CHANGES: dict[str, Callable[[float, float], str]] = {
    "slope": change,
    "difference": change,
    "intercept": lambda now, before: _moved(now, before, lambda gap: number(gap, 3)),
    "r": _moved,
    "r2": _moved,
}
"""How to say what an edit has done to a readout."""

ROOM = {"equation": 21, "slope": 9, "intercept": 9}
"""How many characters fit at full size."""
LONG_EQUATION_ROOM = 35
"""Beside three readouts."""
LONGEST_TERMS = 54
COMPARED_TERMS = 57
"""In the dashed line's smaller type, with its name."""
TERM_ROOM = 11
"""About what a term's sign and number take."""

LONGEST_NAME = 40
"""Longer column names would push the sentence down over the plot."""
LONGEST_BASELINE = 9

DASHED_ROOM = 42
"""How many characters of a dashed straight line's equation fit at full size."""
COMPARED_ROOM = 14
"""How many characters of the other fit's value and its change fit at full size."""
SMALLEST_COMPARED = 0.75


def fill_readouts(frame: Frame, scene: Scene, *, numbers: bool) -> None:
    """While the `numbers` are hidden, the readouts only keep their room, so that the plot stays in place."""
    fit, shown = scene.fit, _labels(scene)
    frame.stats["n"] = (fit.by_model.n, f"{fit.by_model.n:,}")
    frame.text["fit-name"] = _fit_name(scene)
    frame.text |= {f"{name}-label": label for name, label in shown.items()}
    frame.flags += [f"readout-{name}" for name in shown]
    frame.flag({"larger-model": not scene.is_simple})
    if not numbers:
        return
    frame.text["equation"] = _equation(scene, fit)
    x, y = (replace(each, name=shortened(each.name, LONGEST_NAME)) for each in (scene.x, scene.y))
    frame.text["sentence"] = shortfall_reason(fit) or slope_sentence(fit, x, y)
    frame.stats |= _stats(fit, [*SIMPLE, *shown])
    frame.flag({"compared": scene.edit_compared and scene.compared})
    # A long number takes smaller type, and is never cut short.
    room = ROOM if scene.is_simple else ROOM | {"equation": LONG_EQUATION_ROOM}
    written = {"equation": frame.text["equation"]} | {name: frame.stats[name][1] for name in shown}
    frame.shares |= {name: min(1, room.get(name, 8) / len(words)) for name, words in written.items()}
    if scene.compared is not None:
        _fill_compared(frame, scene, scene.compared, list(shown))


def shown_readouts(frame: Frame) -> dict[str, str]:
    """As they read in a filled frame, by their labels. There are none while the numbers are hidden."""
    if "numbers-hidden" in frame.flags:
        return {}
    shown = [name for name in READOUTS if f"readout-{name}" in frame.flags]
    numbers = {frame.text[f"{name}-label"]: frame.stats[name][1] for name in shown}
    return {frame.text["fit-name"]: frame.text["equation"], "n": frame.stats["n"][1], **numbers}


def _fit_name(scene: Scene) -> str:
    """Robust errors change every p and band, and their own control may be in a closed tab."""
    if scene.model.se != "classical":
        return f"Least squares, {scene.model.se.upper()} errors"
    return "Least-squares line" if scene.is_simple else "Least squares"


def _labels(scene: Scene) -> dict[str, str]:
    """The readouts that suit the model."""

    def usual(*names: str) -> dict[str, str]:
        return {name: READOUTS[name].label for name in names}

    if scene.is_simple:
        return usual(*SIMPLE)
    design = scene.design_of(scene.kept)
    if scene.x.levels:
        first = "difference" if len(design.x.present) == 2 and not design.by else "residual-se"
        return usual(first, "r2") | {"p-terms": "p (levels)"}
    if scene.degree > 1:
        return usual("residual-se", "r2") | {"p-terms": f"p ({'square' if scene.degree == 2 else 'cube'})"}
    if design.by and design.by.present:
        baseline = shortened(design.by.levels[design.by.present[0]], LONGEST_BASELINE)
        return {"slope": f"Slope, {baseline}", **usual("r2"), "p-terms": "p (slopes differ)"}
    robust = {"se": f"{scene.model.se.upper()} error"} if scene.model.se != "classical" else {}
    return usual("slope", "se", "r2") | robust


def _equation(scene: Scene, fit: Views, room: int = LONGEST_TERMS) -> str:
    """How many terms it has room for goes by their names alone, so that a drag cannot change it."""
    names = ("x²" if term.role in ("x", "power") else term.name for term in fit.by_term.terms[1:IN_A_READOUT])
    lengths = accumulate(TERM_ROOM + len(name) for name in names)
    most = 1 + sum(length <= room for length in lengths)
    return equation(fit, scene.x, scene.y, max(most, 2))


def _fill_compared(frame: Frame, scene: Scene, other: Views, shown: list[str]) -> None:
    """The dashed line's numbers, under the solid line's."""
    # The words that say which line it is matter more than its last terms.
    room = min(
        LONGEST_TERMS, COMPARED_TERMS - len(scene.comparison or "") - len(scene.y.term) + len(scene.y.name)
    )
    fit, written = scene.fit, _equation(scene, other, room)
    if scene.edit_compared:
        frame.stats |= _stats(other, [*SIMPLE, *shown], "compared-")
        frame.text["compared-equation"] = f"{written} {scene.comparison}"
        for name in {*SIMPLE, *shown} & CHANGES.keys():
            now, before = frame.stats[name][0], frame.stats[f"compared-{name}"][0]
            frame.text[f"{name}-change"] = CHANGES[name](now, before)
    else:
        # The simpler model may lack the very terms that are tested.
        frame.stats |= _stats(other, [*SIMPLE, *(name for name in shown if name != "p-terms")], "compared-")
        frame.text["compared-equation"] = f"{written} ({scene.comparison})"
        if fit.by_term.has_slope and not scene.curves_of(other):
            frame.text["slope-change"] = "alone"
    fits = DASHED_ROOM / len(frame.text["compared-equation"]) if scene.is_simple else 1
    frame.shares["compared-equation"] = max(SMALLEST_COMPARED, min(1, fits))
    for name in shown:
        _, value = frame.stats.get(f"compared-{name}", (0, " "))
        length = len(value + frame.text.get(f"{name}-change", ""))
        frame.shares[f"compared-{name}"] = max(SMALLEST_COMPARED, min(1, COMPARED_ROOM / length))


def _stats(fit: Views, names: list[str], prefix: str = "") -> dict[str, tuple[float, str]]:
    values = {name: READOUTS[name].value(fit) for name in dict.fromkeys(names)}
    return {prefix + name: (value, READOUTS[name].form(value)) for name, value in values.items()}
