"""Presenting a worksheet."""

import pytest
from selenium.webdriver import Keys

from tests.browser.chrome import set_viewport
from tests.browser.keeping import before_each_load
from tests.browser.legibility import PROJECTORS, unreadable
from tests.browser.page import HOLD_UP
from tests.browser.worksheet.playing import gallery_pin, present, slope_of

CARS, GEYSER = "stopping-distance", "old-faithful"
NO_FULL_SCREEN = "Element.prototype.requestFullscreen = undefined"
"""As on an iPhone. A change of the viewport's size would also end it."""

# Each frame of Explore waits to be let through, and each painted frame's heading and slope are noted.
HOLD_FRAMES = """
const hold = (window.hold = { seen: new Set() });
const held = new Promise((resolve) => (hold.release = resolve));
window.holdUp = ({ url, name }) => (url ?? name)?.includes("frame/") && held;
const note = () => {
  const heading = document.querySelector("#show-words h1").textContent;
  const isSeen = getComputedStyle(document.querySelector("main")).visibility === "visible";
  hold.seen.add(`${heading}: ${isSeen ? document.querySelector("[data-stat=n]").dataset.value : "nothing"}`);
};
const watch = () => requestAnimationFrame(() => setTimeout(() => (note(), watch())));
note();
watch();
"""


def place(page):
    return page.text("#show-place"), page.text("#show-next")


@pytest.mark.journey
def test_a_clicker_reveals_and_turns_and_gives_back_the_lecturers_work(page, tmp_path):
    pins = [
        gallery_pin(1, question="Where is the **line**?", explore={"line": False, "numbers": False}),
        gallery_pin(2, page="lessons/sampling", lessons={"sampling": {"step": 1}}),
        gallery_pin(3, GEYSER, page="matrix"),
        gallery_pin(4, GEYSER, explore={"tab": "output", "qq": False}),
    ]
    page.visit("/?data=florida-2000").click("#outlier-toggle")
    present(page, tmp_path, pins)
    assert page.driver.execute_script("return !!document.fullscreenElement")
    assert (page.text("#show-words h1"), page.text("#show-words strong")) == ("Heading 1", "line")
    assert place(page) == ("1 of 4", "Reveal")
    assert not page.find("[data-stat=slope]").is_displayed()

    assert place(page.press(Keys.PAGE_DOWN)) == ("1 of 4", "Next")
    assert page.stat("slope") == slope_of(CARS)
    page.mouse.drag(page.at(24, 120), page.at(24, 60))
    dragged = page.rest().stat("slope")
    assert dragged != slope_of(CARS)
    assert place(page.press(Keys.PAGE_UP)) == ("1 of 4", "Reveal")
    assert page.press(Keys.PAGE_DOWN).stat("slope") == dragged

    assert place(page.press(Keys.PAGE_DOWN)) == ("2 of 4", "Reveal")
    question = page.text(".lesson-question")
    assert not page.text("[data-text=answer]")
    assert page.press(Keys.RIGHT).text("[data-text=answer]")
    assert page.text(".lesson-question") == question
    assert place(page.press(Keys.RIGHT)) == ("3 of 4", "Next")
    assert page.find("#matrix").is_displayed()
    # What is hidden behind another tab takes no press.
    assert place(page.press(Keys.RIGHT).press(Keys.RIGHT)) == ("4 of 4", "Next")
    assert page.press("z", Keys.CONTROL).stat("slope") == slope_of(GEYSER)

    assert place(page.press(Keys.HOME)) == ("1 of 4", "Reveal")
    assert page.press(Keys.RIGHT).stat("slope") == slope_of(CARS)
    assert place(page.press(Keys.RIGHT)) == ("2 of 4", "Reveal")

    page.driver.execute_script("return document.exitFullscreen()")
    page.until(lambda: page.driver.current_url.endswith("/worksheet"))
    assert place(page.rest().click(".notice .link")) == ("2 of 4", "Reveal")
    page.click("#present").go("/")
    assert not page.find_all("#show-words")
    assert page.stat("n") == 68
    assert page.press("z", Keys.CONTROL).stat("n") == 67


