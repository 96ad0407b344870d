"""The autosave: reloads, tabs, earlier work, and storage that fails."""

import json

import pytest

from regression_explorer.hosting.launch import launch_on
from tests.browser.keeping import (
    before_each_load,
    marks_file,
    new_tab,
    records,
    reload,
    storage,
    stored_files,
    to_tab,
)

EARLIER = "#earlier-work .menu-item"


@pytest.fixture
def marks(tmp_path):
    return marks_file(tmp_path)


def test_a_reload_keeps_the_file_the_last_edit_and_one_record(page, marks):
    assert not page.visit().find("#undo").is_enabled()
    assert records(page) == {}
    edited = page.upload(marks).click("#outlier-toggle").stat("slope")
    assert reload(page).stat("slope") == edited
    page.driver.execute_script(
        "document.querySelector('#reset').click(); setTimeout(() => location.reload()); window.old = true"
    )
    page.until(lambda: not page.driver.execute_script("return window.old"))
    assert page.rest().stat("n") == 6
    assert len(records(page)) == 1


def test_data_in_the_address_opens_once_as_an_undo_step(page):
    edited = page.visit().click("#outlier-toggle").stat("slope")
    assert page.visit("/?data=florida-2000").stat("n") == 67
    assert page.driver.current_url == page.url + "/"
    assert page.click(".notice .link").stat("slope") == edited
    page.click("#redo").click("#outlier-toggle")
    assert reload(page).stat("n") == 68


def test_tabs_keep_their_own_work_and_a_new_one_opens_on_the_latest(page):
    first = page.visit("/?data=florida-2000").driver.current_window_handle
    second = new_tab(page)
    assert page.stat("n") == 67
    to_tab(page, first).click("#outlier-toggle")
    assert reload(to_tab(page, second)).stat("n") == 67
    page.choose("[data-action=open-data]", "Blank canvas")
    assert reload(to_tab(page, first)).stat("n") == 68
    page.click("#leave-out-flagged")
    latest = page.stat("slope")
    page.driver.close()
    assert reload(to_tab(page, second)).stat("n") == 0
    new_tab(page)
    assert page.stat("slope") == latest


def test_a_duplicated_tab_goes_its_own_way(page):
    edited = page.visit().click("#outlier-toggle").stat("slope")
    first = reload(page).driver.current_window_handle
    # A tab opened by script gets a copy of sessionStorage, as a duplicate does.
    page.driver.execute_script("open(location.href)")
    [second] = set(page.driver.window_handles) - {first}
    assert to_tab(page, second).rest().stat("slope") == edited
    assert reload(page.click("#reset")).stat("n") == 50
    assert reload(to_tab(page, first)).stat("slope") == edited


def test_replaced_work_can_be_reopened_and_removing_it_drops_its_file(page, marks):
    edited = page.visit().upload(marks).click("#outlier-toggle").stat("slope")
    assert "Undo brings it back" in page.upload(marks).text(".notice")
    page.choose("[data-action=open-data]", "Blank canvas")
    reload(page).click("#save")
    assert [entry.text.count("1 edit") for entry in page.find_all(EARLIER)] == [0, 1]
    page.find_all(EARLIER)[1].click()
    assert page.rest().stat("slope") == edited
    page.click("#undo").click("#save")
    assert (len(page.find_all(EARLIER)), stored_files(page)) == (1, 1)
    page.click("#earlier-work .close")
    assert (page.find_all(EARLIER), stored_files(page)) == ([], 0)


def test_the_oldest_edited_work_goes_only_with_a_chance_to_save_it(page):
    reload(page.visit().click("#outlier-toggle"))
    [(key, text)] = records(page).items()
    copies = {}
    for number in range(100):
        header = json.loads(text) | {"saved": number + 1}
        header["pair"]["outlier"]["y"] = number + 0.123
        copies[f"{key}-{number}"] = json.dumps(header)
    page.driver.execute_script("Object.assign(localStorage, arguments[0])", copies)
    page.choose("[data-action=open-data]", "Blank canvas")
    page.until(lambda: "Save it to a file" in page.text(".notices"))
    page.until(lambda: set(copies) - set(records(page)) == {f"{key}-0"})


def test_a_launched_file_opens_once_and_keeps_its_edits_at_the_next_launch(serve, marks):
    page = serve(launch_on(marks)).visit()
    edited = page.click("#outlier-toggle").stat("slope")
    launch_again = f"localStorage.removeItem('{storage(page)}launched')"
    page.driver.execute_script(launch_again)
    assert reload(page).stat("slope") == edited
    assert reload(page.choose("[data-action=open-data]", "Blank canvas")).stat("n") == 0
    page.driver.execute_script(launch_again)
    assert reload(page).stat("n") == 6
    assert page.click("#undo").stat("n") == 0


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text.replace('"version":2', '"version":3'), "newer"),
        (lambda text: text[:-40], "damaged"),
    ],
    ids=["newer", "damaged"],
)
def test_an_autosave_that_is_refused_is_named_and_left_as_it_is(page, marks, spoil, words):
    reload(page.visit().upload(marks).click("#outlier-toggle"))
    [(key, text)] = records(page).items()
    page.leave().driver.execute_script("localStorage.setItem(...arguments)", key, spoil(text))
    assert words in page.visit().text("[role=alert]")
    assert page.stat("n") == 50
    assert reload(page.click("#outlier-toggle")).stat("n") == 51
    assert (records(page)[key], stored_files(page)) == (spoil(text), 1)
    assert len(page.click("#save").find_all(EARLIER)) == 1


def test_forgetting_clears_every_tab_and_nothing_comes_back(page, marks):
    first = page.visit().upload(marks).click("#outlier-toggle").driver.current_window_handle
    second = new_tab(page)
    page.click("#save").click("#forget").find("#forget-confirm").click()
    said = "return document.querySelector('.notices')?.textContent ?? ''"
    for tab in (second, first):
        to_tab(page, tab).until(lambda: "are gone" in page.driver.execute_script(said))
        assert page.rest().stat("n") == 50
        assert not page.find("#undo").is_enabled()
    assert (records(reload(page)), stored_files(page)) == ({}, 0)
    assert reload(page.click("#outlier-toggle")).stat("n") == 51


def test_full_storage_is_reported_and_saving_resumes_when_there_is_room(page):
    page.visit().driver.execute_script("""
        for (let size = 2 ** 22; size >= 1; size /= 2) {
          try { localStorage.setItem("filler" + size, "x".repeat(size)) } catch {}
        }""")
    assert page.click("#outlier-toggle").stat("n") == 51
    assert "storage is full" in page.text("[role=alert]")
    page.driver.execute_script("localStorage.clear()")
    assert "Kept in this browser" in page.click("#save").text("#autosave-state")
    assert reload(page).stat("n") == 51


def test_blocked_storage_is_reported_and_the_app_works(page, marks):
    before_each_load(
        page,
        """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
          Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }});
        }""",
    )
    assert "storage is blocked" in page.visit().text("[role=alert]")
    assert page.upload(marks).click("#outlier-toggle").stat("n") == 7
    assert "storage is blocked" in page.click("#save").text("#autosave-state")
