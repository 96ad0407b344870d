"""Answering a worksheet."""

import json

import pytest
from selenium.webdriver import Keys

from tests.browser.chrome import set_viewport
from tests.browser.keeping import marks_file, new_tab, reload, to_tab
from tests.browser.menus import toolbar_lines
from tests.browser.pointer import Pointer
from tests.browser.worksheet.playing import gallery_pin, open_set, slope_of

CARS, GEYSER = "stopping-distance", "old-faithful"
IS_IN_SIGHT = """
const { left, width, top, bottom } = arguments[0].getBoundingClientRect();
const uppermost = (y) => document.elementFromPoint(left + width / 2, y);
return [top + 2, bottom - 2].every((y) => arguments[0].contains(uppermost(y)));
"""
MIDDLE = """
const { x, y, width, height } = arguments[0].getBoundingClientRect();
return [x + width / 2, y + height / 2];
"""
PINS = [gallery_pin(1, question="Give *r*."), gallery_pin(2, GEYSER), gallery_pin(3, page="lessons/sampling")]
BREAK_FIRST_PIN = """
const key = Object.keys(localStorage).find((key) => localStorage[key].includes('"pins"'));
localStorage[key] = localStorage[key].replace("stopping-distance", "withdrawn-data");
"""


def answer(page):
    return page.find("#answer-text").get_property("value")


def in_sight(page, *selectors):
    """From top to bottom, with nothing over them."""
    return all(page.driver.execute_script(IS_IN_SIGHT, page.find(selector)) for selector in selectors)


def answered(page):
    return [button.text for button in page.find_all("#answer-list .answered")]


def test_each_question_keeps_its_answer_and_its_view_across_turns_and_a_reload(page, tmp_path):
    page.visit("/?data=florida-2000").click("#outlier-toggle")
    open_set(page, tmp_path, PINS)
    assert (page.text("#answer-number"), page.text("#answer-count")) == ("Question 1 of 3", "3 unanswered")
    assert page.text("#answer-panel em") == "r"

    # Each of these characters is one of the app's keys.
    words = "a lot? 1 to 2, not kept"
    page.type("#answer-text", words)
    assert (page.stat("slope"), answered(page)) == (slope_of(CARS), ["1"])
    assert not page.find_all("dialog[open], [data-presenting], [data-theme=dark]")
    kept = page.click("#outlier-toggle").press("k").stat("slope")
    assert page.text("#answer-keep") == "View kept"
    page.mouse.drag(page.at(24, 120), page.at(24, 60))
    working = page.rest().stat("slope")
    assert page.text("#answer-keep") == "Keep this view"

    assert (answer(page.click("#answer-next")), page.stat("slope")) == ("", slope_of(GEYSER))
    assert page.press("z", Keys.CONTROL).stat("slope") == slope_of(GEYSER)
    page.upload(marks_file(tmp_path))
    own_data = page.stat("slope")
    page.click("#pages a[href$=matrix]").type("#answer-text", "Mine")
    assert (reload(page).text("#answer-number"), answer(page)) == ("Question 2 of 3", "Mine")
    assert page.click("#pages a").stat("slope") == own_data

    assert (answer(page.click("#answer-back")), page.stat("slope")) == (words, working)
    assert page.click("#answer-as-set").stat("slope") == slope_of(CARS)
    assert page.click("#undo").stat("slope") == working
    assert page.click("#answer-show-kept").stat("slope") == kept
    assert page.text("#answer-keep") == "View kept"
    # It was answered and left, but the student's own file is handed in only if they say so.
    assert page.click("#answer-next").stat("slope") == own_data
    assert page.text("#answer-keep") == "Keep this view"

    assert page.press("p").text("#show-place") == "2 of 3"
    assert page.stat("slope") == slope_of(GEYSER)
    assert page.press("p").go("/").stat("n") == 68


@pytest.mark.journey
def test_the_keys_alone_lead_to_handing_in_and_back_to_the_students_own_work(page, tmp_path, saved):
    page.visit("/?data=florida-2000").click("#outlier-toggle")
    open_set(page, tmp_path, PINS).press("o").type("#answer-text", "One").press(Keys.ENTER, Keys.CONTROL)
    assert (page.text("#answer-number"), answered(page)) == ("Question 2 of 3", ["1"])
    page.press(Keys.TAB, Keys.SHIFT).press(Keys.TAB, Keys.SHIFT).press(Keys.RIGHT).press(Keys.ENTER)
    assert (page.text("#answer-number"), page.text("#answer-next")) == ("Question 3 of 3", "Hand in")
    assert reload(page).text("#answer-number") == "Question 3 of 3"
    assert page.press(Keys.PAGE_DOWN).text("[data-text=answer]")
    page.type("#answer-text", "Three").press(Keys.ENTER, Keys.CONTROL)

    page.type("#student-name", "A student").click("#hand-in-file").press(Keys.ESCAPE)
    first, second, third = json.loads(saved("*.regression").split(b"\n")[0])["worksheet"]["pins"]
    assert [pin["answer"] for pin in (first, second, third)] == ["One", "", "Three"]
    assert first["kept"]["document"]["pair"]["outlier"]
    assert second["kept"] is None
    assert third["kept"]["document"]["lessons"]["sampling"]["revealed"]

    assert page.click("#answer-close").go("/").stat("n") == 68
    assert not reload(page).find_all("#answer-panel")
    assert page.stat("n") == 68


