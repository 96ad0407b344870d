"""A worksheet's limits on size, met in a file that is opened and in a change on the page."""

import json

from selenium.webdriver import Keys

from regression_explorer.datasets.limits import MEGABYTE
from regression_explorer.model.worksheet import LONGEST_ANSWER, LONGEST_QUESTION
from tests.app.worksheets import packed_worksheet, pin
from tests.browser.worksheets import card, headings, on_cars, pinned

# Four bytes to a character, so that few pins reach the limit.
WORDS = {"question": "📈" * LONGEST_QUESTION, "answer": "📉" * LONGEST_ANSWER}


def wordy(path, count):
    packed = packed_worksheet([pin(number, on_cars(), **WORDS) for number in range(count)])
    path.write_text(json.dumps(json.loads(packed), ensure_ascii=False) + "\n", "utf-8")
    return path


def test_text_past_4_mb_is_refused_and_nothing_is_lost(page, tmp_path):
    pinned(page.visit(), "Mine").upload(wordy(tmp_path / "over.regression", 70))
    assert "more than the limit of 4 MB" in page.text("[role=alert]")
    assert headings(page) == ["Mine"]

    page.upload(wordy(tmp_path / "under.regression", 65))
    assert (count := len(headings(page.click(card(1, "[data-action=duplicate-pin]"))))) == 66
    while not page.press(Keys.ENTER).find_all("[role=alert]"):
        assert (count := count + 1) < 80
    assert "hold at most 4 MB" in page.text("[role=alert]")
    assert len(headings(page)) == count


def test_data_past_50_mb_is_refused_and_nothing_is_lost(page, tmp_path):
    page.visit()
    for name in "ab":
        rows = (f"{row},{row % 7},{name * 2**10}\n" for row in range(26 * MEGABYTE // 2**10))
        (tmp_path / f"{name}.csv").write_text("".join(["x,y,note\n", *rows]))
        page.upload(tmp_path / f"{name}.csv").press("k")
    assert "a worksheet holds at most 50 MB" in page.text("[role=alert]")
    assert headings(page.go("/worksheet")) == [""]
