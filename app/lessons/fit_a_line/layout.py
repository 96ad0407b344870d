"""The skeleton of the lesson “Fit a line”."""

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import (
    attributes,
    button,
    plot,
    radios,
    stat,
    table,
    text,
    unless,
    when,
)
from regression_explorer.lessons.fit_a_line import LESSON
from regression_explorer.lessons.fit_a_line.plots import CARS, SLOPES
from regression_explorer.lessons.scaffold import aside, main_card, readout, readouts, slider, small_card


def stage() -> list[Component]:
    shares = [
        readout("total", "About the mean"),
        readout("left", "About the line"),
        readout("r2", "R²"),
    ]
    line = readouts(
        unless("step-4", readout("equation", "Your line", "wide", value=text("equation")), "contents"),
        when("step-0", [readout("intercept", "Intercept"), readout("slope", "Slope")], "contents"),
        when("step-1", readout("sum-of-residuals", "Sum of residuals"), "contents"),
        when("yours", readout("sum-of-squares", "Sum of squares"), "contents"),
        when("step-2", readout("best", "Best so far"), "contents"),
        when("step-4", shares, "contents"),
    )
    worked = html.Div(
        [html.H2("The first rows, worked out"), table("worked", "The first rows, worked out")],
        className="card lesson-small lesson-worked",
        **attributes(data_share="worked"),
    )
    ratio = [stat("covariance"), " ÷ ", stat("variance"), " = ", stat("least-squares-slope")]
    parabola = [
        small_card("parabola", "Sum of squares, by slope", "Sum of squares by slope"),
        html.Div(readout("ratio", "Covariance ÷ variance of x", value=ratio), className="card lesson-sum"),
    ]
    least = html.Div(readout("least", "The least possible sum of squares"), className="card lesson-sum")
    beside = aside(
        when("worked", [worked, when("step-2", least, "contents")], "contents"),
        when("step-3", parabola, "contents"),
        when(
            "step-4", small_card("split", "All the squares, added up", "The split of the total"), "contents"
        ),
    )
    return [main_card(line, plot("line", "Your line")), when("points", beside, "contents")]


def controls() -> list[Component]:
    data = radios("Data", LESSON.path("data"), [("cars", "Used cars"), ("own", "Your data")])
    show = radios("Show", LESSON.path("show"), [("residuals", "Residuals"), ("squares", "Squares")])
    forget = button(
        "Reset best", None, None, id="reset-best", data_setting=LESSON.path("best"), data_label="Best so far"
    )
    yours = [
        unless("step-3", slider(LESSON, "Shift", "intercept", 0.01, CARS[1]), "contents"),
        slider(LESSON, "Tilt", "slope", 0.0005, SLOPES),
        unless("step-0", show, "contents"),
        when("step-2", forget, "contents"),
    ]
    turn = when("revealed", slider(LESSON, "From mean to line", "turn", 0.01), "contents")
    return [
        unless("step-0", data, "contents"),
        unless("step-4", yours, "contents"),
        when("step-4", turn, "contents"),
    ]
