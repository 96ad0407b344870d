"""Adding, moving, selecting and deleting points, with real pointer events."""

import numpy as np
import pytest
from selenium.webdriver import Keys

from regression_explorer.datasets.gallery import load_gallery
from tests.browser.pointer import Pointer

PLOTS = ["#scatter", "#residuals", "#qq", "#influence"]
CARS = load_gallery("stopping-distance")
SPEED, DIST = CARS.column("speed").values, CARS.column("dist").values
FARTHEST = 48  # (24, 120)


def slope(x, y):
    return np.polyfit(x, y, 1)[0]


def test_it_opens_on_a_fit_and_a_blank_canvas_is_one_click_away(page):
    page.visit()
    assert page.stat("slope") == pytest.approx(slope(SPEED, DIST))
    assert not page.find_all("[role=alert]")
    page.choose("#data-picker", "Blank canvas")
    assert (page.stat("n"), page.stat("slope")) == (0, None)
    assert "no points" in page.text(".sentence")
    assert page.click("#undo").stat("n") == 50


@pytest.mark.parametrize("kind", ["mouse", "touch", "pen"])
def test_add_drag_select_and_delete(page, kind):
    page.visit("/?data=blank")
    pointer, axes = Pointer(page.driver, kind), page.axes()
    for point in [(1, 2), (5, 3), (8, 9)]:
        pointer.click(*page.at(*point))
    assert page.rest().stat("slope") == pytest.approx(slope([1, 5, 8], [2, 3, 9]), abs=0.02)

    pointer.drag(page.at(8, 9), page.at(9, 1))
    assert page.rest().stat("slope") == pytest.approx(slope([1, 5, 9], [2, 3, 1]), abs=0.02)
    assert page.text("#edited").startswith("Edited: 3 added")

    pointer.click(*page.at(5, 3))
    assert page.rest().text("[data-text=point-name]") == "Row 2"
    page.click("#delete-point")
    assert page.stat("n") == 2
    assert page.axes() == axes


def test_every_plot_and_readout_follows_each_move_before_release(page):
    page.visit()
    page.mouse.press(*page.at(24, 120))
    axes = [page.rest().axes(plot) for plot in PLOTS]
    for x, y in [(20, 110), (10, 115), (33, 5)]:
        before = [page.picture(plot) for plot in PLOTS]
        page.mouse.move(*page.at(x, y))
        page.rest()
        xs, ys = SPEED.copy(), DIST.copy()
        xs[FARTHEST], ys[FARTHEST] = page.stat("point-x"), page.stat("point-y")
        assert (xs[FARTHEST], ys[FARTHEST]) == pytest.approx((x, y), abs=0.5)
        assert [page.stat("slope"), page.stat("intercept")] == pytest.approx(np.polyfit(xs, ys, 1))
        assert page.stat("r") == pytest.approx(np.corrcoef(xs, ys)[0, 1])
        assert all(page.picture(plot) != old for plot, old in zip(PLOTS, before, strict=True))
        assert [page.axes(plot) for plot in PLOTS] == axes

    page.mouse.release()
    assert page.rest().axes() == axes[0]
    assert page.axes("#residuals")[1][0] < page.stat("point-residual") < axes[1][1][0]


def test_quick_clicks_are_never_lost_when_answers_are_slow(page):
    page.visit("/?data=blank")
    places = [page.at(0.5 + 0.45 * step, 1 + (step * 3) % 8) for step in range(20)]
    page.delay_answers(300)
    for place in places:
        page.mouse.click(*place)
    # A second click on a point that Python has not yet seen selects it, and adds no twin.
    page.mouse.click(*places[-1])
    assert page.rest().stat("n") == 20
    assert page.text("[data-text=point-name]") == "Row 20"


def test_the_held_point_follows_the_pointer_without_an_answer(page):
    page.visit()
    page.mouse.press(*page.at(24, 120))
    before, fitted = page.rest().picture(), page.stat("slope")
    with page.without_answers():
        page.mouse.move(*page.at(30, 20))
        page.until(lambda: page.picture() != before)
        assert page.stat("slope") == fitted
    page.mouse.release()
    page.until(lambda: page.stat("slope") < fitted)


