"""The catalogue's frame, and each lesson's frames and steps."""

from dataclasses import replace
from functools import partial
from typing import Literal

from regression_explorer.ask import Answers, Ask
from regression_explorer.components.ui.frame import Frame
from regression_explorer.components.ui.guesses import flag_guesses
from regression_explorer.lessons.catalogue import LESSONS
from regression_explorer.lessons.drawing import preview
from regression_explorer.lessons.lesson import Lesson, fill_prompt, stepped
from regression_explorer.model.document import Document
from regression_explorer.model.options.lessons import LessonOptions, Progress
from regression_explorer.model.screen import Screen
from regression_explorer.model.settings import Settings


class Move(Settings):
    to: Literal["next", "back", "again"] | int
    blocked: bool = False
    """Whether the step in view says that it cannot use the data."""


def lesson_frame(lesson: Lesson, ask: Ask) -> Frame:
    frame = lesson.frame(ask)
    if ask.has_used_table:
        flag_guesses(frame, ask.table)
    return fill_prompt(frame, lesson, getattr(ask.document.lessons, lesson.key))


def lesson_step(lesson: Lesson, ask: Ask) -> Progress:
    move = Move.model_validate(ask.args)
    return stepped(lesson, getattr(ask.document.lessons, lesson.key), move.to, is_blocked=move.blocked)


def previews(ask: Ask) -> Frame:
    options = LessonOptions.model_validate({lesson.key: lesson.preview for lesson in LESSONS.values()})
    staged = replace(ask, document=Document(lessons=options), screen=Screen(shapes={"line": 2.1}))
    main_plots = {name: next(iter(lesson.frame(staged).plots.values())) for name, lesson in LESSONS.items()}
    return Frame(plots={f"preview-{name}": preview(drawn) for name, drawn in main_plots.items()})


def _answers(lesson: Lesson) -> Answers:
    return {
        f"frame/lesson-{lesson.name}": partial(lesson_frame, lesson),
        f"command/lesson-{lesson.name}-step": partial(lesson_step, lesson),
        **lesson.answers,
    }


ANSWERS: Answers = {"frame/lessons": previews} | {
    name: answer for lesson in LESSONS.values() for name, answer in _answers(lesson).items()
}
