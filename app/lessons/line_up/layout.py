"""The skeleton of the lesson “Line-up”."""

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import attributes, button, link, picker, plot, radios, when
from regression_explorer.lessons.line_up import LESSON
from regression_explorer.lessons.line_up.frame import FAULTS
from regression_explorer.lessons.scaffold import aside, main_card, readout, readouts, slider, small_card
from regression_explorer.model.options.lessons import PANELS


def stage() -> list[Component]:
    picks = [
        button(
            html.Span(str(panel)),
            "lesson-pick",
            panel,
            "lesson-pick",
            data_on=f"picked-{panel}",
            aria_label=f"Pick plot {panel}",
        )
        for panel in range(1, PANELS + 1)
    ]
    marks = [html.Div(when(f"data-{panel}", html.Span("the data"))) for panel in range(1, PANELS + 1)]
    panels = [
        plot("line-up", "Nine plots"),
        html.Div(marks, className="lesson-grid lesson-marks"),
        html.Div(picks, className="lesson-grid", role="group", **attributes(aria_label="Pick a plot")),
    ]
    numbers = readouts(readout("pick", "Your pick"), readout("place", "The data"), readout("r2", "Its R²"))
    shown = aside(
        html.Div(numbers, className="card"), small_card("suspect", "The data itself", "Scatter plot")
    )
    return [main_card(html.Div(panels, className="lesson-panels")), when("revealed", shown, "contents")]


def controls() -> list[Component]:
    faults = [*((fault, words) for fault, (words, _) in FAULTS.items()), ("surprise", "Surprise me")]
    generated = [
        picker("Fault", LESSON.path("fault"), faults, data_action="lesson-fault"),
        slider(LESSON, "Strength", "strength", 0.01),
        slider(LESSON, "Sample size, n", "n", 5),
    ]
    buttons = [
        button("New line-up", "lesson-reseed", {"revealed": False, "pick": None}, id="lesson-reseed"),
        when("step-0", button("Open in Explore", "lesson-open", id="lesson-open"), "contents"),
        when("step-1", link("Open in Explore", "", "button"), "contents"),
    ]
    return [
        radios("Kind of plot", LESSON.path("plot"), [("residuals", "Residuals"), ("qq", "Normal QQ")]),
        when("step-0", generated, "contents"),
        html.Div(buttons, className="lesson-buttons"),
    ]
