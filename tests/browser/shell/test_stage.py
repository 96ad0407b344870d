"""Presenting, themes, help, and the page's fit to screens of each size."""

import pytest
from selenium.webdriver import Keys

from tests.browser.chrome import set_viewport
from tests.browser.legibility import PROJECTORS, unreadable
from tests.browser.pointer import Pointer


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (1920, 1080)])
def test_explore_fits_the_screen(page, size):
    set_viewport(page.driver, *size)
    page.visit("/?data=education-spending")
    scatter = page.find("#scatter").rect
    for control in ("#outlier-toggle", "#leave-out-flagged", "#tab-output", "#tab-working", "#tab-rows"):
        assert (page.click(control).overflow(), page.find("#scatter").rect) == ([0, 0], scatter), control
    assert page.press("4").find("#qq canvas").is_displayed()


HIDE = "for (const one of document.querySelectorAll(arguments[0])) one.style.visibility = 'hidden'"
CUT_TITLES = """
return [...document.querySelectorAll(".diagnostic .ytitle")]
  .filter((title) => title.getBoundingClientRect().height)
  .filter((title) => title.getBoundingClientRect().top < title.closest("svg").getBoundingClientRect().top - 1)
  .map((title) => title.textContent);
"""


def test_presenting_enlarges_type_and_hides_and_reveals_each_part(page):
    page.visit()
    slope, tick = page.find("[data-stat=slope]").size, page.find("#scatter .xtick").size
    page.press("p")
    page.until(lambda: page.driver.execute_script("return !!document.fullscreenElement"))
    assert page.rest().find("[data-stat=slope]").size["width"] > 1.15 * slope["width"]
    assert page.find("#scatter .xtick").size["height"] > 1.15 * tick["height"]
    assert not page.find("#upload").is_displayed()

    lined = page.picture()
    assert page.press("1").picture() != lined
    assert page.click("[data-when=line-hidden] button").picture() == lined
    for key, part in [("2", "[data-stat=slope]"), ("3", "#residuals"), ("4", "#qq"), ("5", "#influence")]:
        assert not page.press(key).find(part).is_displayed()
        assert page.click(".curtain:not([hidden]) button").find(part).is_displayed()
    assert page.press("p").find("#upload").is_displayed()


def test_the_dark_theme_reaches_the_plots(page):
    page.visit()
    paper = "return document.querySelector('#scatter .js-plotly-plot')._fullLayout.paper_bgcolor"
    light = page.driver.execute_script(paper), page.picture()
    page.click("#theme")
    assert page.driver.execute_script(paper) != light[0]
    assert page.picture() != light[1]


def test_the_shortcut_sheet_opens_and_holds_the_keys(page):
    page.visit().press("?")
    assert "Undo" in page.text("#shortcuts")
    assert page.press("a").press(Keys.ESCAPE).stat("n") == 50
    assert not page.find("#shortcuts").is_displayed()


@pytest.mark.parametrize(("motion", "eases"), [("no-preference", True), ("reduce", False)])
def test_the_line_swings_unless_motion_is_reduced(page, motion, eases):
    page.prefer(reduced_motion=motion).visit()
    # With the page's clock stopped, a swing stays at its start until the clock is given back.
    page.driver.execute_script("const now = performance.now(); performance.now = () => now")
    page.find("#outlier-toggle").click()
    page.until(lambda: page.stat("n") == 51)
    first = page.picture()
    page.driver.execute_script("delete performance.now")
    assert (page.rest().picture() != first) == eases


def test_on_a_phone_the_page_scrolls_unless_a_point_is_held(page):
    set_viewport(page.driver, 390, 760)
    page.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    page.visit()
    finger, before = Pointer(page.driver, "touch"), page.stat("slope")
    assert page.overflow()[0] == 0
    assert page.find("#residuals").rect["y"] > page.find("#scatter").rect["y"]
    assert page.find("#outlier-toggle").size["height"] >= 44

    finger.drag(page.at(24, 120), page.at(24, 60))
    finger.drag(page.at(24, 60), page.at(20, 110))
    assert page.rest().stat("slope") != before
    assert page.driver.execute_script("return scrollY") == 0

    finger.drag(page.at(32, 60), page.at(32, 120))
    page.until(lambda: page.driver.execute_script("return scrollY") > 0)
    assert page.rest().stat("n") == 50


@pytest.mark.parametrize("size", PROJECTORS)
def test_the_room_can_read_explore_with_the_outlier_selected(page, size):
    set_viewport(page.driver, *size)
    page.visit("/?data=education-spending").press("p").click("#outlier-toggle")
    assert page.find("#rows-menu").is_displayed() == (size != PROJECTORS[0])
    page.mouse.click(*page.at(36_100, 266))
    page.rest()
    assert (page.text("[data-text=slope-change]"), page.text("[data-stat=point-cooks-d]")) == (
        "▼ 49%",
        "1.45",
    )
    sentence = page.find("[data-text=sentence]").rect
    assert sentence["y"] + sentence["height"] <= page.find("#scatter").rect["y"] + 2
    assert page.driver.execute_script(CUT_TITLES) == []
    # The menus' names, the plots' advice and a point's residual, which the plot shows, give way by design.
    giving_way = ".toolbar, .advice" + ", .fact.residual" * (size == PROJECTORS[0])
    page.driver.execute_script(HIDE, giving_way)
    assert unreadable(page) == []


def test_a_small_screen_has_room_for_the_sentence_and_for_the_matrix_s_menus(page):
    set_viewport(page.driver, 1024, 768)
    page.visit("/?data=engel")
    sentence = page.find("[data-text=sentence]").rect
    assert sentence["y"] + sentence["height"] <= page.find("#scatter").rect["y"] + 2
    assert float(page.find(".readout .label").value_of_css_property("font-size").removesuffix("px")) >= 11
    page.visit("/matrix?data=penguins")
    assert page.overflow() == [0, 0]
    assert min(name.size["width"] for name in page.find_all(".toolbar .chosen") if name.text) > 40
