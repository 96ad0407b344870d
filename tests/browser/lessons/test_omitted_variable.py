"""The lesson “Omitted variable”."""

import pytest
from selenium.webdriver import Keys

from tests.browser.lessons.driving import open_step, slide


def test_more_data_does_not_cure_the_bias(page):
    page.visit("/lessons/omitted-variable?data=sat-spending")
    assert (page.stat("bias"), page.stat("adjusted-slope")) == (None, None)
    assert "z " not in page.text(".lesson")
    assert page.click("#lesson-next").stat("adjusted-slope") == pytest.approx(0.5)
    assert slide(page, "n", 1).stat("bias") == pytest.approx(-1.05)
    assert slide(page, "on_y", 1).text("[data-text=bias-label]") == "Bias: upward"
    open_step(page, 1).click("#lesson-next").click("#lesson-open").find("#outlier-toggle")
    assert page.rest().stat("slope") == pytest.approx(12.3, abs=0.05)


def test_explore_opens_with_the_variable_held_and_the_users_work_comes_back(page):
    page.visit("/?data=sat-spending&degree=2").click("#outlier-toggle")
    theirs = page.stat("r2")
    open_step(page.go("/lessons/omitted-variable"), 2).choose("#third-picker .picker", "frac")
    adjusted = page.click("#lesson-next").stat("adjusted-slope")
    page.click("#lesson-open").find("#outlier-toggle")
    assert (page.rest().stat("n"), page.stat("slope")) == (51, pytest.approx(adjusted))
    assert "degree 2" in page.click("#save").find("#earlier-work").get_attribute("textContent")
    assert page.press(Keys.ESCAPE).click("#undo").stat("r2") == theirs

    open_step(page.go("/lessons/omitted-variable"), 3).click("#lesson-next").click("#lesson-open")
    page.find("#outlier-toggle")
    slopes = [page.rest().stat("slope"), page.stat("compared-slope")]
    assert (page.stat("n"), slopes) == (60, pytest.approx([0.5, -0.55]))
    assert page.click("#undo").stat("r2") == theirs