def test_one_drag_is_one_undo_step_by_button_and_key(page):
    page.visit()
    original = page.stat("slope")
    assert not page.find("#undo").is_enabled()
    page.mouse.drag(page.at(24, 120), page.at(8, 100))
    moved = page.rest().stat("slope")
    assert page.text("#edited").startswith("Edited: 1 moved")
    assert page.click("#undo").stat("slope") == original
    assert page.text("#edited") == ""
    assert page.click("#redo").stat("slope") == moved
    assert page.press("z", Keys.CONTROL).stat("slope") == original
    assert page.press("z", Keys.CONTROL, Keys.SHIFT).stat("slope") == moved
    assert page.click("#reset").stat("slope") == original
    assert page.click("#undo").stat("slope") == moved


def test_a_click_on_a_point_selects_it_without_moving_it(page):
    page.visit()
    x, y = page.at(24, 120)
    page.mouse.drag((x + 3, y), (x + 4, y + 1), steps=2)
    page.mouse.move(5, 5)
    assert page.rest().text("[data-text=point-name]") == "Row 49"
    assert page.text("#edited") == ""
    assert page.press(Keys.ESCAPE).press(Keys.DELETE).stat("n") == 50

    page.mouse.click(x, y)
    page.rest().press(Keys.DELETE)
    assert page.stat("slope") == pytest.approx(slope(np.delete(SPEED, FARTHEST), np.delete(DIST, FARTHEST)))
    page.mouse.move(*page.at(25, 85))
    assert page.rest().text("[data-text=point-name]") == "Row 50"


def test_hovering_in_any_plot_marks_and_names_the_point_in_all(page):
    page.visit("/?data=florida-2000")
    plain = [page.picture(plot) for plot in PLOTS]
    for plot, place in [("#scatter", (152846, 3407)), ("#influence", (50, 2.232))]:
        page.mouse.move(*page.at(*place, plot))
        assert page.rest().text("[data-text=point-name]") == "PALM.BEACH"
        assert page.stat("point-residual") == pytest.approx(3407 - page.stat("point-fitted"))
        assert page.stat("point-slope-without") == pytest.approx(0.0034819, abs=1e-7)
        assert all(page.picture(one) != old for one, old in zip(PLOTS, plain, strict=True))
    page.mouse.move(5, 5)
    assert [page.rest().picture(plot) for plot in PLOTS] == plain


def test_axes_can_be_widened_typed_and_fitted(page):
    page.visit()
    (left, right), _ = page.axes()
    page.click("#axes-menu").click("[data-action=change-axes][value='\"widen\"']")
    assert page.axes()[0][0] < left < right < page.axes()[0][1]
    page.type("[data-input=x-to]", "20" + Keys.ENTER)
    assert page.axes()[0][1] == 20
    assert "7 points outside the axes" in page.text(".rows-notice")
    assert page.stat("n") == 50
    page.type("[data-input=x-from]", "30" + Keys.ENTER)
    assert "must end above" in page.text("[role=alert]")
    page.click("[data-action=change-axes][value='\"fit\"']")
    assert page.axes()[0] == pytest.approx([4 - 1.05, 25 + 1.05])
    # The click that closes a menu is not also a new point.
    page.mouse.click(*page.at(6, 100))
    assert page.rest().stat("n") == 50


def test_points_can_be_added_moved_and_deleted_by_keyboard_alone(page):
    page.visit("/?data=blank")
    page.press("a").press(Keys.LEFT, Keys.SHIFT).press(Keys.DOWN, Keys.SHIFT).press(Keys.DOWN, Keys.SHIFT)
    page.press("a")
    assert page.stat("slope") == pytest.approx(2)
    page.until(lambda: "Row 2 selected" in page.find(".announcer").get_attribute("textContent"))
    assert page.press("n").text("[data-text=point-name]") == "Row 1"
    assert page.press(Keys.DELETE).stat("n") == 1


def test_delete_says_that_it_needs_a_selected_point(page):
    slope = page.visit().stat("slope")
    page.mouse.click(*page.at(33, 15))
    assert page.rest().press(Keys.DELETE).text("#status").startswith("Click a point")
    assert page.stat("n") == 51
    page.mouse.click(*page.at(33, 15))
    assert page.rest().press(Keys.DELETE).stat("slope") == pytest.approx(slope)
