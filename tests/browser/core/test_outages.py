"""A server that is down or hung: what is out of date looks it, and each action is done later or refused."""

import numpy as np
import psutil
import pytest
from selenium.webdriver import Keys

from tests.app.servers import PROGRAM, started
from tests.browser.menus import only
from tests.browser.page import Page
from tests.browser.running import Server

pytestmark = pytest.mark.server("It stops the server, or makes it hang.")

HOURS, SLEEP, SCORE = [1, 2, 4, 5, 7, 8], [900, 650, 800, 500, 700, 550], [52, 55, 64, 61, 78, 80]
STRUCK = """
return [...document.querySelectorAll(arguments[0])].filter((element) => element.offsetParent)
  .map((element) => getComputedStyle(element).textDecorationLine === "line-through");
"""
REFUSAL = "was not done"


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture
def marks(tmp_path):
    rows = zip(HOURS, SLEEP, SCORE, "aabbab", strict=True)
    path = tmp_path / "marks.csv"
    path.write_text("hours,sleep,score,class\n" + "".join("{},{},{},{}\n".format(*row) for row in rows))
    return path


@pytest.fixture
def page(driver, server, marks):
    return Page(driver, server.url).visit().upload(marks).choose("#y-column", "score")


def alerts(page):
    return page.driver.execute_script(
        "return [...document.querySelectorAll('[role=alert]')].map((alert) => alert.textContent).join(' ')"
    )


def struck(page, selector):
    return set(page.driver.execute_script(STRUCK, selector))


def recovered(page):
    page.until(lambda: not page.find_all(".stale, [role=alert]"), "the notice stayed")
    return page.rest()


def test_a_stopped_process_is_noticed_and_what_it_held_is_done_when_it_resumes(driver, marks):
    with started(PROGRAM, marks, "--x=hours", "--y=score", "--port=0", "--no-browser") as process:
        page = Page(driver, process.url).visit()
        psutil.Process(process.pid).suspend()
        page.mouse.click(*page.at(3, 75))
        page.find("#outlier-toggle").click()
        page.until(lambda: "not answering" in alerts(page))
        assert struck(page, "[data-stat]") == {True}
        psutil.Process(process.pid).resume()
        assert recovered(page).stat("n") == 8


def test_what_a_hung_server_holds_is_refused_once_the_user_moves_on(page, server):
    page.mouse.click(*page.at(3, 75))
    page.rest()
    server.answering.clear()
    page.find("#outlier-toggle").click()
    page.until(lambda: "not answering" in alerts(page))
    assert REFUSAL in alerts(page.click("#undo"))
    server.answering.set()
    assert recovered(page).stat("n") == 6


def test_actions_that_need_the_server_are_refused_in_words(page, server):
    server.stop()
    assert REFUSAL in alerts(page.click("#outlier-toggle"))
    # Nothing has changed, so nothing is out of date.
    assert struck(page, "[data-stat]") == {False}

    page.press("t")
    assert REFUSAL not in alerts(page)
    page.mouse.drag(page.at(3, 50), page.at(6, 70), steps=2, shift=True)
    assert REFUSAL in alerts(page.rest())
    assert REFUSAL in alerts(page.press("t").click("#export").click("#export-report"))

    # Neither this page nor its script has been asked for yet.
    page.click("nav a[href='/lessons']").click("a[href='/lessons/influence']")
    assert page.text("h1") == "Influence"
    assert REFUSAL in alerts(page.click("#lesson-next"))
    server.start()
    first = recovered(page).text("#lesson-next")
    assert page.click("#lesson-next").text("#lesson-next") != first
    assert page.go("/").stat("n") == 6


def test_a_plot_of_other_columns_takes_no_edits(page, server):
    fresh = page.choose("#x-column", "sleep").choose("#x-column", "hours").picture("#influence")
    server.stop()
    assert REFUSAL in alerts(page.choose("#x-column", "sleep"))
    page.click("#undo")
    assert struck(page, "[data-stat]") == {True}
    assert page.picture("#influence") != fresh
    page.mouse.drag(page.at(4, 64), page.at(3, 75), steps=2)
    assert "out of date" in page.text("[role=alert]:last-of-type")
    page.mouse.click(*page.at(6, 55))
    page.press("a")
    server.start()
    assert recovered(page).stat("n") == 6
    assert page.stat("slope") == pytest.approx(np.polyfit(SLEEP, SCORE, 1)[0])


def test_a_point_that_was_undone_can_no_longer_be_left_out(page, server):
    page.choose("#x-column", "sleep").mouse.click(*page.at(600, 75))
    page.rest().press("a")
    server.stop()
    page.click("#undo").press("l").click("#undo")
    page.mouse.click(*page.at(600, 75), shift=True)
    server.start()
    assert recovered(page).text("#edited") == ""
    assert page.press("a").press("a").stat("n") == 8


def test_a_prediction_typed_meanwhile_is_answered_on_recovery(page, server):
    page.click("#tab-predict").type("#predict-at", "600" + Keys.ENTER)
    server.stop()
    page.type("#predict-at", "750" + Keys.ENTER).press(Keys.ESCAPE)
    server.start()
    assert "= 750," in recovered(page).text(".prediction-sentence")


def test_the_matrix_strikes_through_the_figures_of_other_rows(page, server):
    figures = "#matrix .caption, #ranking .figures"
    assert struck(page.go("/matrix"), figures) == {False}
    only(page, "class", "a").click("#undo")
    server.stop()
    assert struck(page.click("#redo"), figures) == {True}
    server.start()
    assert struck(recovered(page), figures) == {False}
    r = float(page.find("[data-predictor=hours]").get_attribute("data-value"))
    assert r == pytest.approx(np.corrcoef([1, 2, 7], [52, 55, 78])[0, 1])


def test_a_server_that_stops_before_the_couriers_script_has_come_is_found_again(driver, server):
    server.withheld = "/js/core/courier-worker.js"
    driver.execute_cdp_cmd("Network.clearBrowserCache", {})
    page = Page(driver, server.url)
    driver.get(f"{server.url}/?data=stopping-distance")
    page.until(lambda: "not answering" in alerts(page))
    server.withheld = None
    page.until(lambda: page.stat("n") == 50)
