"""The lesson “Sampling”."""

import pytest
from selenium.webdriver import Keys

from tests.browser.lessons.driving import open_step, slide


def test_samples_pile_up_and_a_link_shows_the_same_draw(page):
    page.visit("/lessons/sampling")
    assert page.click("#draw-one").click("#draw-one").stat("draws") == 3
    assert page.stat("coverage") is None
    first = page.click("#draw-all").stat("sd")
    assert page.text("[data-text=answer]").startswith("Here, ")
    assert (page.stat("draws"), page.stat("coverage")) == (1000, pytest.approx(0.95, abs=0.02))
    assert page.click("#draw-all").stat("sd") != first
    assert slide(page, "n", 1).stat("sd") == pytest.approx(2.5 / (2 * 199**0.5), rel=0.1)
    shared = page.stat("sd")
    link = page.click("#share").find("#share-link").get_attribute("value")
    page.press(Keys.ESCAPE).click("#lesson-reseed").visit("/data")
    page.driver.get(link)
    assert page.rest().stat("sd") == shared


def test_a_fan_undoes_the_classical_intervals_and_not_the_robust_ones(page):
    open_step(page.visit("/lessons/sampling"), 3)
    assert (page.stat("coverage"), page.stat("robust-coverage")) == (None, None)
    assert page.press(Keys.PAGE_DOWN).stat("coverage") < 0.89
    assert page.stat("robust-coverage") == pytest.approx(0.95, abs=0.015)
    assert page.stat("mean-slope") == pytest.approx(0.5, abs=0.01)
    by_hc3 = slide(page, "fan_n", 0).stat("robust-coverage")
    assert page.click(".lesson-side .segments label").stat("robust-coverage") < by_hc3
    assert slide(page, "fan", 0).stat("coverage") == pytest.approx(0.95, abs=0.02)
    assert not open_step(page, 0).find("#robust-intervals").is_displayed()
