"""The lesson “Sampling”."""

import pytest
from selenium.webdriver import Keys

from tests.browser.lessons.driving import slide


def test_samples_pile_up_and_a_link_shows_the_same_draw(page):
    page.visit("/lessons/sampling")
    assert page.click("#draw-one").click("#draw-one").stat("draws") == 3
    first = page.click("#draw-all").stat("sd")
    assert (page.stat("draws"), page.stat("coverage")) == (1000, pytest.approx(0.95, abs=0.02))
    assert page.click("#draw-all").stat("sd") != first
    assert slide(page, "n", 1).stat("sd") == pytest.approx(2.5 / (2 * 199**0.5), rel=0.1)
    shared = page.stat("sd")
    link = page.click("#share").find("#share-link").get_attribute("value")
    page.press(Keys.ESCAPE).click("#lesson-reseed").visit("/data")
    page.driver.get(link)
    assert page.rest().stat("sd") == shared
