"""A folder of hand-ins as CSV, a line for each pin. A file holds no results, so each is worked out here."""

import math
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from functools import partial
from pathlib import Path

from regression_explorer.ask import Ask
from regression_explorer.components.text.sentences import shortfall_reason
from regression_explorer.datasets.table import DataError
from regression_explorer.engine.cache import Tables
from regression_explorer.exports.changes import edits_in_words
from regression_explorer.exports.pinned import lesson_at, lesson_title, lesson_work
from regression_explorer.exports.subject import data_name, model_facts, reading_facts
from regression_explorer.exports.text import cell
from regression_explorer.hosting.launch import read_file
from regression_explorer.hosting.work import Work
from regression_explorer.model.document import content_hash
from regression_explorer.model.filters import filter_words
from regression_explorer.model.saved import OPENING, Header, is_saved_work
from regression_explorer.model.scene import Scene
from regression_explorer.model.worksheet import Pin, View

Complain = Callable[[str], None]

SUFFIX = ".regression"
_LIKE_A_DATE = re.compile(r"\d{1,4}([-/]\d{1,4}){1,2}")


@dataclass
class Line:
    """Its fields are the columns."""

    file: str = ""
    name: str = ""
    question: str = ""
    answer: str = ""
    model: str = ""
    n: float = math.nan
    slope: float = math.nan
    slope_se: float = math.nan
    r2: float = math.nan
    edits: str = ""
    data: str = ""
    worksheet: str = ""
    pin: float = math.nan
    notes: str = ""


def hand_ins(folder: Path, complain: Complain) -> list[Path]:
    """At any depth and under any name, since course systems give each student a folder or rename files."""
    if not folder.is_dir():
        raise DataError(f"{folder} is not a folder.")
    files = sorted(_files_under(folder, complain), key=lambda path: str(path).casefold())
    found = [path for path in files if path.suffix.lower() == SUFFIX or _opens_as_work(path)]
    if not found:
        raise DataError(f"The folder {folder} holds no saved work.")
    # Either may be a student whose work would otherwise be missed in silence.
    for path in files:
        if path.suffix.lower() == ".zip":
            complain(f"{_name(path, folder)}: It was not opened. Unzip it to have its work listed.")
    # The students' folders lie side by side, in the innermost folder that holds every file.
    top = Path(os.path.commonpath([path.parent for path in files]))

    def owners(paths: list[Path]) -> set[Path]:
        return {top / path.relative_to(top).parts[0] for path in paths if path.parent != top}

    for empty in sorted(owners(files) - owners(found)):
        complain(f"{_name(empty, folder)}: This folder holds no saved work.")
    return found


def _files_under(folder: Path, complain: Complain) -> Iterator[Path]:
    """Hidden files include the twin that macOS zips up with each file."""

    def unreadable(error: OSError) -> None:
        complain(f"{_name(Path(error.filename), folder)}: It cannot be read: {error.strerror}.")

    for parent, folders, names in os.walk(folder, onerror=unreadable):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        yield from filter(Path.is_file, paths)


