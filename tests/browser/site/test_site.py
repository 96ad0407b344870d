"""What only the static site does. The other browser tests run on it too, by --site."""

import gzip
import os
import shutil
import struct
from pathlib import Path

import numpy as np
import pandas as pd
import pyreadstat
import pytest
from selenium.webdriver import Keys

from regression_explorer.hosting.launch import launch_on
from tests.browser.keeping import SAMPLE_SLOPE, before_each_load, reload
from tests.browser.main_job import do_the_main_job
from tests.browser.page import Page
from tests.browser.site.host import SUB_PATH, wait_until_cached
from tests.datasets.helpers import ods
from tests.saved.make_samples import FOLDER

pytestmark = pytest.mark.site

SAMPLES = Path(__file__).parents[2] / "datasets"
GROWTH = pd.DataFrame(
    {"trade": [1, 2, 3, 5, 8, 9], "growth": [2.5, 3, 7, 6, 12, 11], "oil": [0, 1, 1, 0, 0, 1]}
)
SLOPE = pytest.approx(np.polyfit(GROWTH.trade, GROWTH.growth, 1)[0])

PASTE = """
const clipboardData = new DataTransfer();
clipboardData.setData("text/plain", arguments[0]);
document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
"""
SLOPE_SHOWN = "return Number(document.querySelector('[data-stat=slope]')?.dataset.value ?? 0)"
VERSIONS_KEPT = "return caches.keys().then((names) => names.filter((name) => name.includes('-site ')).length)"
MINUTES_FLY = "const wait = setTimeout; window.setTimeout = (task, ms) => wait(task, ms > 120_000 ? 200 : ms)"


@pytest.fixture
def site(driver, serve, static_host):
    """Gives a Page, with the host still there. `serve` checks the browser's log."""

    def start(launch=None):
        static_host.publish(launch)
        return Page(driver, static_host.url)

    return start


@pytest.fixture
def course(tmp_path):
    (tmp_path / "course").mkdir()
    GROWTH.to_stata(
        tmp_path / "course/Growth.dta", write_index=False, value_labels={"oil": {0: "no", 1: "yes"}}
    )
    return tmp_path / "course"


def test_the_main_job(page, tmp_path):
    do_the_main_job(page.visit(), tmp_path)


def test_the_picture_comes_before_python_and_clicks_are_kept(site, static_host):
    page = site()
    static_host.gives_python.clear()
    page.driver.get(page.url + "/")
    page.until(lambda: page.stat("n") == 50 and page.find_all("#scatter canvas"))
    assert "Downloading Python" in page.text(".notice.progress")
    asked = {path.removeprefix(f"/{SUB_PATH}/") or "index.html" for path in static_host.asked}
    files = [static_host.folder / path for path in asked if not path.startswith(("python-", "/"))]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 1.5e6

    page.find("#scatter .js-plotly-plot .xtitle")
    page.mouse.click(*page.at(10, 100))
    page.find("#outlier-toggle").click()
    page.find(".stale [data-stat=slope]")
    static_host.gives_python.set()
    assert page.rest().stat("n") == 52
    assert not page.find_all(".stale, .notice")
    assert all(path.startswith(f"/{SUB_PATH}/") for path in static_host.asked)


def without_python(page, host, path):
    host.gives_python.clear()
    # As on a host that is not https, where no service worker keeps Python.
    before_each_load(page, "delete Navigator.prototype.serviceWorker")
    page.driver.execute_cdp_cmd("Network.clearBrowserCache", {})
    page.driver.get(page.url + path)
    page.until(lambda: "Downloading Python" in page.text(".notices"))


def test_the_opening_file_has_its_picture_and_a_click_strikes_it_through(site, static_host, course):
    page = site(launch_on(course / "Growth.dta", {"x": "trade", "y": "growth"}))
    without_python(page, static_host, "/")
    page.until(lambda: page.stat("slope") == SLOPE and page.find_all("#scatter .xtitle"))
    assert not page.find_all(".stale")
    page.find("#outlier-toggle").click()
    page.find(".stale [data-stat=slope]")
    static_host.gives_python.set()
    assert page.rest().stat("n") == len(GROWTH) + 1
    assert not page.find_all(".stale, .notice")


