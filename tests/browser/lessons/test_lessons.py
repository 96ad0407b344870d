"""Each lesson, driven as a lecturer drives it."""

import pytest
from selenium.webdriver import Keys

from regression_explorer.lessons.catalogue import LESSONS
from tests.browser.chrome import set_viewport
from tests.browser.legibility import PROJECTORS, unreadable
from tests.browser.lessons.driving import OVERFLOWING, open_step, slide

EDGES = "const { top, bottom } = arguments[0].getBoundingClientRect(); return [top, bottom]"


def test_the_catalogue_leads_to_every_lesson_and_each_to_the_next(page):
    page.visit("/lessons")
    assert len(page.find_all(".lesson-cards .js-plotly-plot")) == 6
    page.click(".lesson-cards a")
    for lesson in LESSONS.values():
        page.until(lambda title=lesson.title: page.rest().text("h1") == title)
        assert page.find(".lesson .js-plotly-plot").is_displayed()
        page.click(".lesson-heading nav a:last-child")
    page.until(lambda: page.rest().text("h1") == "Lessons")


@pytest.mark.parametrize("size", PROJECTORS)
def test_page_down_alone_gives_every_lesson_and_the_room_can_read_each_step(page, size):
    set_viewport(page.driver, *size)
    page.visit("/lessons/fit-a-line?data=penguins").press("p")
    faults = {}
    for lesson in LESSONS.values():
        page.until(lambda title=lesson.title: page.rest().text("h1") == title)
        for step in lesson.steps:
            assert (page.text("[data-text=question]"), page.text("[data-text=answer]")) == (step.question, "")
            faults[lesson.title, step.name, "asked"] = unreadable(page)
            assert page.press(Keys.PAGE_DOWN).text("[data-text=answer]")
            faults[lesson.title, step.name, "answered"] = unreadable(page)
            assert page.overflow() == [0, 0]
            page.press(Keys.PAGE_DOWN)
    assert {place: found for place, found in faults.items() if found} == {}
    page.until(lambda: page.rest().text("h1") == "Lessons")
    assert not page.find_all("[role=alert]")


def test_the_measure_of_legibility_finds_small_and_clipped_words(page):
    page.visit("/lessons/fit-a-line")
    assert "14.0 px: Try this" in unreadable(page)
    assert "15.0 px on a plot: drag to tilt" in unreadable(page)
    page.driver.execute_script("document.querySelector('.lesson-prompt').style.width = '250px'")
    page.driver.execute_script("document.querySelector('.lesson-question').style.whiteSpace = 'nowrap'")
    assert any(fault.startswith("clipped: Shift the line") for fault in unreadable(page))


@pytest.mark.parametrize("name", LESSONS)
def test_the_arrows_step_through_and_every_step_fits_a_laptop(page, name):
    set_viewport(page.driver, 1280, 720)
    page.visit(f"/lessons/{name}?data=penguins")
    for _ in range(2 * len(LESSONS[name].steps) - 1):
        page.press(Keys.ARROW_RIGHT)
        assert page.driver.execute_script(OVERFLOWING, "html, main, .lesson-side, .lesson-worked") == []
    assert page.axe_findings() == []
    assert page.press(Keys.PAGE_UP).text("[data-text=answer]") == ""
    assert page.press(Keys.ARROW_LEFT).text("[data-text=question]") == LESSONS[name].steps[-2].question


def test_from_the_catalogue_a_lesson_starts_afresh_and_offers_to_carry_on(page):
    slide(open_step(page.visit("/lessons/fit-a-line"), 2), "slope", 0.3).press(Keys.PAGE_DOWN)
    rehearsed = page.stat("sum-of-squares")
    page.driver.refresh()
    assert page.rest().text("[data-text=answer]")
    assert not page.find("#lesson-carry-on").is_displayed()

    page.click("#pages a[href$=lessons]").click(".lesson-cards a")
    assert (page.text("[data-text=answer]"), page.stat("slope")) == ("", 0.05)
    assert page.text("#lesson-carry-on") == "Carry on at step 3"
    assert page.click("#lesson-carry-on").stat("sum-of-squares") == rehearsed
    assert page.text("[data-text=answer]")

    page.click("#pages a[href$=lessons]").click(".lesson-cards a").press(Keys.PAGE_DOWN)
    assert not page.find("#lesson-carry-on").is_displayed()
    page.driver.refresh()
    assert "Fit a line, step 3" in page.rest().click("#save").find("#earlier-work").get_attribute(
        "textContent"
    )


def test_on_a_phone_the_reveal_happens_in_view(page):
    set_viewport(page.driver, 390, 664)
    page.visit("/lessons/fit-a-line")
    for name in LESSONS:
        page.go(f"/lessons/{name}").click("#lesson-next")
        for part in (".lesson-prompt", ".lesson-stage .plot"):
            top, bottom = page.driver.execute_script(EDGES, page.find(part))
            assert 0 <= top < bottom <= 664, (name, part)


def test_blank_data_is_explained(page):
    open_step(page.visit("/lessons/sampling?data=blank"), 1)
    assert "no points yet" in page.text(".lesson-stage .curtain")
    assert not page.find_all("[role=alert]")


def test_a_step_that_cannot_use_the_data_takes_one_press_either_way(page):
    open_step(page.visit("/lessons/omitted-variable?data=stopping-distance"), 2)
    questions = [step.question for step in LESSONS["omitted-variable"].steps]
    assert page.text("#lesson-next") == "Next"
    for key, step in [(Keys.PAGE_DOWN, 3), (Keys.PAGE_UP, 2), (Keys.PAGE_UP, 1)]:
        assert page.press(key).text("[data-text=question]") == questions[step]
