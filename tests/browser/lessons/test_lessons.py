"""Each lesson, driven as a lecturer drives it."""

import pytest
from selenium.webdriver import Keys

from regression_explorer.lessons.catalogue import LESSONS
from tests.browser.chrome import set_viewport
from tests.browser.lessons.driving import OVERFLOWING, open_step


def test_the_catalogue_leads_to_every_lesson_and_each_to_the_next(page):
    page.visit("/lessons")
    assert len(page.find_all(".lesson-cards .js-plotly-plot")) == 6
    page.click(".lesson-cards a")
    for lesson in LESSONS.values():
        page.until(lambda title=lesson.title: page.rest().text("h1") == title)
        assert page.find(".lesson .js-plotly-plot").is_displayed()
        page.click(".lesson-heading nav a:last-child")
    page.until(lambda: page.rest().text("h1") == "Lessons")


@pytest.mark.parametrize("name", LESSONS)
def test_a_clicker_steps_through_and_every_step_fits_a_projector(page, name):
    set_viewport(page.driver, 1280, 720)
    page.visit(f"/lessons/{name}?data=penguins")
    for step in LESSONS[name].steps:
        assert (page.text("[data-text=question]"), page.text("[data-text=answer]")) == (step.question, "")
        assert page.press(Keys.PAGE_DOWN).text("[data-text=answer]")
        assert page.driver.execute_script(OVERFLOWING, "html, main, .lesson-side, .lesson-worked") == []
        page.press(Keys.ARROW_RIGHT)
    assert page.axe_findings() == []
    assert page.press(Keys.PAGE_UP).text("[data-text=answer]") == ""
    assert page.press(Keys.ARROW_LEFT).text("[data-text=question]") == LESSONS[name].steps[-2].question
    assert not page.find_all("[role=alert]")


def test_blank_data_is_explained(page):
    open_step(page.visit("/lessons/sampling?data=blank"), 1)
    assert "no points yet" in page.text(".lesson-stage .curtain")
    assert not page.find_all("[role=alert]")
