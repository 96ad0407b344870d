"""Setting a worksheet, and keeping its answers whatever happens."""

import csv
import io
import json
import random

import pytest
from scipy.stats import linregress
from selenium.webdriver import Keys

from regression_explorer.cli import main
from regression_explorer.hosting.launch import launch_on
from regression_explorer.model.saved import read_work
from tests.app.worksheets import packed_worksheet, pin
from tests.browser.keeping import marks_file, new_tab, reload, to_tab
from tests.browser.running import Server
from tests.browser.worksheets import card, headings, on_cars, pinned, value
from tests.saved.make_samples import FOLDER, MARKS

FILL_STORAGE = """
for (let size = 2 ** 22, count = 0; size; ) {
  try { localStorage.setItem(`filler-${count++}`, "x".repeat(size)); } catch { size >>= 1; }
}
"""
EMPTY_STORAGE = """
const done = arguments[0];
Object.assign(Storage.prototype, { setItem() {} });
for (const storage of [localStorage, sessionStorage]) storage.clear();
indexedDB.databases().then(([{ name }]) => (indexedDB.deleteDatabase(name).onsuccess = () => done()));
"""


def link_to_set(page):
    return value(page.click("#set-worksheet"), "#share-link")


def follow(page, link):
    """As from a mail, and so to a question."""
    page.driver.get("about:blank")
    page.driver.get(link)
    return asking(page)


def asking(page):
    page.until(lambda: page.find("#answer-panel").is_displayed())
    return page.rest()


def answers(page):
    return [one.text for one in page.go("/worksheet").find_all(".pin-answer h3 + p")]


def week_3(path, *numbers, answer="", **fields):
    pins = [pin(number, on_cars(), heading=f"Q{number}", answer=answer) for number in numbers]
    path.write_bytes(packed_worksheet(pins, **fields))
    return path


def test_a_worksheet_is_made_set_answered_handed_in_and_collected(page, tmp_path, saved, capsys):
    page.visit().press("k").upload(marks_file(tmp_path)).press("k").go("/worksheet")
    page.type("#sheet-title", "Week 3").type(card(2, "textarea"), "Leave out the *first* row.")
    asking(page.click("#answer-worksheet")).type("#answer-text", "The lecturer's secret").go("/worksheet")
    link = link_to_set(page)
    assert "marks.csv" in page.text("#set-files")
    page.click("#save-set")
    as_set = saved("week-3.regression")
    assert b"secret" not in as_set
    assert as_set.count(MARKS.encode()) == 1

    page.driver.execute_async_script(EMPTY_STORAGE)
    assert value(follow(page, link), "#answer-text") == ""
    page.type("#answer-text", "It rises").click("#answer-next").type("#answer-text", "=It falls")
    asking(reload(page)).find("#scatter").send_keys("n")
    page.rest().press("l").click("#answer-keep").click("#answer-next")
    assert page.text("#hand-in-state") == "Every question has an answer."
    assert page.axe_findings(within="#handing-in") == []
    page.type("#student-name", "Student 7").click("#hand-in-file")
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "7.regression").write_bytes(saved("week-3-student-7.regression"))
    assert "week-3-student-7.regression in your downloads" in page.text("#hand-in-saved")
    assert "week-3-student-7.html" in page.click("#hand-in-report").text("#hand-in-saved")
    report = saved("week-3-student-7.html").decode()
    for words in "Student 7", "Leave out the <em>first</em> row.", "=It falls", "1 row left out", "<svg":
        assert words in report

    main(["collect", str(tmp_path / "class")])
    first, second = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert (first["name"], first["answer"], first["n"]) == ("Student 7", "It rises", "50")
    assert (second["answer"], second["n"]) == ("'=It falls", "5")
    assert (first["edits"], second["edits"]) == ("", "1 row left out: 1")
    expected = linregress([2, 4, 5, 7, 8], [55, 64, 61, 78, 80])
    figures = [float(second[name]) for name in ("slope", "slope_se", "r2")]
    assert figures == pytest.approx([expected.slope, expected.stderr, expected.rvalue**2])


def test_a_courses_worksheet_has_a_short_address_and_a_correction_keeps_the_answers(serve, tmp_path):
    (tmp_path / "course").mkdir()
    week_3(tmp_path / "course" / "week-3.regression", 1, 2)
    page = serve(launch_on(tmp_path / "course"))
    short = f"{page.url}/worksheet?open=week-3"
    slope = page.visit().press("o").stat("slope")
    follow(page, short).type("#answer-text", "One").click("#answer-next").type("#answer-text", "Two")
    assert answers(follow(page, short)) == ["One", "Two"]
    assert link_to_set(page) == short
    assert page.press(Keys.ESCAPE).go("/").stat("slope") == slope

    asking(page.upload(week_3(tmp_path / "mended.regression", 3, 2)))
    assert "your answers are kept" in page.text(".notices")
    assert (answers(page), headings(page)) == (["", "Two", "One"], ["Q3", "Q2", "Q1"])
    assert "no longer set" in page.text(card(3, ".pin-answer h3"))
    assert value(asking(page.click(card(2, "[data-action=answer-worksheet]"))), "#answer-text") == "Two"
    assert "#work=" in link_to_set(page.go("/worksheet"))
    assert "no worksheet named" in page.visit("/worksheet?open=week-9").text("[role=alert]")


