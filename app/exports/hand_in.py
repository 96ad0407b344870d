"""A worksheet's report. Each view is asked for by itself, since each may need a file of its own.

assets/js/exports/hand-in.js puts the views into the page, and draws their plots.
"""

from dataclasses import replace

from pydantic import Field

from regression_explorer.ask import Answers, Ask
from regression_explorer.components.text.markdown import markdown_html
from regression_explorer.components.text.text_table import TextTable
from regression_explorer.components.ui.frame import Frame
from regression_explorer.exports.captions import lesson_caption, matrix_caption
from regression_explorer.exports.changes import changes
from regression_explorer.exports.pinned import lesson_at, lesson_work
from regression_explorer.exports.plots import IN_HAND_IN
from regression_explorer.exports.report import drawn, report_facts, template
from regression_explorer.lessons.frame import lesson_frame
from regression_explorer.lessons.lesson import Lesson
from regression_explorer.model.options.explore import ExploreOptions
from regression_explorer.model.screen import Focus, Screen
from regression_explorer.model.settings import Settings
from regression_explorer.model.worksheet import Page, Worksheet
from regression_explorer.pages.explore.hiding import DIAGNOSTICS, all_revealed
from regression_explorer.pages.explore.rows import HEADINGS, fill_rows
from regression_explorer.pages.matrix import frame as matrix

MOST_ROWS = 10
MOST_RANKED = 10


class HandIn(Settings):
    worksheet: Worksheet


def page(ask: Ask) -> str:
    sheet = HandIn.model_validate(ask.args).worksheet
    lacking = [
        number for number, pin in enumerate(sheet.pins, 1) if not (pin.answer.strip() or pin.withdrawn)
    ]
    return template("hand-in.html").render(
        sheet=sheet, lacking=lacking, markdown=markdown_html, escaped_for_css=_escaped_for_css
    )


def _escaped_for_css(words: str) -> str:
    """The name goes at the foot of each printed page, which only a style sheet can write."""
    return "".join(f"\\{ord(letter):x} " for letter in words)


class Shown(Settings):
    page: Page
    shapes: dict[str, float] = Field(default_factory=dict)
    """Of a lesson's plots, as on a screen."""


def view(ask: Ask) -> dict[str, object]:
    shown = Shown.model_validate(ask.args)
    ask = replace(ask, args={}, screen=Screen(shapes=shown.shapes))
    if lesson := lesson_at(shown.page):
        return _of_lesson(ask, lesson)
    return _of_matrix(ask) if shown.page == "matrix" else _of_explore(ask)


def _of_explore(ask: Ask) -> dict[str, object]:
    """The report's plot, output and declarations, and of its other parts only the tab that was open."""
    options, facts = ask.document.explore, report_facts(ask, IN_HAND_IN)
    if options.tab != "working":
        facts["found"].tables.pop("working", None)
        facts["typed"] = None
    if options.tab != "plots" or not any(getattr(options, name) for name in DIAGNOSTICS):
        facts["plots"] = {"scatter": facts["plots"]["scatter"]}
    rows = _first_rows(ask, options) if options.tab == "rows" else None
    return {"text": template("view-explore.html").render(facts, rows=rows), "plots": drawn(facts["plots"])}


def _first_rows(ask: Ask, options: ExploreOptions) -> tuple[TextTable, str]:
    tab = Frame()
    fill_rows(tab, ask.scene, all_revealed(options), Focus(), 0)
    order = f"{HEADINGS[options.sort_by]}, {'largest' if options.sort_descending else 'smallest'} first"
    rows = tab.tables["rows"].rows[:MOST_ROWS]
    caption = f"{len(rows)} of {len(ask.scene.visible):,} rows, by {order}. {tab.text.get('rows-note', '')}"
    return TextTable(list(HEADINGS.values()), rows), caption


def _of_lesson(ask: Ask, lesson: Lesson) -> dict[str, object]:
    """The browser sets out the frame, since the lesson's layout has its labels."""
    work = lesson_work(ask, lesson)
    text = template("view-lesson.html").render(
        caption=lesson_caption(ask, lesson), edits=changes(work.scene) if work else None
    )
    return {"text": text, "frame": lesson_frame(lesson, ask)}


def _of_matrix(ask: Ask) -> dict[str, object]:
    frame, options = matrix.frame(ask), ask.document.matrix
    text = template("view-matrix.html").render(
        caption=matrix_caption(ask),
        frame=frame,
        plotted=options.view == "plots",
        ranking=frame.facts["ranking"][:MOST_RANKED],
        # Only that ranking is of the model, with its edits.
        edits=changes(ask.scene) if options.ranking == "added" else None,
    )
    return {"text": text, "matrix": {name: frame.facts[name] for name in ("columns", "panels", "layer")}}


ANSWERS: Answers = {"command/hand-in-page": page, "command/hand-in-view": view}
