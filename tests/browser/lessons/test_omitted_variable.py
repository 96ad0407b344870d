"""The lesson “Omitted variable”."""

import pytest

from tests.browser.lessons.driving import open_step, slide


def test_more_data_does_not_cure_the_bias(page):
    page.visit("/lessons/omitted-variable?data=sat-spending")
    assert (page.stat("bias"), page.stat("adjusted-slope")) == (pytest.approx(-1.05), None)
    assert slide(page, "n", 1).stat("bias") == pytest.approx(-1.05)
    assert slide(page, "on_y", 1).text("[data-text=bias-label]") == "Bias: upward"
    assert page.click("#lesson-next").stat("adjusted-slope") == pytest.approx(0.5)
    open_step(page, 2).click("#lesson-next").choose("#third-picker .picker", "frac")
    assert page.stat("adjusted-slope") == pytest.approx(12.3, abs=0.05)
