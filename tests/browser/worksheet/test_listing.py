"""Pinning views, and the Worksheet page."""

import json

from selenium.webdriver import Keys

from tests.browser.chrome import set_viewport
from tests.browser.keeping import marks_file, records, reload
from tests.browser.pointer import Pointer
from tests.browser.worksheets import card, headings, open_fifty, pinned, value

PICTURES = "return [...document.querySelectorAll('#pins .pin-view canvas')].map((one) => one.toDataURL())"
BOXES = """
return arguments[0].map((one) => document.querySelector(one).getBoundingClientRect().toJSON());
"""


def middle(page, selector):
    (box,) = page.driver.execute_script(BOXES, [selector])
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_each_page_is_pinned_as_it_stands_and_later_work_changes_no_pin(page):
    slope = page.visit().press("o").click("#tab-output").press("k").stat("slope")
    page.press("o").go("/matrix").click("#pin").go("/lessons/sampling").press(Keys.PAGE_DOWN).press("k")
    assert not page.go("/data").press("k").find("#pin").is_enabled()
    assert reload(page).click("#pages a[href$=worksheet]").text("#pages [aria-current]").endswith("· 3")
    page.until(lambda: "revealed" in page.text(card(3, ".pin-caption")))
    assert (
        page.text(card(1, ".pin-caption")) == "Explore · Output · Stopping distance\ndist on speed · 1 edit"
    )
    assert len(set(page.driver.execute_script(PICTURES))) == 3
    assert page.axe_findings() == []

    assert page.click(card(1, ".pin-picture")).stat("slope") == slope
    assert "Adjusted R²" in page.text("main")
    assert page.click("#undo").stat("slope") != slope


def test_a_pin_is_updated_from_the_screen_and_that_can_be_undone(page):
    plain = page.visit().stat("slope")
    pinned(page, "One").click(card(1, "[data-action=open-pin]"))
    edited = page.press("o").stat("slope")
    page.click(".notice .link").go("/worksheet")
    assert page.click(card(1, ".pin-picture")).stat("slope") == edited
    page.go("/worksheet").click("#undo")
    assert page.click(card(1, ".pin-picture")).stat("slope") == plain
    page.go("/matrix").go("/worksheet").click(card(1, "[data-action=update-pin]"))
    page.until(lambda: page.text(card(1, ".pin-caption")).startswith("Matrix"))
    assert headings(page) == ["One"]


def test_a_pin_leaves_out_the_edits_to_columns_that_are_not_on_screen(page, saved):
    page.visit("/?data=prestige&x=income&y=prestige").click("#leave-out-flagged")
    page.choose("#x-column", "education").press("k").go("/worksheet").click("#set-worksheet")
    page.click("[data-action=save-set]")
    (pin,) = json.loads(saved("*.regression").split(b"\n")[0])["worksheet"]["pins"]
    document = pin["view"]["document"]
    assert (document["pair"]["x"], document["pair"]["left_out"], document["shelf"]) == ("education", [], [])


def test_pins_are_arranged_by_pointer_and_keys_and_each_step_is_undone(page):
    pinned(page.visit(), "A", "B", "C")
    page.mouse.drag(middle(page, card(1, ".pin-grip")), middle(page, card(3, ".pin-grip")))
    seen = [["A", "B", "C"], headings(page.rest())]
    page.find(card(3, ".up")).send_keys(Keys.ENTER)
    seen += [headings(page.rest()), headings(page.press(Keys.ENTER).press(Keys.ENTER))]
    seen += [headings(page.click(card(2, "[data-action=duplicate-pin]")))]
    seen += [headings(page.click(card(1, "[data-action=remove-pin]")))]
    assert list(map("".join, seen)) == ["ABC", "BCA", "BAC", "ABC", "ABBC", "BBC"]
    assert page.find("#undo").get_attribute("title").startswith("Undo removing pin 1")
    assert [headings(page.press("z", Keys.CONTROL)) for _ in seen[1:]] == seen[-2::-1]
    assert headings(page.click("#undo")) == ["A", "B", ""]
    assert headings(page.click("#redo").click("#redo")) == headings(reload(page)) == list("BCA")


