"""The line beside a fit that shows the reader's guesses."""

import numpy as np
import pytest
from selenium.webdriver import Keys

from tests.browser.pages.data.files import written

X, Y = [1, 2, 4, 5, 12], [2, 5, 6, 9, 22]
TOTAL = "shop,x,y\na,1,2\nb,2,5\nc,4,6\nd,5,9\nTotal,12,22\n"
DATES = "day,y\n01/02/2024,2\n03/04/2024,5\n07/05/2024,6\n02/09/2024,9\n"
NOTE_QUESTIONS = """
const post = Worker.prototype.postMessage;
window.asked = new Set();
Worker.prototype.postMessage = function (message) {
  asked.add((message.url ?? message.name).match(/[a-z]+\\/[a-z-]+$/)[0]);
  post.apply(this, arguments);
};
"""


def test_a_guess_is_seen_reversed_and_taken_back_and_nothing_moves(page, tmp_path):
    page.visit()
    assert not page.find("#guesses").is_displayed()
    page.upload(written(tmp_path, "shops.csv", TOTAL))
    assert page.text("#guesses") == "1 row left out as a total"
    place = page.find("#scatter").rect
    page.driver.execute_script(NOTE_QUESTIONS)
    page.mouse.drag(page.at(2, 5), page.at(2, 7))
    assert (page.rest().driver.execute_script("return [...asked]"), page.stat("n")) == (["frame/explore"], 4)

    page.click("#guesses")
    assert page.axe_findings() == []
    page.click("#guesses-list button")
    assert page.text("#guesses").lower() == "totals kept, as you chose"
    assert page.stat("slope") == pytest.approx(np.polyfit(X, [2, 7, *Y[2:]], 1)[0], abs=0.01)
    assert page.press(Keys.ENTER).press(Keys.TAB).press(Keys.ENTER).stat("n") == 4
    assert (page.find("#scatter").rect, page.overflow()) == (place, [0, 0])

    assert page.go("/matrix").text("#guesses") == "1 row left out as a total"
    assert not page.go("/lessons/sampling").find("#guesses").is_displayed()
    assert page.click(".lesson-step:nth-child(2)").text("#guesses") == "1 row left out as a total"


def test_a_question_is_answered_in_one_click_and_stays_answered(page, tmp_path):
    page.visit().upload(written(tmp_path, "days.csv", DATES))
    place, slope = page.find("#scatter").rect, page.stat("slope")
    assert page.text("#guesses").endswith("read month first: is that right?")
    assert page.click("#guesses-question [data-action=reread]").stat("slope") != slope
    page.click("#undo").click("#guesses-question [data-action=agree]")
    assert (page.stat("slope"), page.find("#scatter").rect) == (slope, place)
    assert page.visit().text("#guesses").endswith("read month first")
