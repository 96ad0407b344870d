import numpy as np
import pandas as pd
import pytest
from selenium.webdriver import Keys

from tests.browser.chrome import set_viewport
from tests.browser.menus import toolbar_lines
from tests.browser.pointer import Pointer

BOX = "const box = arguments[0].getBoundingClientRect(); return [box.x, box.y, box.width, box.height]"
# How many of a canvas's pixels are painted inside each panel.
INK = """
const canvas = document.querySelectorAll("#matrix canvas")[arguments[0]];
const origin = canvas.getBoundingClientRect();
return [...document.querySelectorAll("#matrix .room")].map((room) => {
  const {left, top, width, height} = room.getBoundingClientRect();
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(canvas, origin.left - left, origin.top - top);
  return copy.getImageData(0, 0, width, height).data.filter((value, at) => at % 4 === 3 && value).length;
});
"""
LINES_OF_NAMES = """
return [...document.querySelectorAll("#matrix th > span")].map((name) => {
  const range = new Range();
  range.selectNode(name.firstChild);
  return range.getClientRects().length;
});
"""


@pytest.fixture
def shops():
    random = np.random.default_rng(4)
    data = pd.DataFrame(random.uniform(0, 100, (40, 3)).round(1), columns=["radio", "posters", "price"])
    data["sales"] = (200 + 0.3 * data["radio"] - 1.1 * data["price"] + random.normal(0, 9, 40)).round(1)
    return data.assign(town=[f"<b>Town {index}</b>" for index in range(40)], coast=["east", "west"] * 20)


@pytest.fixture
def matrix(page, shops, tmp_path):
    shops.to_csv(tmp_path / "shops.csv", index=False)
    return page.visit("/matrix").upload(tmp_path / "shops.csv")


def spot(page, x, y, across, up):
    """A viewport pixel, at shares of a panel's width and height."""
    left, top, width, height = page.driver.execute_script(BOX, page.find(f"[data-x={x}][data-y={y}] .room"))
    return left + across * width, top + (1 - up) * height


def share(column, value):
    """Where a value lies along its axis, which runs 4% past the data at each end."""
    return (0.04 + (value - column.min()) / np.ptp(column)) / 1.08


def shown(page):
    return [heading.text for heading in page.find_all("#matrix thead th")]


def slope_on_explore(page):
    page.find("#scatter")
    return page.rest().stat("slope")


def test_open_a_file_pick_its_strongest_predictor_and_land_on_that_fit(matrix, shops):
    entries = matrix.find_all("[data-predictor]")
    assert [entry.get_attribute("data-predictor") for entry in entries] == ["price", "radio", "posters"]
    assert float(entries[0].get_attribute("data-value")) == pytest.approx(shops["price"].corr(shops["sales"]))
    assert min(matrix.driver.execute_script(INK, 0)) > 200
    left, top, width, height = matrix.driver.execute_script(BOX, entries[0])
    matrix.mouse.click(left + width / 2, top + height / 2)
    assert slope_on_explore(matrix) == pytest.approx(np.polyfit(shops["price"], shops["sales"], 1)[0])


@pytest.mark.parametrize("kind", ["mouse", "touch"])
def test_a_click_on_a_panel_fits_its_row_on_its_column(matrix, shops, kind):
    Pointer(matrix.driver, kind).click(*spot(matrix, "sales", "radio", 0.5, 0.5))
    assert slope_on_explore(matrix) == pytest.approx(np.polyfit(shops["sales"], shops["radio"], 1)[0])


def test_the_keyboard_reaches_a_panel_and_fits_it(matrix, shops):
    matrix.find("#undo").send_keys(Keys.TAB)
    matrix.press(Keys.DOWN).press(Keys.RIGHT)  # Each step passes over a histogram.
    assert matrix.driver.switch_to.active_element.accessible_name.startswith("Fit posters on price: r = ")
    matrix.press(Keys.ENTER)
    assert slope_on_explore(matrix) == pytest.approx(np.polyfit(shops["price"], shops["posters"], 1)[0])