def test_two_tabs_share_the_answers_and_a_broken_pin_bars_nothing(page, tmp_path):
    first = page.visit().driver.current_window_handle
    open_set(page, tmp_path, PINS).type("#answer-text", "One")
    new_tab(page)
    open_set(page, tmp_path, PINS)
    assert page.text("#answer-number") == "Question 2 of 3"
    page.click("#answer-back").type("#answer-text", "Better")
    page.until(lambda: answer(to_tab(page, first)) == "Better")

    page.driver.execute_script(BREAK_FIRST_PIN)
    assert "Could not open the pinned view" in reload(page).text("[role=alert]")
    assert answer(page) == "Better"
    assert not page.find("main").is_displayed()
    assert page.click("#answer-next").stat("slope") == slope_of(GEYSER)
    assert page.find("main").is_displayed()


def test_a_view_left_by_closing_the_page_is_handed_in_with_its_answer(page, tmp_path, saved):
    open_set(page.visit(), tmp_path, PINS).type("#answer-text", "One").click("#outlier-toggle")
    page.visit("/worksheet").click("#hand-in").click("#hand-in-file")
    assert "Your name is not on it" in page.text("#hand-in-saved")
    first = json.loads(saved("week-3-with-answers.regression").split(b"\n")[0])["worksheet"]["pins"][0]
    assert first["kept"]["document"]["pair"]["outlier"]


def test_the_panel_and_explore_share_each_screen(page, tmp_path):
    open_set(page.visit(), tmp_path, [gallery_pin(n, question="Say why. " * 200) for n in range(50)])
    for size in [(1366, 768), (1024, 768)]:
        set_viewport(page.driver, *size)
        assert page.rest().overflow() == [0, 0], size
        panel, scatter, forward = (
            page.find(f"#{n}").rect for n in ("answer-panel", "scatter", "answer-next")
        )
        assert panel["x"] + panel["width"] < scatter["x"]
        assert scatter["width"] > 600
        assert forward["y"] + forward["height"] < size[1]
    assert page.axe_findings() == []
    assert page.click("#theme").axe_findings("color-contrast") == []

    set_viewport(page.driver, 360, 740)
    page.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    assert page.rest().overflow()[0] == 0
    assert page.click("#answer-fold").find("#answer-list button").size["height"] >= 44
    assert page.click("#answer-next").text("#answer-number") == "Question 2 of 50"
    page.until(lambda: in_sight(page, "#scatter", ".answer-words"))


def test_a_phone_shows_the_question_with_its_plot_either_way_up(page, tmp_path):
    set_viewport(page.driver, 390, 844)
    page.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    finger = Pointer(page.driver, "touch")

    def tap(selector):
        assert in_sight(page, selector), selector
        finger.click(*page.driver.execute_script(MIDDLE, page.find(selector)))
        return page.rest()

    open_set(page.visit(), tmp_path, [PINS[0], gallery_pin(3, GEYSER, "matrix"), PINS[1]])
    page.until(lambda: in_sight(page, "#answer-panel em", "#scatter", "[data-stat=slope]"))
    finger.drag(page.at(24, 120), page.at(24, 60))
    assert page.rest().stat("slope") != slope_of(CARS)
    assert page.axe_findings() == []
    page.until(tap("#answer-text").find("#answer-next").is_displayed)
    assert answer(page.press("It falls")) == "It falls"
    tap("#answer-next").until(lambda: page.text("#answer-number") == "Question 2 of 3")
    page.until(lambda: in_sight(page, ".answer-words", "#matrix", ".ranking-card .segments"))
    # The button has been folded away, and must not take the keys' place with it.
    assert page.find(".answer-words") == page.driver.switch_to.active_element

    set_viewport(page.driver, 844, 390)
    page.rest().click("#answer-next")
    page.until(lambda: in_sight(page, ".answer-words", "#answer-next", "#scatter"))
    assert page.overflow()[0] == 0


def test_the_toolbar_keeps_to_one_line_on_a_small_projector_and_beside_a_question(page):
    set_viewport(page.driver, 1024, 768)
    assert toolbar_lines(page.visit()) == 1
    set_viewport(page.driver, 1366, 768)
    page.visit("/worksheet?open=twelve-exercises").find("#scatter")
    assert toolbar_lines(page.rest()) == 1
