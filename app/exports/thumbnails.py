"""A small picture of a pinned view, made from that page's own frame, and a few words on what it is."""

import math
from dataclasses import dataclass, replace

from regression_explorer.ask import Answers, Ask
from regression_explorer.components.plots.marks import Figure, Trace, boxes
from regression_explorer.datasets.phrases import counted
from regression_explorer.datasets.table import DataError
from regression_explorer.exports.pinned import lesson_at, lesson_work
from regression_explorer.exports.subject import data_name
from regression_explorer.lessons.lesson import Lesson
from regression_explorer.model.screen import Screen
from regression_explorer.model.settings import Settings
from regression_explorer.model.worksheet import Page
from regression_explorer.pages.explore import frame as explore
from regression_explorer.pages.explore.hiding import DIAGNOSTICS
from regression_explorer.pages.matrix import frame as matrix

Box = tuple[float, float, float, float]
WHOLE: Box = (0, 0, 1, 1)
SCATTER_SHARE = 0.72
MATRIX_VIEWS = {"plots": "Matrix", "correlations": "Matrix · Correlations", "summary": "Matrix · Summary"}
SHAPES = {"scatter": 1.3, "line": 1.7}
"""Of the plots that draw squares."""


@dataclass(frozen=True)
class Panel:
    box: Box
    """Its left, top, width and height, as shares of the picture's."""
    spans: tuple[list[float], list[float]]
    traces: list[Trace]
    scale: float
    """Of the marks, against their size on the page."""


@dataclass(frozen=True)
class Thumbnail:
    panels: list[Panel]
    place: str
    subject: str
    uses_data: bool = True
    """False for a lesson's step that has data of its own."""


def _panel(drawn: Figure, box: Box, scale: float) -> Panel:
    layout, wordless = drawn["layout"], [trace for trace in drawn["data"] if "text" not in trace]
    return Panel(box, (layout["xaxis"]["range"], layout["yaxis"]["range"]), wordless, scale)


def _of_explore(ask: Ask) -> Thumbnail:
    plots, options, scene = explore.frame(ask).plots, ask.document.explore, ask.scene
    beside = [name for name in DIAGNOSTICS if name in plots and getattr(options, name)]
    panels = [_panel(plots["scatter"], (0, 0, SCATTER_SHARE, 1) if beside else WHOLE, 0.5)]
    panels += [
        _panel(plots[name], (SCATTER_SHARE, place / len(beside), 1 - SCATTER_SHARE, 1 / len(beside)), 0.35)
        for place, name in enumerate(beside)
    ]
    place = "Explore" if options.tab == "plots" else f"Explore · {options.tab.title()}"
    model = f"{scene.y.term} on {', '.join([scene.x.term, *scene.model.others])}"
    edits = [counted(n, "edit")] if (n := ask.document.pair.n_edits) else []
    return Thumbnail(panels, f"{place} · {data_name(ask.document)}", " · ".join([model, *edits]))


def _shading(r: float) -> list[Trace]:
    if not math.isfinite(r):
        return []
    return [boxes([0], [1], [0], [1], "point" if r > 0 else "negative") | {"opacity": abs(r)}]


def _of_matrix(ask: Ask) -> Thumbnail:
    view = ask.document.matrix.view
    plotted = ask.document.matrix.model_copy(update={"view": "plots", "ranking": "alone"})
    facts = matrix.frame(replace(ask, document=ask.document.model_copy(update={"matrix": plotted}))).facts
    columns, side, unit = facts["columns"], len(facts["columns"]), [0.0, 1.0]

    def panel(down: int, across: int) -> Panel:
        box = (across / side, down / side, 1 / side, 1 / side)
        own = facts["panels"][down][across]
        if view == "correlations":
            return Panel(box, (unit, unit), _shading(own.r), 1)
        marks = facts["layer"].get(f"{max(down, across)},{min(down, across)}", [])
        if down < across:
            marks = [trace | {"x": trace["y"], "y": trace["x"]} for trace in marks]
        spans = (columns[across]["span"], unit if down == across else columns[down]["span"])
        return Panel(box, spans, marks + own.traces, 0.35)

    if view == "summary":
        panels = [replace(panel(at, at), box=(0, at / side, 1, 1 / side)) for at in range(side)]
    else:
        panels = [panel(down, across) for down in range(side) for across in range(side)]
    place = f"{MATRIX_VIEWS[view]} · {data_name(ask.document)}"
    return Thumbnail(panels, place, ", ".join(column["term"] for column in columns))


def _shows_own_data(ask: Ask, lesson: Lesson) -> bool:
    """Before the reveal or after it."""
    lessons, progress = ask.document.lessons, getattr(ask.document.lessons, lesson.key)
    for revealed in (False, True):
        moved = lessons.model_copy(update={lesson.key: progress.moved(progress.step, revealed)})
        staged = replace(ask, document=ask.document.model_copy(update={"lessons": moved}))
        if lesson_work(staged, lesson) is staged:
            return True
    return False


def _of_lesson(ask: Ask, lesson: Lesson) -> Thumbnail:
    progress = getattr(ask.document.lessons, lesson.key)
    panels = [_panel(drawn, WHOLE, 0.5) for drawn in list(lesson.frame(ask).plots.values())[:1]]
    step = f"Step {progress.step + 1}: {lesson.steps[progress.step].name}"
    subject = f"{step} · revealed" if progress.revealed else step
    return Thumbnail(panels, f"Lesson · {lesson.title}", subject, _shows_own_data(ask, lesson))


class Viewed(Settings):
    page: Page


def thumbnail(ask: Ask) -> Thumbnail:
    page, ask = Viewed.model_validate(ask.args).page, replace(ask, screen=Screen(shapes=SHAPES))
    if lesson := lesson_at(page):
        return _of_lesson(ask, lesson)
    if page not in ("", "matrix"):
        raise DataError("This version of the app has no such page.")
    return _of_matrix(ask) if page else _of_explore(ask)


ANSWERS: Answers = {"command/thumbnail": thumbnail}
