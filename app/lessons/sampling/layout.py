"""The skeleton of the lesson “Sampling”."""

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import button, plot, radios, stat, text, when
from regression_explorer.lessons.sampling import LESSON
from regression_explorer.lessons.sampling.frame import FEW_DRAWS
from regression_explorer.lessons.scaffold import aside, main_card, readout, readouts, slider, small_card
from regression_explorer.model.options.lessons import MOST_DRAWS


def stage() -> list[Component]:
    def ends(name: str) -> list[Component | str]:
        return [stat(f"{name}-low"), " to ", stat(f"{name}-high")]

    by_step = [
        [
            readout("sd", "SD of the slopes"),
            readout("theory-sd", "SD in theory"),
            readout("coverage", "Intervals that cover"),
        ],
        [
            readout("slope", "Your slope"),
            readout("shuffle-p", "p by shuffling"),
            readout("t-p", "p by t-test"),
        ],
        [
            readout("middle", "Middle 95% of slopes", "wide", value=ends("middle")),
            readout("t", "95% t interval", "wide", value=ends("t")),
        ],
        [
            readout("mean-slope", "Mean slope"),
            readout("coverage", "Classical cover"),
            readout("robust-coverage", "Robust cover"),
        ],
    ]
    numbers = [when(f"step-{step}", items, "contents") for step, items in enumerate(by_step)]
    return [
        main_card(readouts(readout("draws", "Draws"), *numbers), plot("lines", "Each sample’s line")),
        aside(
            small_card("slopes", "The slopes", "Histogram of the slopes"),
            small_card("intervals", text("intervals-title"), "Intervals for the slope"),
            when(
                "step-3",
                small_card("robust-intervals", text("robust-intervals-title"), "Robust intervals"),
                "contents",
            ),
        ),
    ]


def controls() -> list[Component]:
    sliders = [
        slider(LESSON, "True slope", "slope", 0.05),
        slider(LESSON, "Noise (SD)", "noise", 0.1),
        slider(LESSON, "Sample size, n", "n", 1),
        slider(LESSON, "Spread of x (SD)", "spread", 0.1),
    ]
    fan = [
        slider(LESSON, "Fan", "fan", 0.05),
        slider(LESSON, "Sample size, n", "fan_n", 1),
        radios("Robust errors", LESSON.path("robust"), [("hc1", "HC1 errors"), ("hc3", "HC3 errors")]),
    ]
    pile = {"few": FEW_DRAWS, "most": MOST_DRAWS}
    draws = [
        button("Draw 1", "lesson-draw", pile | {"more": 1}, id="draw-one"),
        button(
            f"Draw {MOST_DRAWS:,}",
            "lesson-draw",
            pile | {"more": MOST_DRAWS},
            id="draw-all",
            title="Fills the pile, and so reveals the answer",
        ),
        button("Restart", "lesson-reseed", {"draws": 1}, id="lesson-reseed"),
    ]
    return [
        html.Div(draws, className="lesson-buttons"),
        when("step-0", sliders, "contents"),
        when("step-3", fan, "contents"),
    ]
