"""The controls that change the model, by pointer and by keyboard."""

import numpy as np
import pandas as pd
import pytest
from selenium.webdriver import Keys

from regression_explorer.datasets.gallery import load_gallery
from tests.browser.chrome import set_viewport
from tests.browser.menus import rows_by, toolbar_lines

FILTER = "#rows-menu .expression input"
COUNT_CHANGES = """
window.changes = 0;
const options = { subtree: true, childList: true, attributes: true, characterData: true };
new MutationObserver((found) => (changes += found.length)).observe(document.querySelector(".model"), options);
"""


def values(stem):
    return {column.name: column.values for column in load_gallery(stem).columns}


def undo(page):
    return page.press("z", Keys.CONTROL).text("#status")


def test_a_scale_a_remedy_and_robust_errors_are_each_one_step(page):
    data = values("stopping-distance")
    page.visit().click("#y-column").press(Keys.TAB).press(Keys.TAB).press("nat").press(Keys.ENTER)
    assert page.text("#y-column .chosen") == "log(dist)"
    assert page.stat("slope") == pytest.approx(np.polyfit(data["speed"], np.log(data["dist"]), 1)[0])
    assert page.click("[data-setting='explore.original_axes']").axes()[1][1] > 100
    page.click("#residuals-advice").click("#remedies-bend button")
    assert page.text("#x-column .chosen") == "speed + square"
    page.click("#residuals-advice").click("#remedies-fan button")
    assert page.text("[data-text=fit-name]") == "Least squares, HC3 errors"
    assert [undo(page) for _ in range(3)] == [
        "Undid using HC3 standard errors.",
        "Undid adding the square of speed.",
        "Undid taking the log of dist.",
    ]
    assert not page.find("#undo").is_enabled()


def test_held_columns_and_groups_keep_the_edits_and_the_keys(page):
    page.visit("/?data=penguins").press("o").click("#hold").press("body").press(Keys.ENTER)
    page.press(Keys.ENTER).press("sex").press(Keys.ENTER)
    assert (page.text("#hold .chips").split(), page.stat("n")) == (["body_mass_g", "sex"], 334)
    page.click("#x-column").choose("#x-groups", "species")
    assert (page.text("#by-column .chosen"), page.find_all(".menu[open]")) == ("species", [])

    observed = page.picture()
    assert not page.find("[data-setting='explore.original_axes']").is_displayed()
    assert page.click("[name='explore.adjusted'][value=true]").picture() != observed
    page.click("[name='explore.adjusted'][value=false]")

    page.driver.execute_script(COUNT_CHANGES)
    slope = page.stat("slope")
    page.mouse.drag(page.at(35, 14), page.at(55, 21))
    assert page.rest().stat("slope") != slope
    assert page.driver.execute_script("return changes") == 0

    page.find("#hold .chip .close").send_keys(Keys.ENTER)
    assert page.rest().driver.switch_to.active_element == page.find("#hold-menu > summary")
    assert undo(page) == "Undid releasing body_mass_g."


def test_rows_by_ticks_a_range_and_an_expression(page):
    mass = values("penguins")["body_mass_g"]
    rows_by(page.visit("/?data=penguins"), "species").type(FILTER, "year = 2008").press(Keys.ENTER)
    assert (page.text("#rows-menu mark"), page.stat("n")) == ("=", 342)
    assert "==" in page.text("#rows-menu [role=alert]")
    assert page.axe_findings(within="#rows-menu") == []
    page.press(Keys.ESCAPE).press("o").press("o").click("#rows-menu")
    assert page.find(FILTER).get_property("value") == "year = 2008"
    assert page.click(".quotation button").press(Keys.ENTER).stat("n") == 114
    assert undo(page) == "Undid keeping the rows where year == 2008."

    rows_by(page, "body_mass_g").type("#rows-menu [name=low]", "5,000").press(Keys.ENTER)
    assert page.stat("n") == np.sum(mass >= 5000)
    undo(page)
    rows_by(page, "species").find("#rows-menu .level input").send_keys(Keys.SPACE)
    assert (page.rest().text(".remain span"), page.stat("n")) == ("192 of 344 rows", 191)
    assert page.press(Keys.SPACE).text("#rows-menu > summary") == "All rows"


def test_a_new_column_is_typed_with_offered_names_then_edited_and_removed(page):
    slope = page.visit().stat("slope")
    page.click("#x-column").click("#x-column .new-column").press("kmh = 1.6 * sp")
    assert page.axe_findings(within="#new-columns") == []
    assert "From 6.4 to 40" in page.press(Keys.DOWN).press(Keys.ENTER).text("#new-columns .verdict")
    assert page.press(Keys.ENTER).stat("slope") == pytest.approx(slope / 1.6)
    assert page.driver.switch_to.active_element == page.find("#x-column > summary")

    page.click("#x-column").click("#x-column .new-column").click("[aria-label='Remove kmh']")
    assert "while it is x" in page.text("#new-columns [role=alert]")
    page.click("[aria-label='Edit kmh']").type("#new-columns input", "twice = 2 * speed").press(Keys.ENTER)
    assert (page.text("#x-column .chosen"), page.stat("slope")) == ("twice", pytest.approx(slope / 2))
    page.choose("#x-column", "speed").click("#y-column").click("#y-column .new-column")
    page.click("[aria-label='Remove twice']").press(Keys.ESCAPE)
    assert undo(page) == "Undid removing the column twice."


def test_long_names_and_twenty_held_columns_wreck_nothing(page, tmp_path):
    names = [f"A rather long name for measurement number {k}" for k in range(23)]
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(40, 23)), columns=names)
    table.to_csv(file := tmp_path / "a file with a long name as well.csv", index=False)
    set_viewport(page.driver, 1280, 720)
    assert toolbar_lines(page.visit().upload(file)) == 1
    page.click("#hold").press(Keys.ESCAPE)
    for _ in range(21):
        page.press(Keys.ENTER * 2)
    assert "At most 20" in page.text("[role=alert]")
    assert (page.text("#hold-menu .chosen"), page.overflow()) == ("19 more", [0, 0])
    assert toolbar_lines(page) <= 2
    set_viewport(page.driver, 375, 700)
    assert page.rest().click("#hold-menu").overflow()[0] == 0