def _opens_as_work(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return is_saved_work(file.read(len(OPENING)))
    except OSError:
        return True  # It may be, so it is named with the damaged ones.


def _name(path: Path, folder: Path) -> str:
    return path.relative_to(folder).as_posix()


def collected_csv(paths: list[Path], folder: Path, complain: Complain) -> str:
    # A class embeds the same data and keeps many of the same views. Each is worked out once.
    tables, views, lines = Tables(), dict[str, Line](), list[Line]()
    for path in paths:
        name = _name(path, folder)
        try:
            work = Work(read_file(path), tables)
            lines += _lines(work.header, partial(_described, work, views), name, complain)
        except DataError as error:
            complain(f"{name}: {error}")
    if not lines:
        raise DataError("None of the work could be listed.")
    rows = [[field.name for field in fields(Line)], *(map(_cell, vars(line).values()) for line in lines)]
    return "".join(",".join(row) + "\n" for row in rows)


def _cell(value: str | float) -> str:
    if isinstance(value, str):
        # A spreadsheet would turn the answer 3/4 into a day in March.
        return cell(f"'{value.strip()}" if _LIKE_A_DATE.fullmatch(value.strip()) else value)
    return str(value) if math.isfinite(value) else ""


def _lines(header: Header, describe: Callable[[View], Line], file: str, complain: Complain) -> Iterator[Line]:
    sheet = header.worksheet
    if sheet is None:
        yield replace(describe(View(page=header.page, document=header)), file=file)
        return
    if not sheet.pins:
        complain(f"{file}: Its worksheet has no pins.")
    for number, pin in enumerate(sheet.pins, 1):
        try:
            line = describe(pin.shown)
        except DataError as error:
            # The answer is still there to be marked.
            line = Line(notes=f"the view cannot be shown: {error}")
            complain(f"{file}: Pin {number} cannot be shown. {error}")
        yield replace(
            line,
            file=file,
            name=sheet.student,
            worksheet=sheet.title,
            pin=number,
            question=": ".join(filter(None, [pin.heading.strip(), pin.question.strip()])),
            answer=pin.answer,
            notes="; ".join(filter(None, [*_standing(pin), line.notes])),
        )


def _standing(pin: Pin) -> list[str]:
    facts = {
        "question withdrawn": pin.withdrawn,
        "no answer": not pin.answer.strip(),
        "no view kept, so this is the view as set": pin.kept is None,
    }
    return [words for words, applies in facts.items() if applies]


def _described(work: Work, known: dict[str, Line], view: View) -> Line:
    """The columns that depend on the view alone."""
    parts = {"source", "model", "pair", *(("matrix", "lessons") if view.page else ())}
    key = view.page + content_hash(view.document.model_dump_json(include=parts).encode())
    if key not in known:
        line = Line()
        _fill_view(line, work, view)
        known[key] = line
    return known[key]


def _fill_view(line: Line, work: Work, view: View) -> None:
    """Figures are given only for a fit that the view showed."""
    ask = work.ask(view.document)
    if lesson := lesson_at(view.page):
        line.model = f"Lesson: {lesson_title(ask, lesson)}"
        shown = lesson_work(ask, lesson)
        if shown is ask:
            line.model += f"; {_pair_words(ask.scene)}"
        if shown:
            _fill_data(line, shown)
        if shown and shown is not ask:
            _fill_fit(line, shown.scene)
        else:
            line.notes = "a lesson's figures are in the report"
    elif view.page == "matrix":
        line.model = f"Matrix: {view.document.matrix.view}"
        _fill_data(line, ask)
        line.notes = "the matrix has no one fit"
    else:
        facts = (f"{heading.lower()}: {words}" for heading, words in model_facts(ask.scene).items())
        line.model = "; ".join([_pair_words(ask.scene), *facts])
        _fill_data(line, ask)
        _fill_fit(line, ask.scene)


def _pair_words(scene: Scene) -> str:
    return f"{scene.y.term} on {scene.x.term}"


def _fill_data(line: Line, ask: Ask) -> None:
    """All that changes which rows are fitted, or their values, is among the edits."""
    source, where = ask.document.source, ask.document.model.where
    # Two students' files may have one name and different cells.
    line.data = data_name(ask.document) + (f" ({source.hash[:8]})" if source.kind == "file" else "")
    subset = [f"only the rows where {filter_words(ask.full_table, where)}"] if where else []
    line.edits = "; ".join([*reading_facts(source), *subset, *edits_in_words(ask.scene)])


def _fill_fit(line: Line, scene: Scene) -> None:
    whole, slope = scene.fit.by_model, scene.fit.by_term.x
    line.n, line.slope, line.slope_se, line.r2 = whole.n, slope.estimate, slope.se, whole.r2
    if not whole.has_line:
        line.notes = shortfall_reason(scene.fit)
    elif math.isnan(slope.estimate):
        line.notes = "this model has no one slope"
    elif by := scene.design_of(scene.kept).by:
        line.notes = f"the slope is for {by.name} = {by.levels[by.present[0]]}"
