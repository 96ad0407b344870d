"""The skeleton of the lesson “Regression to the mean”."""

from dash.development.base_component import Component

from regression_explorer.components.ui.elements import button, plot, stat, text, when
from regression_explorer.lessons.regression_to_the_mean import LESSON
from regression_explorer.lessons.regression_to_the_mean.frame import TENTHS
from regression_explorer.lessons.scaffold import aside, main_card, readout, readouts, slider, small_card


def stage() -> list[Component]:
    tenths = [
        readout(
            name,
            text(f"{name}-label"),
            f"in-{paint}",
            value=[stat(f"{name}-parents"), " → ", stat(f"{name}-children")],
        )
        for name, paint, _ in TENTHS
    ]
    spreads = [
        small_card(name, [text(f"{name}-title"), " · SD ", stat(f"sd-{name}")], "Histogram")
        for name in ("parents", "children")
    ]
    return [main_card(readouts(*tenths, readout("r", "r")), plot("heights", "Scatter plot")), aside(*spreads)]


def controls() -> list[Component]:
    again = button("New families", "lesson-reseed", {}, id="lesson-reseed")
    return [when("step-0", [slider(LESSON, "Correlation, r", "r", 0.01), again], "contents")]
