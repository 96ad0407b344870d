"""The outlier toggle, and leaving rows out."""

import pytest
from selenium.webdriver import Keys

NAMES = ["n", "slope", "intercept", "r", "r2"]


def test_the_outlier_moves_the_slope_and_everything_returns_exactly(page):
    page.prefer(reduced_motion="no-preference").visit()
    before = [page.stat(name) for name in NAMES], page.axes(), page.picture(), page.find("#scatter").rect
    page.click("#outlier-toggle")
    assert page.find("#outlier-toggle").get_attribute("aria-checked") == "true"
    assert [page.stat(f"compared-{name}") for name in NAMES[1:]] == before[0][1:]
    assert abs(page.stat("slope") / page.stat("compared-slope") - 1) >= 0.25
    assert (page.axes(), page.find("#scatter").rect) == (before[1], before[3])
    page.click("#outlier-toggle")
    assert ([page.stat(name) for name in NAMES], page.axes(), page.picture()) == before[:3]
    assert page.stat("compared-slope") is None


def test_the_outlier_can_be_dragged_and_placed_three_ways(page):
    page.visit()
    shifts = {}
    for placement in ["far-on", "central-off", "far-off"]:
        page.click(".joined summary").click(f"[data-action=place-outlier][value='\"{placement}\"']")
        shifts[placement] = abs(page.stat("slope") / page.stat("compared-slope") - 1)
        assert page.stat("n") == 51
    assert max(shifts["far-on"], shifts["central-off"]) < 0.02 < 0.25 < shifts["far-off"]

    page.press("n", Keys.SHIFT)
    assert page.text("[data-text=point-name]") == "Outlier"
    page.mouse.drag(page.at(page.stat("point-x"), page.stat("point-y")), page.at(28, 120))
    assert page.rest().stat("slope") > page.stat("compared-slope") == pytest.approx(3.93240875912409)


def test_undo_straight_after_the_toggle_undoes_the_toggle(page):
    page.prefer(reduced_motion="no-preference").visit()
    page.delay_answers(200)
    page.find("#outlier-toggle").click()
    assert page.press("z", Keys.CONTROL).stat("n") == 50
    assert page.click("#redo").stat("n") == 51


def test_flagged_rows_are_left_out_once_and_named(page):
    page.visit("/?data=florida-2000")
    page.click("#leave-out-flagged").click("#leave-out-flagged")
    assert page.text("#left-out") == "Left out: PALM.BEACH, DADE."
    assert "Ask why" in page.text(".rows-notice")
    assert page.stat("slope") == pytest.approx(0.00440365163969549)
    assert page.stat("compared-slope") == pytest.approx(0.00491682810832299)
    assert page.click("[data-action=put-back]").stat("n") == 67
    assert page.click("#leave-out-flagged").stat("n") == 65


def test_a_brushed_set_is_left_out_and_keeps_its_row_numbers(page):
    page.visit("/?data=stars")
    box = page.at(3.6, 5.5), page.at(3.46, 6.35)
    page.mouse.drag(*box, shift=True)
    assert page.rest().stat("slope") == pytest.approx(2.0467, abs=1e-4)
    assert page.text("#left-out") == "Left out: Row 11, Row 20, Row 30, Row 34."

    page.mouse.click(*page.at(3.49, 6.29))
    assert page.rest().text("[data-text=point-name]") == "Row 34"
    assert page.click("#leave-out-point").stat("n") == 44
    page.mouse.drag(*box, shift=True)
    assert page.rest().stat("n") == 43
    page.mouse.drag(*box, shift=True)
    assert page.rest().stat("n") == 47
