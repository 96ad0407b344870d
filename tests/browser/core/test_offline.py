"""A server that goes away, and comes back having forgotten everything."""

import numpy as np
import pytest

from tests.browser.keeping import downloaded, marks_file, reload
from tests.browser.page import Page
from tests.browser.running import Server
from tests.saved.make_samples import MARKS

pytestmark = pytest.mark.server("It stops the server.")

ASK_TOGETHER = """
({ ask }) => Promise.all([1, 2, 3, 4].map(async () => (await ask("frame/explore")).stats.n[0]))
"""


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture
def page(driver, server, tmp_path):
    return Page(driver, server.url).visit().upload(marks_file(tmp_path))


def uploads(server):
    return sum(body.endswith(MARKS.encode()) for body in server.bodies)


def test_edits_made_while_the_server_is_down_are_kept_and_caught_up(page, server, downloads):
    server.stop()
    page.mouse.click(*page.at(3, 75))
    assert "not answering" in page.text("[role=alert]")
    assert page.find(".stale [data-stat=n]").get_attribute("data-value") == "6"
    page.find("#save").click()
    page.find("#save-work").click()
    assert b'"row":7' in downloaded(page, downloads).read_bytes()

    server.start()
    page.until(lambda: page.stat("n") == 7)
    assert not page.rest().find_all(".stale, [role=alert]")
    expected = np.polyfit([1, 2, 4, 5, 7, 8, 3], [52.5, 55, 64, 61, 78, 80, 75], 1)[0]
    assert page.stat("slope") == pytest.approx(expected, rel=0.02)
    assert uploads(server) == 1


def test_a_reload_after_a_restart_sends_the_stored_file_once(page, server):
    edited = page.click("#outlier-toggle").stat("slope")
    server.stop()
    server.start()
    assert reload(page).stat("slope") == edited
    assert uploads(server) == 1


def test_requests_that_miss_the_cache_together_share_one_upload(page, server):
    server.stop()
    server.start()
    assert page.with_module("core/engine.js", ASK_TOGETHER) == [6, 6, 6, 6]
    assert uploads(server) == 1


def test_a_page_that_loads_while_the_server_refuses_waits_for_it(page, server):
    edited = page.click("#outlier-toggle").stat("slope")
    server.refusing = True
    page.driver.refresh()
    assert "not answering" in page.text("[role=alert]")
    page.driver.refresh()
    server.refusing = False
    assert page.rest().stat("slope") == edited
    assert not page.find_all("[role=alert]")
