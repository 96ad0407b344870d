"""The lesson “Fit a line”."""

import pytest

from tests.browser.lessons.driving import open_step, slide


def test_handles_and_sliders_move_one_line(page):
    page.visit("/lessons/fit-a-line")
    page.mouse.drag(page.at(0, 14, "#line"), page.at(0, 15, "#line"))
    assert [page.rest().stat("intercept"), page.stat("slope")] == pytest.approx([15, 0.05], abs=0.02)
    page.mouse.drag(page.at(53, 17.65, "#line"), page.at(53, 13.94, "#line"))
    assert page.rest().stat("slope") == pytest.approx(-0.02, abs=0.001)
    slider = page.find("input[data-setting$='.slope']")
    assert float(slider.get_attribute("value")) == pytest.approx(page.stat("slope"), abs=0.0005)
    assert slide(page, "slope", 1).stat("slope") == pytest.approx(0.15)


def test_the_hunt_keeps_its_best_and_the_parabola_turns_the_line(page):
    open_step(page.visit("/lessons/fit-a-line"), 2)
    start, left, right = page.stat("sum-of-squares"), 2.64, 53.1
    page.mouse.drag(page.at(right, 14 + 0.05 * right, "#line"), page.at(right, 13.7, "#line"))
    page.rest().mouse.drag(page.at(left, 14 + 0.05 * left, "#line"), page.at(left, 17.07, "#line"))
    assert page.rest().stat("sum-of-squares") == pytest.approx(10.4447, abs=0.1)
    assert slide(page, "intercept", 0).stat("sum-of-squares") > start
    assert page.stat("best") == pytest.approx(10.4447, abs=0.1)
    assert page.stat("least") is None
    assert page.click("#reset-best").stat("best") == page.stat("sum-of-squares")

    slide(open_step(page, 3), "slope", 0.8)
    before = page.picture("#line")
    grip = page.at(page.stat("slope"), page.stat("sum-of-squares"), "#parabola")
    page.mouse.drag(grip, page.at(-0.0669, 50, "#parabola"))
    assert page.rest().stat("sum-of-squares") == pytest.approx(10.4447, abs=0.05)
    assert page.picture("#line") != before


def test_the_squares_about_the_mean_shrink_to_those_about_the_line(page):
    open_step(page.visit("/lessons/fit-a-line"), 4)
    about_the_mean = page.picture("#split")
    assert (page.stat("left"), page.stat("r2")) == (pytest.approx(page.stat("total")), None)
    assert page.click("#lesson-next").stat("left") == pytest.approx(10.4447, abs=1e-4)
    assert page.stat("r2") == pytest.approx(0.648, abs=1e-3)
    assert page.picture("#split") != about_the_mean
    assert slide(page, "turn", 0).stat("left") == pytest.approx(page.stat("total"))