def test_the_keys_reach_the_pins_past_a_selected_point_a_field_and_a_menu(page, tmp_path):
    before_each_load(page, NO_FULL_SCREEN)
    present(page.visit(), tmp_path, [gallery_pin(1), gallery_pin(2)])
    page.mouse.drag(page.at(24, 120), page.at(24, 120))
    assert page.rest().find("[data-action=delete-point]").is_displayed()
    assert place(page.press(Keys.RIGHT)) == ("2 of 2", "Next")
    assert page.press("n").press(Keys.LEFT).stat("slope") != slope_of(CARS)
    assert place(page) == ("2 of 2", "Next")
    assert place(page.press(Keys.ESCAPE).press(Keys.LEFT)) == ("1 of 2", "Next")
    assert place(page.press("n").press(Keys.PAGE_DOWN)) == ("2 of 2", "Next")

    page.click("#tab-predict").type("input[data-setting='model.predict']", "12")
    assert place(page.press(Keys.PAGE_UP)) == ("1 of 2", "Next")
    assert not page.click("#show-menu").press(Keys.PAGE_DOWN).find_all(".menu[open]")
    assert not page.press(Keys.ESCAPE).find_all("#show-place")


def test_no_number_stands_under_another_pins_heading(page, tmp_path):
    present(page.visit(), tmp_path, [gallery_pin(1), gallery_pin(2, GEYSER)])
    page.driver.execute_script(HOLD_UP + HOLD_FRAMES)
    page.find("#show-next").click()
    page.until(lambda: page.driver.execute_script("return hold.seen.size") > 1)
    page.driver.execute_script("hold.release()")
    page.until(lambda: page.rest().driver.execute_script("return hold.seen.size") > 2)
    seen = page.driver.execute_script("return [...hold.seen]")
    assert seen == ["Heading 1: 50", "Heading 2: nothing", "Heading 2: 272"]


def test_a_room_can_read_the_words_on_each_projector(page, tmp_path):
    question = "Which **state** is it, and `why`?\n\n- " + "Guess first, and say how sure you are. " * 16
    pins = [gallery_pin(1, page="lessons/sampling"), gallery_pin(2, heading="Far " * 50, question=question)]
    before_each_load(page, NO_FULL_SCREEN)
    present(page.visit(), tmp_path, pins)
    for size in PROJECTORS:
        set_viewport(page.driver, *size)
        assert unreadable(page.press(Keys.HOME)) == [], size
        page.press(Keys.END).driver.execute_script("document.querySelector('main').hidden = true")
        assert unreadable(page) == [], size
        page.driver.execute_script("document.querySelector('main').hidden = false")
        assert page.rest().overflow() == [0, 0], size
    assert page.axe_findings() == []


def test_a_phone_presents_by_its_buttons(page, tmp_path):
    set_viewport(page.driver, 360, 740)
    page.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    before_each_load(page, NO_FULL_SCREEN)
    present(page.visit(), tmp_path, [gallery_pin(1), gallery_pin(2, GEYSER)])
    assert (page.overflow()[0], page.find("#show-next").size["height"]) == (0, 44)
    page.driver.execute_script("scrollTo(0, 400)")
    assert page.click("#show-next").stat("slope") == slope_of(GEYSER)
    assert page.driver.execute_script("return scrollY") == 0


def test_the_bundled_output_shows_every_digit_on_a_small_projector(page):
    set_viewport(page.driver, 1024, 768)
    page.visit("/worksheet?open=twelve-exercises").click("#answer-list button:nth-child(11)").press("p")
    page.until(lambda: page.text("#show-place") == "11 of 12")
    table = page.rest().find(".output-table.coefficients")
    assert table.get_property("scrollWidth") == table.get_property("clientWidth")
