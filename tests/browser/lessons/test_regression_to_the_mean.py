"""The lesson “Regression to the mean”."""

import pytest

from tests.browser.sliders import slider_ends


def test_extremes_regress_while_the_slider_is_held_and_the_spread_stays(page):
    page.visit("/lessons/regression-to-the-mean").click("#lesson-next")
    low, high = slider_ends(page.driver, "input[data-setting$='.r']")
    page.mouse.press(*high)
    assert page.rest().stat("high-children") == pytest.approx(page.stat("high-parents"))
    page.mouse.move(*low)
    assert page.rest().stat("high-children") == pytest.approx(68, abs=1)
    page.mouse.release()
    tallest = page.stat("high-parents")
    assert page.click("#lesson-reseed").stat("high-parents") != tallest
    assert [page.stat("sd-parents"), page.stat("sd-children")] == pytest.approx([2.5, 2.5])
