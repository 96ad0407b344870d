"""The smallest projector, and a laptop zoomed to 200%."""

import pytest

from tests.browser.chrome import set_viewport
from tests.browser.lessons.driving import OVERFLOWING

OFF_THE_SCREEN = """
return [...arguments].filter((selector) => {
  const { top, bottom, height } = document.querySelector(selector).getBoundingClientRect();
  return !height || top < 0 || bottom > innerHeight;
});
"""


def off_the_screen(page, *selectors):
    return page.driver.execute_script(OFF_THE_SCREEN, *selectors)


def cut_short(page, selector):
    return page.driver.execute_script(OVERFLOWING, selector)


@pytest.mark.parametrize("size", [(683, 384), (960, 540)])
def test_zoomed_to_double_size_a_plot_shares_the_first_screen_with_its_numbers(page, size):
    set_viewport(page.driver, *size, scale=2)
    page.visit("/?data=education-spending")
    scatter = page.find("#scatter").rect
    assert page.find(".canvas").rect["y"] < 0.28 * size[1]
    assert page.click("#outlier-toggle").find("#scatter").rect == scatter
    assert off_the_screen(page, "#scatter", "[data-stat=slope]", "[data-stat=r2]", "#reset") == []
    assert page.overflow()[0] == 0

    page.go("/lessons/fit-a-line")
    assert off_the_screen(page, "#lesson-next", "#line", "input[data-setting$='.slope']") == []
    assert page.overflow()[0] == 0


def test_the_smallest_projector_cuts_no_column_s_name_and_no_number(page):
    set_viewport(page.driver, 1024, 768)
    page.visit("/?data=education-spending").click("#leave-out-flagged").click("#tab-output")
    assert page.find(".toolbar").rect["height"] == page.find("#undo").rect["height"]
    assert cut_short(page, "#column-pickers .chosen, .readout .before, .output-table") == []

    page.mouse.click(*page.at(26_150, 307.2))
    facts, last = page.rest().find(".facts").rect, page.find(".fact.slope-without").rect
    assert last["height"]
    assert last["y"] < facts["y"] + facts["height"] / 2

    page.visit("/?data=education-spending&x=median_household_income&hold=pct_poverty").press("o")
    assert cut_short(page, "#column-pickers .chosen, .equation .before") == []
    label = page.find(".readout.se .label").rect
    assert label["x"] + label["width"] < page.find(".readout.r2").rect["x"]
    assert page.click("#tab-output").press("p").overflow() == [0, 0]


def test_a_laptop_has_room_for_a_long_dashed_equation_and_a_long_name(page):
    page.visit("/?data=education-spending").click("#leave-out-flagged")
    assert page.text("[data-text=compared-equation]").endswith("with the left-out rows")
    assert cut_short(page, ".equation .before") == []
    page.visit("/?data=education-spending&x=median_household_income").press("p")
    assert cut_short(page, "#column-pickers .chosen") == []