def test_a_question_is_formatted_and_its_markup_stays_text(page):
    words = "**Why** <img src=x onerror=alert(1)>?"
    pinned(page.visit(), "A").type(card(1, "textarea"), words).click("#sheet-state")
    assert page.text(card(1, ".question-text strong")) == "Why"
    assert page.text(card(1, ".question-text")) == words.replace("*", "")
    paste = "arguments[0].focus(); document.execCommand('insertText', false, 'x'.repeat(5000))"
    page.driver.execute_script(paste, page.find(card(1, "textarea")))
    assert "at most 5,000 characters" in page.text("[role=alert]")
    assert value(page, card(1, "textarea")) == value(reload(page), card(1, "textarea")) == words


def test_a_new_worksheet_leaves_the_last_in_the_menu_with_its_file(page, tmp_path):
    slope = page.visit().upload(marks_file(tmp_path)).stat("slope")
    pinned(page, "Marks").type("#sheet-title", "Week 1").click("#worksheets").click("#new-worksheet")
    assert page.find("#sheet-empty").is_displayed()
    assert page.axe_findings() == []
    page.visit("/?data=penguins").click("#save").click("#earlier-work .close")
    reload(page.go("/worksheet")).click("#worksheets").click("#other-worksheets .close")
    page.click(".notice .link").click("#worksheets").click("#new-worksheet")
    assert reload(page).click("#worksheets").text("#other-worksheets").startswith("Week 1")
    assert page.click("#other-worksheets .menu-item").click(card(1, ".pin-picture")).stat("slope") == slope


def test_fifty_pins_are_listed_at_once_and_drawn_as_they_come_into_sight(page, tmp_path):
    open_fifty(page.visit("/worksheet"), tmp_path)
    assert len(headings(page)) == 50
    page.until(lambda: page.text(card(3, ".pin-caption")))
    assert page.text(card(50, ".pin-caption")) == ""
    before = len(records(page))
    for number in (48, 49, 50):
        page.until(lambda: page.find(card(50, ".pin-picture")).location_once_scrolled_into_view)
        page.until(lambda: page.text(card(50, ".pin-caption")))
        page.click(card(number, ".pin-picture")).go("/worksheet")
    assert len(records(page)) <= before + 1


def test_the_header_has_room_for_its_links_its_tools_and_the_note_of_edits(page, tmp_path):
    open_fifty(page.visit("/worksheet"), tmp_path).go("/").press("o")
    for width in (1366, 1260, 1024):
        set_viewport(page.driver, width, 768)
        pages, note, tools = page.rest().driver.execute_script(BOXES, ["#pages", "#edited", ".tools"])
        assert pages["right"] <= note["left"] < note["right"] - 170 < note["right"] <= tools["left"]
        assert page.overflow() == [0, 0]


def test_on_a_phone_the_header_keeps_two_rows_and_a_finger_moves_a_pin(page):
    set_viewport(page.driver, 360, 1100)
    page.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    pinned(page.visit(), "A", "B")
    pin, theme = page.driver.execute_script(BOXES, ["#pin", "#theme"])
    assert (pin["top"], page.overflow()[0]) == (theme["top"], 0)
    page.driver.execute_script("scrollTo(0, 0)")
    start, end = middle(page, card(2, ".pin-grip")), middle(page, card(1, ".pin-grip"))
    Pointer(page.driver, "touch").drag(start, end)
    assert headings(page.rest()) == ["B", "A"]


def test_at_double_zoom_a_pin_and_a_matrix_each_fit_the_screen(page):
    set_viewport(page.driver, 683, 384, scale=2)
    assert pinned(page.visit(), "A").find(card(1)).size["height"] < 384
    assert page.go("/matrix").find("#matrix").size["height"] < 384
