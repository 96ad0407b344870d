"""The commands behind the Export menu. Each answers with a file's name and what goes in it."""

from typing import Annotated

from pydantic import Field

from regression_explorer.ask import Answers, Ask
from regression_explorer.components.text.sentences import shortfall_reason
from regression_explorer.datasets.table import DataError
from regression_explorer.exports.captions import explore_caption, lesson_caption, matrix_caption
from regression_explorer.exports.code import EXTENSIONS, script
from regression_explorer.exports.fields import Field as RowsField
from regression_explorer.exports.fields import fields_of, size_of
from regression_explorer.exports.plots import ALONE, PlotName, explore_frame, pictures
from regression_explorer.exports.report import report
from regression_explorer.exports.rows import rows_csv
from regression_explorer.exports.subject import asked_prediction, data_facts, file_stem, rows_stem
from regression_explorer.lessons.catalogue import LESSONS
from regression_explorer.model.document import content_hash
from regression_explorer.model.expressions.dialects import Language
from regression_explorer.model.memory import forget, remembered
from regression_explorer.model.pair import LAST_ROW
from regression_explorer.model.settings import Name, Settings

ROWS_PER_PART = 100_000
"""A million rows make over 150 MB of text, which neither side should hold as one string."""


class RowsRequest(Settings):
    start: Annotated[int, Field(ge=0, le=LAST_ROW)] = 0


def rows(ask: Ask) -> dict[str, object]:
    def work_out() -> list[RowsField]:
        if not len(ask.scene.visible):
            raise DataError("There are no points yet, so there are no rows to export.")
        return fields_of(ask.scene, ask.full_table)

    start = RowsRequest.model_validate(ask.args).start
    # Kept, or each part would fit every row again, and the time would grow with the square of their number.
    key = "export", content_hash(ask.document.model_dump_json().encode()), *ask.screen.frozen.items()
    fields = remembered(ask.table, key, work_out, size_of)
    total = fields[0].column.values.size
    end = min(start + ROWS_PER_PART, total)
    if end == total:
        forget(ask.table, key)
    return {"name": _rows_name(ask), "text": rows_csv(fields, slice(start, end)), "end": end, "total": total}


def _rows_name(ask: Ask) -> str:
    return f"{rows_stem(ask.document)}.csv"


class CodeRequest(Settings):
    language: Language


def code(ask: Ask) -> dict[str, object]:
    language, scene = CodeRequest.model_validate(ask.args).language, ask.scene
    if not scene.fit.by_model.has_line:
        raise DataError(f"There is no line for code to reproduce. {shortfall_reason(scene.fit)}")
    options = ask.document.explore
    about = [*data_facts(ask), explore_frame(ask, options, ALONE).text["edited"]]
    return {
        "name": f"{rows_stem(ask.document)}.{EXTENSIONS[language]}",
        "text": script(
            language, scene, ask.full_table, _rows_name(ask), options.level, asked_prediction(ask), about
        ),
    }


class PlotRequest(Settings):
    plot: PlotName


def plot(ask: Ask) -> dict[str, object]:
    name = PlotRequest.model_validate(ask.args).plot
    frame = explore_frame(ask, ask.document.explore, ALONE)
    drawn = pictures(frame, ask.scene, ALONE)
    if name not in drawn:
        raise DataError("That plot is hidden. Reveal it on Explore to export it.")
    picture = drawn[name]
    if picture.lack:
        raise DataError(f"That plot is empty. {picture.lack}")
    return {
        "name": f"{file_stem(ask.document)}-{name}",
        "figure": picture.figure,
        "size": picture.size,
        "caption": explore_caption(ask, frame, drawn, name),
    }


class LessonRequest(Settings):
    lesson: Name


def lesson(ask: Ask) -> object:
    name = LessonRequest.model_validate(ask.args).lesson
    if name not in LESSONS:
        raise DataError(f"There is no lesson named {name!r}.")
    return lesson_caption(ask, LESSONS[name])


ANSWERS: Answers = {
    "command/export-rows": rows,
    "command/export-code": code,
    "command/export-plot": plot,
    "command/export-lesson-caption": lesson,
    "command/export-matrix-caption": matrix_caption,
    "command/export-report": report,
}