def test_a_link_and_an_autosave_show_no_other_picture_while_they_wait(site, static_host, course):
    page = site(launch_on(course))
    link = "/?data=Growth&x=trade&y=growth"
    for path, n, tab in [(link, len(GROWTH) + 1, "output"), ("/", len(GROWTH), "rows")]:
        without_python(page, static_host, path)
        page.find("#outlier-toggle").click()
        page.find(f"#tab-{tab}").click()
        assert not page.text("[data-stat=slope]")
        assert "Reading" not in page.text(".notices")
        assert not page.find_all("#scatter .xtitle")
        static_host.gives_python.set()
        assert page.rest().stat("n") == n
        assert "trade" in page.text("#x-column")
        assert page.find_all(f"#tab-{tab}[aria-pressed=true], #tab-{tab}[aria-selected=true]")


def test_a_worksheets_link_does_not_say_how_to_make_one_while_it_waits(site, static_host):
    page = site()
    without_python(page, static_host, "/worksheet?open=twelve-exercises")
    page.until(page.find("#sheet-opening").is_displayed)
    assert not page.find("#sheet-empty").is_displayed()
    static_host.gives_python.set()
    page.until(lambda: page.find("#answer-panel").is_displayed())
    assert page.rest().click("#answer-close").find("#sheet-title").is_displayed()
    assert not page.find("#sheet-opening").is_displayed()


def test_files_of_the_course_and_of_a_student(site, course, tmp_path):
    shutil.copy(SAMPLES / "r/kinds.rds", course)
    page = site(launch_on(course)).visit("/?data=Growth&x=trade&y=growth")
    assert page.stat("slope") == SLOPE
    link = page.click("#share").find("#share-link").get_property("value")
    assert link.startswith(f"{page.url}/?data=Growth")
    page.click("#share-qr").find("#qr-code img")
    page.press(Keys.ESCAPE)

    GROWTH.head(4).to_stata(tmp_path / "own.dta")
    assert "Save the data as CSV" in page.upload(tmp_path / "own.dta").text("[role=alert]")
    assert page.stat("slope") == SLOPE
    GROWTH.head(5).to_excel(tmp_path / "own.xlsx", index=False)
    assert page.upload(tmp_path / "own.xlsx").stat("n") == 5
    (tmp_path / "own.ods").write_bytes(ods([["x", "y"], [1, 2], [2, 3], [3, 5], [4, 4]]))
    assert page.upload(tmp_path / "own.ods").stat("n") == 4
    page.driver.execute_script(PASTE, GROWTH.to_csv(sep="\t", index=False))
    assert page.rest().stat("n") == len(GROWTH)
    (tmp_path / "own.csv").write_bytes("größe;länge\n1,5;2\n2,5;4\n3,5;7\n".encode("cp1252"))
    assert page.upload(tmp_path / "own.csv").stat("n") == 3
    assert "größe" in page.text("#x-column") + page.text("#y-column")
    for file in (SAMPLES / "harvest.xls", course / "kinds.rds", course / "Growth.dta"):
        assert not page.upload(file).find_all("[role=alert]")
        assert file.stem in page.text("#data-picker")


def test_the_courses_sas_and_spss_files_open(site, course):
    writers = {
        "sas7bdat": pyreadstat.write_sas7bdat,
        "xpt": pyreadstat.write_xport,
        "sav": pyreadstat.write_sav,
    }
    for n, (suffix, write) in enumerate(writers.items(), 3):
        write(GROWTH[["trade", "growth"]].head(n), course / f"First{n}.{suffix}")
    page = site(launch_on(course)).visit("/?data=First5")
    for n, suffix in enumerate(writers, 3):
        page.choose("#data-picker", f"First{n}.{suffix}")
        assert page.stat("slope") == pytest.approx(np.polyfit(GROWTH.trade[:n], GROWTH.growth[:n], 1)[0])


