"""What each reveal says, from the two fits. Each verdict is on the numbers as they are written."""

from regression_explorer.components.text.numbers import number
from regression_explorer.lessons.lesson import LEVEL, fixed
from regression_explorer.lessons.omitted_variable.plots import Study
from regression_explorer.model.options.lessons import OmittedVariable

DECIMALS = 3
"""Of the simulation's slopes: the least bias that the sliders can give is 0.005."""
HARDLY = 0.1
"""The share by which a slope can move and still be much the same."""


def in_decimals(slope: float) -> str:
    return fixed(slope, DECIMALS, signed=True)[1]


def in_figures(slope: float) -> str:
    return f"{'+' if slope > 0 else ''}{number(slope, 3)}"


def direction(bias: float) -> str:
    shown = round(bias, DECIMALS)
    return "upward" if shown > 0 else "downward" if shown < 0 else "none"


def bias_answer(options: OmittedVariable, bias: float) -> str:
    if direction(bias) == "none":
        return "It is there already. A hidden variable, z, biases the slope only if it moves both x and y."
    return (
        f"No. A hidden z moves both x and y, so the fit is off by {fixed(options.on_x)[1]} × "
        f"{fixed(options.on_y, 1)[1]} at every n. Comparing rows with the same z gives the true slope."
    )


def held_answer(study: Study, bias: float) -> str:
    before, after = study.fit.by_term.x, study.held.by_term.x
    moves = "stays at" if direction(bias) == "none" else f"goes from {in_decimals(before.estimate)} to"
    (low, high), (held_low, held_high) = before.interval(LEVEL), after.interval(LEVEL)
    times = fixed((held_high - held_low) / (high - low))[1]
    return (
        f"It {moves} {in_decimals(after.estimate)}, the true slope. Its interval is {times} times as wide. "
        "Open it in Explore to see the whole model."
    )


def _before_and_after(study: Study) -> str:
    return f"{in_figures(study.fit.slope)} becomes {in_figures(study.held.by_term.x.estimate)}"


def sat_answer(study: Study) -> str:
    return (
        "Not on this evidence. High spenders test more of their pupils, not only the best. "
        f"With that share held fixed, {_before_and_after(study)} points per $1,000."
    )


def own_answer(study: Study) -> str:
    term = study.held.by_term.x
    low, high = term.interval(LEVEL)
    zero = "includes" if low <= 0 <= high else "excludes"
    return (
        f"{_verdict(study.fit.slope, term.estimate)} With {study.z_name} held fixed, "
        f"{_before_and_after(study)}, whose interval {zero} 0. Other causes may still hide."
    )


def _verdict(before: float, after: float) -> str:
    if not before:
        return "There was none to lose."
    if not after:
        return "No, it vanishes."
    kept = after / before
    if kept < 0:
        return "No, it changes sign."
    if abs(kept - 1) <= HARDLY:
        return "It hardly moves."
    return "It gets steeper." if kept > 1 else "It gets flatter."
