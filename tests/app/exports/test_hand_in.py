"""A worksheet's report, as Python writes it."""

import html
import re

import numpy as np
import pytest

from regression_explorer.components.text.sentences import shortfall_reason
from regression_explorer.lessons.catalogue import LESSONS
from regression_explorer.stats.fit import fit_line
from tests.app.asking import Asker
from tests.app.exports.asking import EDITS, canvas, florida, gallery
from tests.app.worksheets import pin

ODD = '</style><script>"x"</script>'


def words(text):
    return html.unescape(" ".join(re.sub(r"(?s)<style.*?</style>|<[^>]*>", " ", text).split()))


def view(work, page="", **document):
    work.document |= document
    return work.command("hand-in-view", page=page)


def test_the_page_has_the_name_and_each_question_and_answer_as_text():
    document = florida().document
    pins = [
        pin(1, document, heading=ODD, question=f"Find *r*. {ODD}", answer=f"2*3*4 {ODD}"),
        pin(2, document, answer=" ", kept={"document": document}),
        pin(3, document, answer="Old", withdrawn=True),
    ]
    sheet = {"id": "w", "title": ODD, "student": f"Zoë {ODD}", "pins": pins}
    text = Asker().ask("command/hand-in-page", args={"worksheet": sheet})
    assert (text.count("<script"), text.count("</style"), text.count("<div data-view>")) == (0, 1, 3)
    assert "Find <em>r</em>." in text
    head, first, second, third = map(words, text.split("<article")[:4])
    assert f"Zoë {ODD} 3 questions. No written answer to 2." in head
    assert f"2*3*4 {ODD} No view was kept" in first
    assert "Question 2 No written answer. The view that was kept" in second
    assert "taken out of the worksheet. Old" in third


def test_a_fit_is_declared_as_its_own_report_declares_it():
    work = florida(model={"where": "GORE > 900"}, **EDITS)
    report, shown = work.export("report")["text"], view(work)
    for name in "data", "output", "comparison", "changes":
        section = re.search(rf'(?s)<section id="{name}".*?</section>', report)[0]
        assert words(section) in words(shown["text"])
    assert "2 rows left out" in words(shown["text"])
    assert "Interpretation" not in shown["text"]
    assert " id=" not in shown["text"]


@pytest.mark.parametrize(
    ("tab", "has", "plots"),
    [
        ("plots", "Diagnostics", 4),
        ("output", "", 1),
        ("predict", "Prediction", 1),
        ("working", "Working", 1),
        ("rows", "by Residual, largest first. Row x y Fitted Residual Leverage Cook’s D 50 PALM.BEACH", 1),
    ],
)
def test_the_open_tab_comes_with_the_plot_and_the_output(tab, has, plots):
    shown = view(
        florida(explore={"tab": tab, "sort_by": "residual", "sort_descending": True, "numbers": False})
    )
    assert has in words(shown["text"])
    headings = {"Diagnostics", "Prediction", "Working", "Regression output"}
    assert {one for one in headings if f">{one}<" in shown["text"]} == {has, "Regression output"} & headings
    assert re.findall('data-plot="(.*?)"', shown["text"]) == list(shown["plots"])
    assert len(shown["plots"]) == plots


def test_a_canvas_without_a_line_says_so():
    assert shortfall_reason(fit_line(np.ones(1), np.ones(1))) in words(view(canvas((1, 1)))["text"])
    assert view(canvas())["plots"] == {}
    assert "a blank canvas has none" in view(canvas(), "matrix")["text"]


def test_the_matrix_says_whether_it_has_the_edits():
    plotted = view(florida(left_out=[50]), "matrix")
    assert plotted["text"].count("<img") == len(plotted["matrix"]["columns"]) ** 2
    assert "without your edits" in plotted["text"]
    added = view(florida(left_out=[50]), "matrix", matrix={"view": "correlations", "ranking": "added"})
    assert "1 row left out Row x y 50 · PALM.BEACH" in words(added["text"])
    assert "<img" not in added["text"]
    cars = gallery("stopping-distance", "speed", "dist", model={"where": "speed > 20"})
    summary = words(view(cars, "matrix", matrix={"view": "summary"})["text"])
    assert "speed (mph) 7 0 23.71" in summary
    assert "Rows: speed > 20" in summary


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_declares_edits_just_where_it_uses_them(name):
    lesson = LESSONS[name]
    for step in range(len(lesson.steps)):
        progress = florida().command(f"lesson-{name}-step", to=step)
        shown = view(florida(left_out=[50]), f"lessons/{name}", lessons={lesson.key: progress})
        assert f"step {step + 1}: {lesson.steps[step].name}" in words(shown["text"])
        is_own = "Data: Florida" in shown["text"]
        assert ("1 row left out Row x y 50 · PALM.BEACH" in words(shown["text"])) == is_own
        assert ("Changes to the data" in shown["text"]) == (is_own or name == "influence")
        assert shown["frame"]["plots"]