def test_a_slow_file_is_cancelled_and_a_huge_one_refused_and_the_work_stays(site, tmp_path):
    GROWTH.to_csv(tmp_path / "own.csv", index=False)
    page = site().visit().upload(tmp_path / "own.csv").click("#outlier-toggle")
    edited = page.stat("slope")
    rows = "".join(f"{n},{n * 7 % 1001}.5,w{n},{n * 3}.25\n" for n in range(900_000))
    (tmp_path / "slow.csv").write_text(f"a,b,c,d\n{rows}")
    page.find("#upload input[type=file]").send_keys(str(tmp_path / "slow.csv"))
    page.find(".notice.progress button").click()
    assert page.rest().stat("slope") == edited

    page.driver.execute_script(MINUTES_FLY)
    assert "seconds. Use a smaller table" in page.upload(tmp_path / "slow.csv").text("[role=alert]")

    # An R vector that unpacks to 2 GB.
    length, part = 2**28 - 2**20, gzip.compress(bytes(2**23))
    start = b"X\n" + struct.pack(">5i", 2, 0x40200, 0x20300, 14, length)
    (tmp_path / "huge.rds").write_bytes(gzip.compress(start) + part * (length // 2**20))
    assert "1,600 MB of memory" in page.upload(tmp_path / "huge.rds").text("[role=alert]")
    # The new worker has never seen the file that is open.
    assert page.click("#undo").stat("n") == len(GROWTH)


def test_it_works_with_no_network_and_a_rebuild_replaces_it(site, static_host, course):
    page = site().visit("/lessons/sampling")
    assert page.driver.current_url == f"{page.url}/lessons/sampling"
    edited = page.go("/").click("#outlier-toggle").stat("slope")
    assert page.find("link[rel=icon]").get_property("href").startswith(f"{page.url}/assets-")
    wait_until_cached(page)
    static_host.is_up = False
    assert page.visit("/matrix").text("#pages [aria-current]") == "Matrix"
    assert page.go("/").stat("slope") == edited

    site(launch_on(course))
    assert reload(page).stat("slope") == edited
    wait_until_cached(page)
    assert not [path for path in static_host.asked if "/python-" in path]
    static_host.is_up = False
    assert page.visit("/index.html?data=Growth&x=trade&y=growth").stat("slope") == SLOPE


def test_the_version_before_is_kept_until_the_site_is_closed(site, static_host, course):
    page = site().visit()
    wait_until_cached(page)
    site(launch_on(course))
    wait_until_cached(reload(page))
    assert page.driver.execute_script(VERSIONS_KEPT) == 2

    static_host.is_up = False
    page.leave().until(lambda: page.driver.execute_script(VERSIONS_KEPT) == 1, "the old version stayed")
    assert page.visit("/?data=Growth&x=trade&y=growth").stat("slope") == SLOPE


def test_work_on_a_stata_file_outlasts_a_change_to_that_file(site, course):
    page = site(launch_on(course)).visit("/?data=Growth&x=trade&y=growth")
    edited = page.click("#outlier-toggle").stat("slope")
    GROWTH.head(4).to_stata(course / "Growth.dta")
    site(launch_on(course))
    assert reload(page).stat("slope") == edited
    assert page.upload(course / "Growth.dta").stat("n") == 4


def test_a_rebuild_replaces_a_page_that_the_browser_kept_and_its_link_opens(site, static_host, course):
    GROWTH.head(3).to_csv(course.parent / "Growth.csv", index=False)
    page, link = site(launch_on(course.parent)), "/?data=Growth&x=trade&y=growth"
    # With no cache headers, a browser keeps a file for a tenth of its age without asking.
    for file in static_host.folder.rglob("*"):
        os.utime(file, (1e9, 1e9))
    without_python(page, static_host, link)
    static_host.gives_python.set()
    assert page.rest().stat("n") == 3
    page.leave()

    site(launch_on(course))
    # So that the old page has time to open the link, and to take it out of the address.
    static_host.gives_pages.clear()
    assert page.visit(link).stat("n") == 3
    static_host.gives_pages.set()
    page.until(lambda: page.driver.execute_script(SLOPE_SHOWN) == SLOPE, "the old site stayed")


def test_a_link_from_the_released_server_opens(site):
    link = (FOLDER / "version-1.link").read_text().strip()
    assert site().visit(f"/{link}").stat("slope") == SAMPLE_SLOPE


def test_a_browser_without_webassembly_is_told(site):
    page = site()
    before_each_load(page, "delete window.WebAssembly")
    page.driver.get(page.url + "/data")
    assert "needs WebAssembly" in page.text("[role=alert]")
