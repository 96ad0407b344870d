"""The main journeys, which `--browser` takes in whole Chrome, in Firefox and in WebKit."""

import csv
import struct
from xml.etree import ElementTree

import pytest
from selenium.webdriver import Keys

from regression_explorer.hosting.dash_app import create_app
from regression_explorer.lessons.catalogue import LESSONS
from tests.browser.keeping import reload
from tests.browser.main_job import PRICE, SALES, do_the_main_job, shops_file, slope
from tests.browser.page import Page

pytestmark = pytest.mark.journey


def edited_shops(page, folder):
    page.visit().upload(shops_file(folder)).choose("#x-column", "price").choose("#y-column", "sales")
    assert page.stat("slope") == slope(PRICE, SALES)
    return page.click("#outlier-toggle").stat("slope")


@pytest.mark.server("Dash's fixture starts a server. site/test_site.py does the same job.")
def test_the_main_job(dash_duo, tmp_path):
    dash_duo.start_server(create_app())
    do_the_main_job(Page(dash_duo.driver, dash_duo.server_url), tmp_path)


@pytest.mark.slow
def test_a_lecturer_uses_a_menu_then_keys_then_a_clicker(page):
    page.visit().choose("#data-picker", "Florida votes, 2000")
    assert page.stat("n") == 67
    assert page.press("o").stat("n") == 68
    assert page.press("z", Keys.CONTROL).stat("n") == 67
    page.mouse.drag(page.at(130_000, 3500), page.at(180_000, 3000), steps=3, shift=True)
    assert page.rest().text("#left-out") == "Left out: PALM.BEACH."

    page.click("#pages a[href$=lessons]").click(".lesson-cards [href$=fit-a-line]")
    for step in LESSONS["fit-a-line"].steps[:2]:
        assert page.rest().text("[data-text=question]") == step.question
        assert page.text("[data-text=answer]") == ""
        assert page.press(Keys.PAGE_DOWN).text("[data-text=answer]")
        page.press(Keys.PAGE_DOWN)


@pytest.mark.slow
def test_work_comes_back_by_reload_link_and_file(page, serve, saved, tmp_path):
    edited = edited_shops(page, tmp_path)
    serve()  # A new server has no copy of the file, so it must come from the browser's storage.
    assert reload(page).stat("slope") == edited
    assert not page.find_all("[role=alert]")

    link = page.click("#share").find("#share-link").get_property("value")
    assert page.click("#copy-link").text("#copy-link") == "Copied"
    page.press(Keys.ESCAPE).click("#save").click("#save-work")
    (tmp_path / "kept.regression").write_bytes(saved("shops*.regression"))

    assert page.visit("/?data=blank").stat("n") == 0
    assert page.visit(link.removeprefix(page.url)).stat("slope") == edited
    assert page.visit("/?data=blank").upload(tmp_path / "kept.regression").stat("slope") == edited


@pytest.mark.slow
def test_rows_images_and_the_report_are_exported(page, saved, tmp_path):
    def export(name, pattern):
        page.click("#export").click(f"#export-{name}")
        return saved(pattern)

    edited = edited_shops(page, tmp_path)
    rows = list(csv.DictReader(export("rows", "*.csv").decode("utf-8-sig").splitlines()))
    assert edited == slope(*([float(row[name]) for row in rows] for name in ("price", "sales")))
    assert "Outlier" in ElementTree.fromstring(export("plot-scatter-svg", "*.svg")).itertext()
    png = export("plot-scatter-png", "*.png")
    assert min(struct.unpack(">II", png[16:24])) > 1200
    assert len(png) > 30_000, "the image is blank"
    assert b"sales against price" in export("report", "*.html")
