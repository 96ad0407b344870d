"""How things stand before the user changes any, so that the browser can tell what is work without asking."""

from regression_explorer.datasets.gallery import GALLERY, GallerySet
from regression_explorer.lessons.catalogue import LESSONS
from regression_explorer.lessons.lesson import Lesson
from regression_explorer.model.document import Document
from regression_explorer.model.edits import gallery_model
from regression_explorer.model.options.lessons import LessonOptions, Progress


def fresh() -> dict[str, object]:
    """For assets/js/saving/work.js."""
    data = {stem: {"title": entry.title, "opens": _opens(entry)} for stem, entry in GALLERY.items()}
    data["blank"] = {"title": "Blank canvas", "opens": {}}
    lessons = {lesson.key: {"title": lesson.title, "staged": _staged(lesson)} for lesson in LESSONS.values()}
    return {"document": Document().model_dump(), "data": data, "lessons": lessons}


def _opens(entry: GallerySet) -> dict[str, object]:
    """Where the set's first document departs from the defaults, told without reading its table."""
    model = gallery_model(entry.stem).model_dump(exclude_defaults=True)
    return {"model": model, "group": entry.group}


def _staged(lesson: Lesson) -> list[list[dict[str, object]]]:
    """What each step sets by itself, before its reveal and after."""
    first: Progress = getattr(LessonOptions(), lesson.key)

    def set_at(step: int, revealed: bool) -> dict[str, object]:
        moved = first.moved(step, revealed)
        changed = {name for name, value in moved if value != getattr(first, name)}
        return moved.model_dump(include=changed - Progress.model_fields.keys())

    return [[set_at(step, revealed) for revealed in (False, True)] for step in range(len(lesson.steps))]
