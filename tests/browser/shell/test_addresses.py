"""Addresses, launches and embedded views, each with a model."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from regression_explorer.hosting.launch import launch_on
from tests.browser.keeping import new_tab, records, reload, stored_files

MAMMALS = pd.read_csv(Path(__file__).parents[3] / "datasets/csv/mammals.csv")
LOGS = "?data=mammals&x=body&y=brain&x-scale=log&y-scale=log"
LOG_SLOPE = pytest.approx(np.polyfit(np.log(MAMMALS.body), np.log(MAMMALS.brain), 1)[0])
GROWTH = pd.DataFrame(
    {"trade": [1, 2, 3, 5, 8, 9, 4], "growth": [2.5, 3, 7, 6, 12, 11, 1], "school": [3, 1, 4, 1, 5, 9, 2]}
)


def slope(*held, rows=GROWTH):
    design = np.column_stack([np.ones(len(rows)), rows[["trade", *held]]])
    return pytest.approx(np.linalg.lstsq(design, rows.growth)[0][1])


@pytest.fixture
def growth(tmp_path):
    GROWTH.to_csv(tmp_path / "Growth.csv", index=False)
    return tmp_path / "Growth.csv"


def test_an_address_gives_a_model_once_and_a_bad_one_loses_nothing(page):
    assert page.visit(f"/{LOGS}&utm_source=mail").stat("slope") == LOG_SLOPE
    edited = page.click("#outlier-toggle").stat("slope")
    assert edited != LOG_SLOPE
    assert page.driver.current_url == f"{page.url}/?utm_source=mail"
    assert reload(page).stat("slope") == edited

    assert "wing" in page.visit("/?data=penguins&hold=wing").text("[role=alert]")
    assert page.stat("slope") == edited
    # With no data, the names change the work that is open, as one step.
    assert page.visit("/?where=body>1").stat("n") == (MAMMALS.body > 1).sum()
    link = page.click("#share").find("#share-link").get_attribute("value")
    filtered = page.stat("slope")
    assert page.click("#share").click("#undo").stat("slope") == edited
    new_tab(page, link.removeprefix(page.url))
    assert page.stat("slope") == filtered


def test_a_course_file_opens_by_its_stem(serve, growth):
    for name in ("mammals.csv", "twice.csv", "twice.txt"):
        growth.with_name(name).write_bytes(growth.read_bytes())
    page = serve(launch_on(growth.parent))
    assert page.visit("/?data=Growth&x=trade&y=growth&hold=school").stat("slope") == slope("school")
    assert page.visit("/?data=Mammals&x=trade&y=growth").stat("slope") == slope()
    assert "twice.csv or twice.txt" in page.visit("/?data=twice").text("[role=alert]")


@pytest.mark.server("Only the command that serves takes a model's flags.")
def test_a_relaunch_shows_its_own_model_with_the_edits(serve, growth):
    def launch(**more):
        return serve(launch_on(growth, {"x": "trade", "y": "growth", **more})).visit()

    page = launch(hold=["school"])
    assert page.stat("slope") == slope("school")
    page.mouse.click(*page.at(4, 1))
    rest = GROWTH[:-1]
    assert page.rest().press("l").stat("slope") == slope("school", rows=rest)
    assert launch().stat("slope") == slope(rows=rest)
    assert page.click("#undo").stat("slope") == slope("school", rows=rest)
    assert launch(where="trade > 1").stat("slope") == slope(rows=rest[1:])


def test_an_embedded_view_leaves_the_visitors_work_alone(serve, growth):
    page = serve(launch_on(growth.parent))
    frames = [f"{LOGS}&embed", "?data=Growth&x=trade&y=growth&embed"]
    slides = "".join(f'<iframe src="{page.url}/{query}" width=1200 height=640></iframe>' for query in frames)
    own = page.visit("/?data=florida-2000").click("#outlier-toggle").stat("slope")

    def load_slides():
        page.leave().driver.execute_script("document.body.innerHTML = arguments[0]", slides)

    load_slides()
    before = records(page)

    def frame(index):
        page.driver.switch_to.default_content()
        page.driver.switch_to.frame(index)
        return page.rest()

    assert frame(0).stat("slope") == LOG_SLOPE
    assert not any(page.find(part).is_displayed() for part in ("#pages", "#save"))
    assert frame(1).stat("slope") == slope()
    edited = page.click("#outlier-toggle").stat("slope")
    model, notice = page.find(".toolbar > .model").rect, page.find("#edited").rect
    assert model["x"] + model["width"] <= notice["x"]
    load_slides()
    assert (frame(0).stat("slope"), frame(1).stat("slope")) == (LOG_SLOPE, edited)
    assert page.click("#undo").stat("slope") == slope()

    page.visit("/matrix?data=mammals&embed").click("[data-predictor]")
    assert page.driver.current_url == f"{page.url}/?data=mammals&embed"
    assert reload(page).stat("n") == len(MAMMALS)
    assert not page.find("#pages").is_displayed()
    assert (records(page), stored_files(page)) == (before, 0)
    assert page.visit().stat("slope") == own
