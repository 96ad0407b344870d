"""Undo acts on what is in view, and says what it did. tests/js/model has the rules themselves."""

from selenium.webdriver.common.keys import Keys

from tests.browser.menus import only
from tests.browser.sliders import slider_ends


def undo(page):
    return page.press("z", Keys.CONTROL).text("#status")


def go(page, *paths):
    for path in paths:
        page.click(page.link_to(f"/{path}"))
    return page


def test_a_lesson_undoes_its_own_slider_and_never_explore(page):
    page.visit().choose("#data-picker", "Blank canvas").press("a")
    assert page.find("#undo").get_attribute("title") == "Undo adding a point (Ctrl+Z)"
    slope = go(page, "lessons", "lessons/fit-a-line").stat("slope")
    page.mouse.drag(*slider_ends(page.driver, "[data-setting$=slope]"))
    assert page.rest().stat("slope") != slope
    assert undo(page) == "Undid changing “Tilt”."
    assert page.stat("slope") == slope
    assert undo(page) == "Nothing to undo on this page."
    assert page.click("#redo").text("#status") == "Redid changing “Tilt”."
    assert go(page, "").stat("n") == 1


def test_matrix_and_data_leave_unseen_points_alone(page):
    page.visit().choose("#data-picker", "Blank canvas").press("a")
    assert undo(go(page, "data")) == "First undo adding a point, on Explore."
    n = page.visit("/?data=penguins").press("o").stat("n")
    outcome = go(page, "matrix").text("[data-text=outcome]")
    only(page, "species", "Adelie").choose("#outcome", "bill_length_mm")
    assert undo(page) == "Undid choosing bill_length_mm as the outcome."
    assert page.text("[data-text=outcome]") == outcome
    assert undo(page) == "Undid keeping the rows where species is Adelie."
    assert undo(page) == "First undo switching the outlier on, on Explore."
    assert go(page, "").stat("n") == n


def test_undo_stays_in_the_influence_lessons_step(page):
    page.visit("/lessons/influence").press("a").press(Keys.PAGE_DOWN * 6)
    question, n = page.text(".lesson-question"), page.stat("n")
    assert undo(page.press("a")) == "Undid adding a point."
    assert undo(page) == "Nothing to undo on this page."
    assert (page.text(".lesson-question"), page.stat("n")) == (question, n)
