"""The skeleton that every lesson has: a heading, a prompt, a stage, controls, and things to try."""

from collections.abc import Sequence
from typing import Any

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import (
    Element,
    attributes,
    button,
    field,
    link,
    live,
    plot,
    stat,
    text,
    when,
)
from regression_explorer.components.ui.guesses import guesses_line
from regression_explorer.components.ui.toolbar import history_buttons
from regression_explorer.lessons.catalogue import LESSONS
from regression_explorer.lessons.lesson import MOST_TRIES, Lesson
from regression_explorer.model.options.lessons import LessonOptions


def lesson_layout(lesson: Lesson, stage: list[Component], controls: list[Component]) -> Element:
    order: list[Lesson | None] = [None, *LESSONS.values(), None]
    before, after = (order[order.index(lesson) + side] for side in (-1, 1))
    steps = [
        button(
            html.Span(step.name),
            "lesson-step",
            index,
            "lesson-step",
            data_on=f"step-{index}",
            title=step.name,
        )
        for index, step in enumerate(lesson.steps)
    ]
    neighbours = [
        link(["‹ ", html.Span(before.title if before else "All lessons")], _address(before)),
        link([html.Span(after.title if after else "All lessons"), " ›"], _address(after)),
    ]
    heading = [
        html.H1(lesson.title),
        html.Div(steps, className="lesson-steps", role="group", **attributes(aria_label="Steps")),
        html.Nav(neighbours, **attributes(aria_label="Other lessons")),
    ]
    tries = html.Ul([html.Li(**attributes(data_text=f"try-{index}")) for index in range(MOST_TRIES)])
    side = [
        html.P(className="lesson-idea offstage", **attributes(data_text="idea")),
        *controls,
        html.P(text("note"), className="lesson-note"),
        guesses_line(),
        html.Div(
            [html.Div([html.H2("Try this"), *history_buttons("link")], className="row"), tries],
            className="lesson-tries offstage",
        ),
    ]
    blocked = when("blocked", html.P([text("blocked"), " ", link("Open Explore", "")]), "curtain")
    board = [
        html.Div([blocked, *stage], className="lesson-stage"),
        html.Section(side, className="card lesson-side", tabIndex=0, **attributes(aria_label="Controls")),
    ]
    children = [
        html.Div(heading, className="lesson-heading"),
        _prompt(),
        html.Div(board, className="lesson-board"),
    ]
    watched = [f"lessons.{lesson.key}", *lesson.watch]
    script = f"lessons/{lesson.script}"
    return live(f"lesson-{lesson.name}", watched, children, f"page lesson {lesson.name}", script)


def _address(lesson: Lesson | None) -> str:
    return f"lessons/{lesson.name}" if lesson else "lessons"


def _prompt() -> Component:
    words = [html.P(text("question"), className="lesson-question"), html.P(text("answer"))]
    back = button("Back", "lesson-step", "back", id="lesson-back", data_needs="back", title="← or Page Up")
    forward = button(
        text("forward"),
        "lesson-step",
        "next",
        "button primary",
        id="lesson-next",
        title="→ or Page Down",
    )
    carry_on = button("", "lesson-carry-on", id="lesson-carry-on", hidden=True)
    return html.Div(
        [html.Div(words, **attributes(aria_live="polite")), carry_on, back, forward],
        className="card lesson-prompt",
    )


def readouts(*items: Component) -> html.Div:
    return html.Div(list(items), className="lesson-readouts", **attributes(data_share="readouts"))


def readout(name: str, label: Any, class_name: str = "", *, value: Any = None) -> html.Div:
    shown = html.Span(stat(name) if value is None else value, className="lesson-value")
    return html.Div([html.Span(label, className="label"), shown], className=f"lesson-readout {class_name}")


def main_card(*children: Component) -> html.Div:
    return html.Div(list(children), className="card lesson-main")


def small_card(plot_id: str, title: Any, label: str) -> html.Div:
    return html.Div([html.H2(title), plot(plot_id, label)], className="card lesson-small")


def aside(*children: Component) -> html.Div:
    return html.Div(list(children), className="lesson-aside")


def slider(lesson: Lesson, label: str, setting: str, step: float, ends: Sequence[float] = ()) -> Component:
    """Its ends are the setting's own bounds, unless given. The frame's `set-NAME` shows its value."""
    bounds = type(getattr(LessonOptions(), lesson.key)).model_fields[setting].metadata
    low, high = ends or (bounds[0].ge, bounds[1].le)
    control = field("range", lesson.path(setting), min=low, max=high, step=step, data_label=label)
    return html.Label([html.Span(label), stat(f"set-{setting}"), control], className="lesson-slider")
