"""The smallest projector, a laptop zoomed to 200%, and a phone."""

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


def test_the_smallest_projector_presents_long_numbers_whole_and_lists_a_long_name_whole(page, tmp_path):
    set_viewport(page.driver, 1024, 768)
    page.visit()
    for scale in 1e3, 1e6, 1e12, 1e150:
        file = tmp_path / f"The national household survey, second wave, with x in units of {scale}.csv"
        file.write_text("x,y\n" + "".join(f"{x * scale},{-x - x % 7 / 9}\n" for x in range(300)))
        page.upload(file).click("#tab-output").press("p")
        assert cut_short(page, ".coefficients") == []
        page.press("p")
    assert page.find("#data-picker .chosen").get_attribute("title") == file.name
    assert page.click("#data-picker summary").text("#data-picker [aria-selected=true]") == file.name
    assert cut_short(page, "#data-picker [role=option]") == []


def test_a_phone_keeps_its_plot_clear_of_messages_and_has_one_row_of_tools_on_its_side(page):
    page.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    for size in (375, 600), (844, 390):
        set_viewport(page.driver, *size)
        page.visit("/?data=education-spending").click("#outlier-toggle").click("#undo").click("#redo")
        status, header = page.find("#status span").rect, page.find(".app > header").rect
        assert 0 < status["y"] + status["height"] <= header["height"]
    assert page.find(".toolbar").rect["height"] == page.find("#undo").rect["height"] == 44
    assert page.click("#reset").stat("n") == 50
    assert page.overflow()[0] == 0
