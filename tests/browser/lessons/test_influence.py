"""The lesson “Influence”."""

import pytest
from selenium.webdriver import Keys

from tests.browser.chrome import set_viewport
from tests.browser.legibility import PROJECTORS, unreadable
from tests.browser.lessons.driving import open_step


def test_influence_keeps_a_drag_through_the_reveal_and_leaves_the_users_data_alone(page):
    page.prefer(reduced_motion="no-preference").visit("/lessons/influence?data=advertising-8")
    page.mouse.drag(page.at(15.4, 165), page.at(45, 15))
    assert (page.rest().stat("n"), page.stat("compared-slope")) == (50, None)
    assert page.press(Keys.ARROW_RIGHT).stat("slope") == pytest.approx(2.05, abs=0.03)
    assert page.text("[data-text=answer]").startswith("Yes: the slope falls from 3.932 to 2.0")
    page.mouse.click(*page.at(45, 15))
    slope = page.rest().stat("slope")
    assert page.press(Keys.ARROW_RIGHT).stat("slope") < slope
    assert page.click("#lesson-again").stat("slope") == pytest.approx(page.stat("compared-slope"))

    open_step(page, 4).mouse.click(*page.at(250_000, 3000))
    assert (page.rest().stat("n"), page.text("[data-stat=point-slope-without]")) == (68, "?")
    assert not page.find("#influence").is_displayed()
    page.click("#pages a").find("#outlier-toggle")
    assert (page.rest().stat("n"), page.stat("slope")) == (8, pytest.approx(3))


@pytest.mark.parametrize("size", PROJECTORS[:2])
def test_the_room_can_read_a_points_influence_whether_it_is_hovered_or_selected(page, size):
    set_viewport(page.driver, *size)
    open_step(page.visit("/lessons/influence").press("p"), 4).press(Keys.PAGE_DOWN)
    for county in ((152_846, 3407), (289_456, 561)):
        page.mouse.move(*page.at(*county))
        assert unreadable(page) == []
        page.mouse.click(*page.at(*county))
        assert unreadable(page) == []
    assert page.text("[data-stat=point-cooks-d]") == "7.13"
    assert page.text("[data-stat=point-slope-without]") == "0.004404"