def test_hover_names_a_row_and_marks_it_in_every_panel(matrix, shops):
    row = shops.iloc[11]
    places = (share(shops[name], row[name]) for name in ("price", "sales"))
    matrix.mouse.move(*spot(matrix, "price", "sales", *places))
    assert matrix.rest().text(".matrix-tip").splitlines()[0] == "<b>Town 11</b>"
    assert min(matrix.driver.execute_script(INK, 1)) > 0
    matrix.mouse.move(5, 5)
    assert max(matrix.rest().driver.execute_script(INK, 1)) == 0
    assert not matrix.find(".matrix-tip").is_displayed()


def test_a_brush_marks_rows_until_it_is_cleared(matrix, shops):
    prices = np.sort(shops["price"])
    widest = np.argmax(np.diff(prices)[5:-5]) + 5
    edge = share(shops["price"], prices[widest : widest + 2].mean())
    matrix.mouse.drag(spot(matrix, "price", "sales", edge, 1), spot(matrix, "price", "sales", -0.1, -0.1))
    words = f"{widest + 1} of 40 rows marked."
    assert matrix.rest().text("#brushed") == words
    assert min(matrix.driver.execute_script(INK, 1)) > 0
    assert matrix.choose("[data-setting=group]", "coast").text("#brushed") == words
    assert matrix.text("#matrix-key").split() == ["east", "west"]
    matrix.mouse.move(5, 5)
    assert max(matrix.press(Keys.ESCAPE).driver.execute_script(INK, 1)) == 0


def test_choosing_the_outcome_and_the_columns(matrix):
    matrix.choose("#outcome", "price")
    assert shown(matrix) == ["price", "radio", "posters", "sales"]
    assert matrix.find("[data-predictor]").get_attribute("data-predictor") == "sales"
    matrix.click("#columns").type("#column-search", "POST")
    assert matrix.text("#column-choices") == "posters"
    assert shown(matrix.click("#column-choices input")) == ["price", "radio", "sales"]
    assert len(matrix.find_all("[data-predictor]")) == 3
    assert len(shown(matrix.click(".matrix-columns .menu-item"))) == 4


def test_the_correlation_table_shows_r_in_place_of_the_plots(matrix, shops):
    matrix.click("input[value='\"correlations\"']")
    assert matrix.text("[data-x=radio][data-y=sales]") == f"{shops['radio'].corr(shops['sales']):.3f}"
    assert not matrix.find("#matrix canvas").is_displayed()
    matrix.click("input[value='\"plots\"']")
    assert min(matrix.driver.execute_script(INK, 0)) > 200


def test_the_matrix_fits_a_small_screen_and_is_repainted_for_it_and_for_the_theme(matrix):
    first = matrix.picture("#matrix")
    set_viewport(matrix.driver, 1280, 720)
    resized = matrix.rest().picture("#matrix")
    assert (
        matrix.driver.execute_script(
            "const m = document.querySelector('main'); return m.scrollHeight - m.clientHeight"
        )
        == 0
    )
    assert len({first, resized, matrix.press("t").picture("#matrix")}) == 3


def test_the_matrix_does_not_wait_for_plotly(page):
    page.driver.execute_cdp_cmd("Network.enable", {})
    page.driver.execute_cdp_cmd("Network.setBlockedURLs", {"urls": ["*plotly.min.js*"]})
    page.driver.get(f"{page.url}/matrix")
    page.find("[data-predictor=speed]")
    assert min(page.driver.execute_script(INK, 0)) > 200


def test_a_phone_breaks_no_name_in_the_middle_of_a_word(page, shops, tmp_path):
    shops.rename(columns={"posters": "Newspaper", "price": "PricePerDozen"}).to_csv(
        tmp_path / "a.csv", index=False
    )
    set_viewport(page.driver, 360, 740)
    page.visit("/matrix").upload(tmp_path / "a.csv")
    assert page.driver.execute_script(LINES_OF_NAMES) == [1] * 8
    page.click("input[value='\"correlations\"']")
    assert page.driver.execute_script(LINES_OF_NAMES) == [1] * 8


def test_on_a_small_projector_the_toolbar_is_one_line_and_never_parts_undo_from_redo(page, shops, tmp_path):
    shops[["radio", "price", "sales"]].to_csv(tmp_path / "Advertising.csv", index=False)
    set_viewport(page.driver, 1024, 768)
    assert toolbar_lines(page.visit("/matrix").upload(tmp_path / "Advertising.csv")) == 1
    for width in range(720, 1000, 40):
        set_viewport(page.driver, width, 768)
        assert page.find("#undo").rect["y"] == page.find("#redo").rect["y"]
