"""A worksheet's limits on size, met in a file that is opened and in a change on the page."""

import csv
import io
import json

from selenium.webdriver import Keys

from regression_explorer.cli import main
from regression_explorer.datasets.limits import MEGABYTE
from regression_explorer.model.worksheet import LONGEST_ANSWER, LONGEST_QUESTION, MOST_ASKED_BYTES, MOST_PINS
from tests.app.worksheets import packed_worksheet, pin
from tests.browser.worksheets import card, headings, on_cars, pinned

# Four bytes to a character, so that few pins reach the limit.
WORDS = {"question": "📈" * LONGEST_QUESTION, "answer": "📉" * LONGEST_ANSWER}


def wordy(path, count):
    packed = packed_worksheet([pin(number, on_cars(), **WORDS) for number in range(count)])
    path.write_text(json.dumps(json.loads(packed), ensure_ascii=False) + "\n", "utf-8")
    return path


def test_text_past_the_limit_is_refused_and_nothing_is_lost(page, tmp_path):
    pinned(page.visit(), "Mine").upload(wordy(tmp_path / "over.regression", 106))
    assert "more than the limit of 6 MB" in page.text("[role=alert]")
    assert headings(page) == ["Mine"]

    page.upload(wordy(tmp_path / "under.regression", 65))
    assert (count := len(headings(page.click(card(1, "[data-action=duplicate-pin]"))))) == 66
    while not page.press(Keys.ENTER).find_all("[role=alert]"):
        assert (count := count + 1) < 80
    assert "hold at most 4 MB" in page.text("[role=alert]")
    assert len(headings(page)) == count


def test_one_that_defaults_take_past_4_mb_is_opened_answered_handed_in_and_marked(
    page, tmp_path, saved, capsys
):
    pins = [pin(number, on_cars(), question=WORDS["question"]) for number in range(MOST_PINS)]
    stored = json.dumps(json.loads(packed_worksheet(pins)), ensure_ascii=False).encode()
    assert len(stored) < MOST_ASKED_BYTES
    (tmp_path / "full.regression").write_bytes(stored)
    page.visit().upload(tmp_path / "full.regression")
    page.until(lambda: page.find("#answer-panel").is_displayed())
    page.rest().type("#answer-text", "Yes")
    page.with_module("core/actions.js", "({ act }) => act('hand-in')")
    page.rest().type("#student-name", "S").click("#hand-in-file")
    (tmp_path / "class").mkdir()
    (handed := tmp_path / "class" / "s.regression").write_bytes(saved("week-3-s.regression"))
    assert handed.stat().st_size > MOST_ASKED_BYTES
    assert page.click("[data-action=close-hand-in]").upload(handed).find_all("[role=alert]") == []
    main(["collect", str(handed.parent)])
    first, *others = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert (first["name"], first["answer"], len(others)) == ("S", "Yes", MOST_PINS - 1)


def test_data_past_50_mb_is_refused_and_nothing_is_lost(page, tmp_path):
    page.visit()
    for name in "ab":
        rows = (f"{row},{row % 7},{name * 2**10}\n" for row in range(26 * MEGABYTE // 2**10))
        (tmp_path / f"{name}.csv").write_text("".join(["x,y,note\n", *rows]))
        page.upload(tmp_path / f"{name}.csv").press("k")
    assert "a worksheet holds at most 50 MB" in page.text("[role=alert]")
    assert headings(page.go("/worksheet")) == [""]
