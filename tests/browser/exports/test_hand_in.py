"""A worksheet's report, as the browser finishes it."""

import pytest

from regression_explorer.lessons.catalogue import LESSONS
from tests.app.asking import Asker
from tests.app.worksheets import packed_worksheet, pin
from tests.browser.keeping import reload
from tests.browser.worksheets import on_cars
from tests.saved.make_samples import MARKS

BREAK_LAST_PIN = """
const key = Object.keys(localStorage).find((key) => localStorage[key].includes('"pins"'));
localStorage[key] = localStorage[key].replace("old-faithful", "gone");
"""
READOUTS = "return [...document.querySelectorAll('.lesson-readout')].filter((one) => one.offsetParent)"


def report_on(page, saved, folder, pins, files=(), then=lambda page: page):
    """Gives any fault that the dialog told of, and leaves the report on the screen."""
    (folder / "w.regression").write_bytes(packed_worksheet(pins, files, student="Zoë <b>"))
    then(page.visit().upload(folder / "w.regression"))
    page.click("[data-action=hand-in]").click("#hand-in-report")
    (folder / "report.html").write_bytes(saved("week-3-zoë-b.html"))
    fault = page.rest().find("#hand-in-fault").text
    page.driver.get((folder / "report.html").as_uri())
    return fault


def test_it_stands_alone_with_each_pages_plots_and_survives_a_broken_view(page, saved, tmp_path):
    asker = Asker()
    marks = asker.file(MARKS, x="hours", y="score")
    kept = {"document": marks | {"pair": marks["pair"] | {"left_out": [1]}}}
    pins = [
        pin(1, marks, kept=kept, question="![p](https://a.test/p.png)", answer="<img src=x>\nSo."),
        pin(2, marks, "matrix"),
        pin(3, on_cars() | {"lessons": {"line_up": {"revealed": True}}}, "lessons/line-up"),
        pin(4, asker.gallery("old-faithful"), answer="Still here"),
    ]

    def broken(page):
        page.driver.execute_script(BREAK_LAST_PIN)
        reload(page)

    assert "no view for question 4" in report_on(page, saved, tmp_path, pins, [MARKS.encode()], broken)
    fit, matrix, lesson, lost = page.find_all("article")
    assert (page.text(".student"), page.text(".answer")) == ("Zoë <b>", "<img src=x>\nSo.")
    assert "1 row left out" in fit.text
    assert "1 · Zoë" in fit.text
    assert [len(one.find_elements("css selector", "svg[role=img]")) for one in (fit, lesson)] == [4, 2]
    panels = matrix.find_elements("css selector", "img")
    assert len({one.get_attribute("src") for one in panels if one.get_property("naturalWidth")}) == 4
    assert "The lesson's own answer" in lesson.text
    assert "Still here" in lost.text
    assert "It cannot be shown" in lost.text
    assert page.find_all("script, link, b, button, img:not([src^='data:'])") == []
    assert page.driver.execute_script("return performance.getEntriesByType('resource')") == []
    assert page.axe_findings() == []


@pytest.mark.slow
def test_each_lesson_has_the_readouts_and_plots_of_its_screen(page, saved, tmp_path):
    on_screen = []
    page.visit()
    for name in LESSONS:
        page.go(f"/lessons/{name}").click("#lesson-next").click("#pin")
        readouts = [" ".join(one.text.split()) for one in page.driver.execute_script(READOUTS)]
        on_screen.append((readouts, sum(plot.is_displayed() for plot in page.find_all(".plot"))))
    page.go("/worksheet").click("[data-action=hand-in]").click("#hand-in-report")
    (tmp_path / "report.html").write_bytes(saved("*.html"))
    page.driver.get((tmp_path / "report.html").as_uri())
    for (readouts, n_plots), article in zip(on_screen, page.find_all("article"), strict=True):
        assert [words for words in readouts if words not in " ".join(article.text.split())] == []
        assert len(article.find_elements("css selector", "svg[role=img]")) == n_plots > 0


def test_a_bundled_worksheet_opens_from_the_catalogue_and_is_reported_whole(page, saved):
    page.visit("/lessons").click("#worksheet-better-model")
    page.until(lambda: page.text("#answer-number") == "Question 1 of 8")
    assert page.rest().stat("n") == 235
    page.type("#answer-text", "It looks good").click("#answer-close").go("/worksheet")
    page.click("[data-action=hand-in]").click("#hand-in-report")
    report = saved("lab-*.html").decode()
    assert (report.count("<article"), report.count(">Regression output<")) == (8, 8)
    assert "It looks good" in report
    assert "No written answer to 2, 3, 4, 5, 6, 7, 8." in report
