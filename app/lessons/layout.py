"""The catalogue's skeleton, and each lesson's by its address."""

from importlib import import_module

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import Element, attributes, button, link, live, plot
from regression_explorer.lessons.catalogue import LESSONS
from regression_explorer.lessons.lesson import Lesson
from regression_explorer.lessons.scaffold import lesson_layout
from regression_explorer.lessons.worksheets import NAMES, outline


def _worksheets() -> Component:
    cards = [
        button(
            [html.Strong(sheet["title"]), html.Span(f"{len(sheet['pins'])} questions. {sheet['about']}")],
            "open-worksheet",
            name,
            "card",
            id=f"worksheet-{name}",
        )
        for name, sheet in zip(NAMES, map(outline, NAMES), strict=True)
    ]
    heading = [html.H2("Worksheets"), html.P("To answer and hand in.", className="help")]
    return html.Section([html.Div(heading), *cards], className="lesson-worksheets")


def _catalogue() -> Element:
    cards = [
        link(
            [
                html.Div(plot(f"preview-{name}", lesson.title), **attributes(aria_hidden="true")),
                html.H2([html.Span(str(place)), lesson.title]),
                html.P(lesson.puzzle),
            ],
            f"lessons/{name}",
            "card",
        )
        for place, (name, lesson) in enumerate(LESSONS.items(), 1)
    ]
    heading = [
        html.H1("Lessons"),
        html.P("Predict, then reveal. The arrow keys or a clicker step through each one.", className="help"),
    ]
    children = [
        html.Div(heading, className="lesson-heading"),
        html.Div(cards, className="lesson-cards"),
        _worksheets(),
    ]
    # The previews never change, so it watches nothing.
    return live("lessons", [], children, "page lessons", "lessons/afresh")


def _lesson(lesson: Lesson) -> Element:
    """A lesson's package cannot import its own layout, or the engine would load Dash."""
    parts = import_module(f"{__package__}.{lesson.key}.layout")
    return lesson_layout(lesson, parts.stage(), parts.controls())


def lesson_layouts() -> dict[str, Component]:
    return {"lessons": _catalogue()} | {f"lessons/{name}": _lesson(one) for name, one in LESSONS.items()}
