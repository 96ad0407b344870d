"""The skeleton of the lesson “Omitted variable”."""

from dash.development.base_component import Component

from regression_explorer.components.ui.elements import button, panel, plot, text, when
from regression_explorer.lessons.omitted_variable import LESSON
from regression_explorer.lessons.scaffold import aside, main_card, readout, readouts, slider, small_card


def stage() -> list[Component]:
    numbers = readouts(
        when("simulated", readout("true-slope", "True slope", "in-smoother"), "contents"),
        readout("slope", "Fitted slope"),
        when("step-0", readout("bias", text("bias-label")), "contents"),
        when("third", readout("adjusted-slope", "Adjusted slope", "in-link"), "contents"),
    )
    return [
        main_card(numbers, plot("confounded", "Scatter plot")),
        aside(
            small_card("estimates", "The slope, with 95% intervals", "Intervals for the slope"),
            small_card("residuals-by-x", "Residuals against x", "Residual plot"),
            small_card("normality", "Normal QQ", "Normal QQ plot"),
        ),
    ]


def controls() -> list[Component]:
    # They would answer the question, so they wait for the reveal.
    causes = [
        slider(LESSON, "z moves x by", "on_x", 0.05),
        slider(LESSON, "z moves y by", "on_y", 0.1),
        slider(LESSON, "True slope", "slope", 0.05),
        slider(LESSON, "Sample size, n", "n", 10),
    ]
    return [
        when("causes", causes, "contents"),
        when("step-0", button("New sample", "lesson-reseed", {}, id="lesson-reseed"), "contents"),
        when("step-2", panel("third-picker"), "contents"),
        when("opens", button("Open in Explore", "lesson-open", id="lesson-open"), "contents"),
    ]
