"""What a view rests on, whichever page it is of. The hand-in report and `collect` both declare that."""

from dataclasses import replace

from regression_explorer.ask import Ask
from regression_explorer.datasets.gallery import load_gallery
from regression_explorer.lessons import influence
from regression_explorer.lessons.catalogue import LESSONS
from regression_explorer.lessons.lesson import Lesson
from regression_explorer.model.document import Document, Source
from regression_explorer.model.options.influence_cases import CASES

_uses_own_data: dict[tuple[object, ...], bool] = {}


def lesson_at(page: str) -> Lesson | None:
    return LESSONS.get(page.removeprefix("lessons/")) if page.startswith("lessons/") else None


def lesson_title(ask: Ask, lesson: Lesson) -> str:
    step = getattr(ask.document.lessons, lesson.key).step
    return f"{lesson.title} · step {step + 1}: {lesson.steps[step].name}"


def lesson_work(ask: Ask, lesson: Lesson) -> Ask | None:
    """The data and edits that a lesson's step shows: the user's own, or the influence lesson's.

    None where the step has no points that can be edited, as when they are simulated.
    """
    options = getattr(ask.document.lessons, lesson.key)
    if lesson is influence.LESSON:
        stem = CASES[options.step].stem
        source = Source(kind="gallery", name=stem).read_as(load_gallery(stem))
        return replace(ask, document=Document(source=source, pair=options.pair))
    # Only the frame knows, and it may simulate a thousand samples. No slider or seed changes the answer.
    choices = (lesson.name, options.step, options.revealed, getattr(options, "data", None))
    if choices not in _uses_own_data:
        fresh = replace(ask)
        lesson.frame(fresh)
        _uses_own_data[choices] = fresh.has_used_table
    return ask if _uses_own_data[choices] else None
