"""What `fit` makes of a worksheet. A pin's fit is that of the view which was kept, or else of the one set."""

from regression_explorer.cli.fit import as_json, as_text, asked_scene
from regression_explorer.datasets.phrases import counted
from regression_explorer.datasets.table import DataError, Table
from regression_explorer.exports.changes import edits_in_words
from regression_explorer.exports.pinned import lesson_at, lesson_title, lesson_work
from regression_explorer.exports.text import one_line
from regression_explorer.hosting.work import Work
from regression_explorer.model.document import Document
from regression_explorer.model.scene import Scene
from regression_explorer.model.worksheet import Worksheet


def work_of_pin(work: Work, sheet: Worksheet, number: int) -> tuple[Document, Table]:
    if not 1 <= number <= len(sheet.pins):
        raise DataError(f"There is no pin {number}: the worksheet has {counted(len(sheet.pins), 'pin')}.")
    view = sheet.pins[number - 1].shown
    ask = work.ask(view.document)
    if lesson := lesson_at(view.page):
        shown = lesson_work(ask, lesson)
        if shown is None or shown is ask:
            raise DataError(f"The pin has no fit to print. It is of a lesson: {lesson_title(ask, lesson)}.")
        ask = shown
    elif view.page == "matrix":
        raise DataError("The pin has no fit to print. It is of the matrix.")
    return ask.document, ask.table


def _scenes(work: Work, sheet: Worksheet) -> list[Scene | str]:
    """Each pin's, or why it has none."""
    found: list[Scene | str] = []
    for number in range(1, len(sheet.pins) + 1):
        try:
            document, table = work_of_pin(work, sheet, number)
            found.append(asked_scene(table, {}, document))
        except DataError as error:
            found.append(str(error))
    return found


def pins_as_json(work: Work, sheet: Worksheet) -> str:
    fits = ("null" if isinstance(scene, str) else as_json(scene) for scene in _scenes(work, sheet))
    return f'{{"pins":[{",".join(fits)}]}}'


def pins_as_text(work: Work, sheet: Worksheet) -> str:
    blocks = [one_line(" · ".join(filter(None, [sheet.title or "Worksheet", sheet.student])))]
    for number, (pin, scene) in enumerate(zip(sheet.pins, _scenes(work, sheet), strict=True), 1):
        title = one_line(f"Pin {number}, as {'kept' if pin.kept else 'set'}: {pin.heading}").rstrip(":")
        blocks.append(f"{title}\n{'-' * len(title)}")
        if isinstance(scene, str):
            blocks.append(scene)
        else:
            blocks += [as_text(scene), "\n".join([*edits_in_words(scene), scene.missing_words]).strip()]
    return "\n\n".join(filter(None, blocks))
