"""The Matrix page under a model: scales, holding a column fixed, and the summary."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from selenium.webdriver import Keys

from tests.browser.chrome import set_viewport
from tests.browser.core.test_outages import struck
from tests.browser.menus import only
from tests.browser.page import Page
from tests.browser.running import Server

CHANGE_MODEL = "async ({ changeModel }, change) => void (await changeModel(change, 'setting up'))"


@pytest.fixture
def farms():
    random = np.random.default_rng(3)
    data = pd.DataFrame(random.lognormal(2, 0.7, (60, 3)).round(2), columns=["area", "rain", "staff"])
    data["soil"] = random.choice(["clay", "<b>loam</b>"], 60)
    lift = 0.05 * data["rain"] + 0.4 * (data["soil"] == "clay") + random.normal(0, 0.1, 60)
    return data.assign(acres=2 * data["rain"], crop=(data["area"] * np.exp(lift)).round(2))


def open_logged(page, data, folder, **more):
    data.to_csv(folder / "farms.csv", index=False)
    page.visit("/matrix").upload(folder / "farms.csv")
    model = {"x": "area", "y": "crop", "x_scale": "log", "y_scale": "log", **more}
    page.with_module("model/pairs.js", CHANGE_MODEL, model)
    return page.rest()


def pick(page, value):
    return page.click(f"input[value='\"{value}\"']")


def additions(page):
    return [entry.get_attribute("data-addition") for entry in page.find_all("[data-addition]")]


def test_a_panel_fits_what_it_showed_whatever_else_the_model_had(page, farms, tmp_path):
    open_logged(page, farms, tmp_path, hold=["staff"], by="soil", degree=2)
    assert [heading.text for heading in page.find_all("#matrix thead th")][:2] == ["log(crop)", "log(area)"]
    panel = "[data-x=area][data-y=crop]"
    r = float(page.find(panel).get_attribute("data-value"))
    page.click(panel).find("#scatter")
    assert page.rest().stat("r") == pytest.approx(r)
    assert page.stat("slope") == pytest.approx(np.polyfit(np.log(farms["area"]), np.log(farms["crop"]), 1)[0])
    page.go("/matrix")
    assert page.text("#matrix-key").split() == ["<b>loam</b>", "clay"]
    page.click("[data-predictor=rain]").find("#scatter")
    assert page.rest().stat("slope") == pytest.approx(np.polyfit(farms["rain"], np.log(farms["crop"]), 1)[0])


def test_rows_and_a_new_column_are_chosen_on_the_matrix_and_undone_there(page, farms, tmp_path):
    only(open_logged(page, farms, tmp_path), "soil", "clay").press(Keys.ESCAPE)
    page.click("#columns").click(".matrix-columns .new-column")
    page.type("#new-columns input", "dry = 1 / rain").press(Keys.ENTER)
    clay = farms[farms["soil"] == "clay"]
    r = page.find("[data-x=dry][data-y=crop]").get_attribute("data-value")
    assert float(r) == pytest.approx((1 / clay["rain"]).corr(np.log(clay["crop"])))
    assert not page.click("#undo").find_all("[data-predictor=dry]")
    assert page.click("#undo").text(".matrix-rows").startswith("60 rows")


def test_hold_the_best_columns_by_pointer_and_keyboard_and_undo_one(page, farms, tmp_path):
    pick(open_logged(page, farms, tmp_path), "added")
    assert additions(page)[2:] == ["soil", "staff"]
    page.click("[data-addition=rain]")
    assert page.text("#status") == "Holding rain fixed."
    assert additions(page) == ["soil", "staff", "acres"]
    assert "acres is redundant" in page.text("[data-addition=acres]")
    assert not page.axe_findings()
    page.press(Keys.ENTER)
    assert page.text(".ranking-card h2").endswith("log(crop) on log(area), with rain and soil held fixed")
    page.click("#undo")
    assert page.text("#status") == "Undid holding soil fixed."
    assert additions(page) == ["soil", "staff", "acres"]
    page.click(".to-model").find("#scatter")
    expected = smf.ols("np.log(crop) ~ np.log(area) + rain", farms).fit()
    assert page.rest().stat("r2") == pytest.approx(expected.rsquared)


def test_the_summary_by_group_is_paged_exported_and_fits_a_phone(page, farms, tmp_path, saved):
    wide = farms.assign(**{f"more{n}": farms["staff"] + n for n in range(50)})
    pick(open_logged(page, wide, tmp_path), "summary").choose("[data-setting=group]", "soil")
    cells = page.find_all("[data-column=rain] tr:last-child > *")
    clay = farms["rain"][farms["soil"] == "clay"]
    assert cells[0].text == "clay"
    assert [float(cell.get_attribute("data-value")) for cell in cells[3:]] == pytest.approx(
        list(clay.describe()[1:])
    )
    assert page.click("#summary-next").text(".summary-pager [role=status]") == "51 to 56 of 56"
    assert page.type("#summary-search", "RAI").text(".summary-pager [role=status]") == "1 found"
    assert page.text("#summary tbody tr:nth-child(2) th") == "<b>loam</b>"
    assert not page.axe_findings()
    page.click("#export").click("[aria-label='Summary as PNG']")
    assert saved("summary.png").startswith(b"\x89PNG")
    set_viewport(page.driver, 375, 700)
    assert page.rest().overflow()[0] == 0
    assert not pick(page, "added").click("#theme").axe_findings()


@pytest.mark.server("It stops the server.")
def test_the_summary_and_the_additions_are_struck_through_while_the_server_is_down(driver, farms, tmp_path):
    with Server() as server:
        page = pick(pick(open_logged(Page(driver, server.url), farms, tmp_path), "added"), "summary")
        figures = "#summary td, [data-addition] .figures"
        assert struck(page, figures) == {False}
        server.stop()
        page.find("#undo").click()
        page.until(lambda: struck(page, figures) == {True})