def test_the_course_gives_out_a_lecturers_own_file_just_as_set_would(serve, tmp_path, saved):
    (tmp_path / "course").mkdir()
    own = tmp_path / "course" / "week-3.regression"
    own.write_bytes((FOLDER / "version-2-worksheet.regression").read_bytes())
    launch = launch_on(own.parent)
    page = serve(launch).visit().upload(own)
    assert any(answers(page))
    assert link_to_set(page) == (short := f"{page.url}/worksheet?open=week-3")
    page.click("#save-set")
    (by_set, data), (by_course, same_data) = map(read_work, [saved("*.regression"), launch.files[0].read()])
    assert (by_course.worksheet, same_data) == (by_set.worksheet, data)
    page.driver.execute_async_script(EMPTY_STORAGE)
    assert not any(answers(follow(page, short)))


def test_a_bundled_worksheet_has_a_short_address(page):
    short = f"{page.url}/worksheet?open=twelve-exercises"
    assert link_to_set(follow(page, short).go("/worksheet")) == short


def test_the_command_opens_a_worksheet_once(serve, tmp_path):
    page = serve(launch_on(week_3(tmp_path / "week-3.regression", 1)))
    asking(page.visit()).type("#answer-text", "One").click("#answer-close")
    assert (answers(reload(page)), page.go("/").stat("n")) == (["One"], 50)


def test_hand_ins_are_read_one_at_a_time_and_leave_ones_own_answers_alone(page, tmp_path):
    as_set = week_3(tmp_path / "set.regression", 1)
    asking(page.visit().upload(as_set)).type("#answer-text", "Mine")
    for name in "AB":
        page.upload(week_3(tmp_path / f"{name}.regression", 1, answer=f"By {name}", student=name))
        assert (page.text(".pin-answer h3 + p"), page.text("#sheet-state")[0]) == (f"By {name}", name)
    assert value(asking(page.upload(as_set)), "#answer-text") == "Mine"


def test_a_worksheet_too_large_for_a_link_goes_as_a_file_without_data_that_it_does_not_show(
    page, tmp_path, saved
):
    draw = random.Random(1).random
    (tmp_path / "long.csv").write_text("x,y\n" + "".join(f"{draw()},{draw()}\n" for _ in range(2000)))
    page.visit().upload(marks_file(tmp_path)).go("/lessons/sampling").press("k").go("/")
    page.upload(tmp_path / "long.csv").press("k").press("o").press("k").go("/worksheet")
    assert link_to_set(page) == ""
    assert "too large for a link" in page.text("#share-too-long")
    page.click("#save-set")
    assert saved("worksheet.regression").partition(b"\n")[2] == (tmp_path / "long.csv").read_bytes()


def test_two_tabs_write_one_worksheet_until_it_is_forgotten(page):
    first = pinned(page.visit(), "A").driver.current_window_handle
    second = new_tab(page)
    page.press("k").go("/worksheet").type(card(2, ".pin-heading"), "Secret")
    to_tab(page, first).until(lambda: headings(page) == ["A", "Secret"])
    page.click("#save").click("#forget").find("#forget-confirm").click()
    for tab in (first, second):
        to_tab(page, tab).until(
            lambda: "are gone" in page.driver.execute_script("return document.body?.innerText ?? ''")
        )
        assert headings(page.rest()) == []
    assert "Secret" not in page.driver.execute_script("return JSON.stringify([localStorage, sessionStorage])")


def test_a_full_storage_is_said_and_loses_nothing(page, saved):
    pinned(page.visit(), "A").driver.execute_script(FILL_STORAGE)
    page.type(card(1, ".pin-heading"), "A longer heading")
    assert "storage is full" in page.text("#sheet-trouble")
    page.click(".notice.error .link")
    assert json.loads(saved("*.regression"))["worksheet"]["pins"][0]["heading"] == "A longer heading"
    page.driver.execute_script(
        "for (const key in localStorage) /^filler/.test(key) && localStorage.removeItem(key)"
    )
    assert not page.type("#sheet-title", "T").find("#sheet-trouble").is_displayed()
    assert headings(reload(page)) == ["A longer heading"]


@pytest.mark.server("It has the server refuse every question.")
def test_with_the_server_down_views_are_pinned_written_on_and_saved_but_not_set(page, saved):
    with Server() as server:
        page.url = server.url
        page.visit()
        server.refusing = True
        pinned(page, "A").type(card(1, "textarea"), "**Why?**").click("#save").click("#save-work")
        assert json.loads(saved("*.regression"))["worksheet"]["pins"][0]["question"] == "**Why?**"
        assert link_to_set(page) == ""
        assert "That was not done, as the server is not answering" in page.text(".notices")
        assert "That was not done" in page.click("#save-set").text(".notices")
        server.refusing = False
        page.until(lambda: page.text(card(1, ".pin-caption")))
        assert page.text(card(1, ".question-text strong")) == "Why?"
