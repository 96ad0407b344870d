"""The chapters' exercises by hand: two typed tables, NIST's Norris data, and four that give no rows."""

import numpy as np
import pytest
from selenium.webdriver import Keys

from tests.browser.pages.explore.test_homework import numbers
from tests.stats.cases import ROOT

PASTE = """
const clipboardData = new DataTransfer();
clipboardData.setData("text/plain", arguments[0]);
document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
"""
SIDEWAYS = "return [...document.querySelectorAll(arguments[0])].map((e) => e.scrollWidth - e.clientWidth)"
SUMS = ("Total sum of squares", "Residual sum of squares")
TEST = ("R²", "Correlation", "Standard error of slope", "t", "Critical t")


def results(page, *names):
    steps = {row[0]: row[3] for row in page.table("working")}
    return numbers(*(steps[name] for name in names))


def printed(*figures):
    """To four decimals, from the six figures that a step shows."""
    return pytest.approx(figures, abs=5.1e-5, rel=2e-6)


def give(page, exercise, **givens):
    page.click(f"input[value='\"{exercise}\"'][name='explore.exercise']")
    for name, value in givens.items():
        page.type(f"[data-input=summary-{name}]", str(value))
    return page.text("[data-text=conclusions]").replace("\n", " ")


def test_the_two_typed_tables(page):
    page.visit().click("#data-picker summary").click("#data-picker [data-action=type-lists]")
    page.type("#two-lists textarea", "x = 2, 4, 6, 8, 10, 12\ny = 14, 18, 23, 25, 31").click(
        "#two-lists .primary"
    )
    assert page.text("#two-lists [role=alert]").startswith("x has 6 numbers and y has 5.")
    page.find("#two-lists textarea").send_keys(", 34")
    assert page.rest().text("#two-lists [role=status]") == "6 points"
    assert page.axe_findings(within="#two-lists") == []
    page.click("#two-lists .primary").click("#tab-working")
    line = results(page, "Slope, from the sums", "Intercept", "Covariance", "Variance of x", *SUMS)
    assert line == printed(2.0143, 10.0667, 28.2, 14, 286.8333, 2.8190)
    assert results(page, *TEST, "p") == printed(0.9902, 0.9951, 0.1003, 20.0747, 2.7764, 0.00004)
    assert round(*results(page, "p"), 5) == 0.00004
    assert page.table("deviations")[-1] == ["Sum", "42", "145", "0", "0.000", "141.00", "70"]

    link = page.click("#share").find("#share-link").get_attribute("value")
    page.press(Keys.ESCAPE)

    page.driver.execute_script(PASTE, "x = 1 to 8; y = 14, 21, 18, 23, 27, 26, 35, 36")
    # The lists are kept like any file.
    page.until(lambda: page.rest().stat("n") == 8)
    page.visit()
    assert results(page, "Slope, from r", "Intercept", *SUMS) == printed(3, 11.5, 416, 38)
    assert results(page, *TEST, "p") == printed(0.9087, 0.9532, 0.3883, 7.7256, 2.4469, 0.0002)
    page.click("#tab-predict")
    for x, y, outside in [(5, 26.5, False), (20, 71.5, True)]:
        assert numbers(page.type("#predict-at", str(x)).table("prediction")[1][1]) == [y]
        assert ("extrapolation" in page.text(".prediction-sentence").lower()) == outside
    page.driver.get(link)
    page.until(lambda: page.rest().stat("n") == 6, "the link did not bring the first lists back")


def test_norris(page):
    page.visit().upload(ROOT / "tests/reference/nist-norris.csv").click("#tab-working")
    certified = [-0.262323073774029, 1.00211681802045, 0.999993745883712]
    assert [page.stat(name) for name in ("intercept", "slope", "r2")] == pytest.approx(certified, rel=1e-10)
    errors = results(page, "Standard error of slope", "Residual standard error")
    assert errors == pytest.approx([0.000429796848199937, 0.884796396144373], rel=5e-6)
    page.click("#tab-output")
    assert numbers(page.table("coefficients")[1][2]) == [0.2328]
    assert 5436386 in numbers(
        *(cell for name in ("model", "sums") for row in page.table(name) for cell in row)
    )


def test_the_four_exercises_with_no_rows(page):
    page.visit().click("#tab-working").click("input[value='\"summaries\"'][name='explore.working_from']")
    said = give(page, "summaries", n=10, covariance=24, variance_x=16, mean_x=5, mean_y=30, at_x=8)
    assert said == "The line is ŷ = 22.5 + 1.5x. At x = 8 it predicts 34.5."
    # Clearing is one undo step.
    assert page.click("[data-action=clear-givens]").text("[data-text=conclusions]") == ""
    assert give(page.click("#undo"), "summaries") == said

    said = give(page.click("#redo"), "squares", ss_total=500, ss_residual=125)
    assert results(page, "Explained sum of squares", "R²") == [375, 0.75]
    assert said.startswith("r is ±0.866025. Its sign cannot be known")
    page.click("[name='explore.summaries.sign'][value='-1']")
    assert results(page, "Correlation") == printed(-0.8660)
    assert page.axe_findings(within=".tab-panel.working") == []

    # A figure of another kind stays in sight, and counts, also while it is retyped.
    give(page, "test", slope=1.8)
    assert "same sign" in page.text("[data-text=working-fault]")
    page.type("[data-input=summary-ss_total]", Keys.BACKSPACE).press("4")
    assert page.find("[data-input=summary-ss_total]").get_attribute("value") == "4"

    said = give(page.click("[data-action=clear-givens]"), "test", slope=1.8, slope_se=0.9, n=12)
    assert said == "t = 2 on 10 df, and t* = 2.22814: a slope of 0 is not rejected at 0.05."
    page.choose(".working .picker", "90%")
    assert page.text("[data-text=conclusions]").endswith("1.81246: a slope of 0 is rejected at 0.1.")

    page.click("[data-action=clear-givens]")
    said = give(page, "equation", intercept=80, slope="−2.5", x_low=10, x_high=40, at_x=32)
    assert "At x = 32 it predicts 0, inside the range of x. The intercept is at x = 0, outside" in said


def test_the_deviation_table_follows_the_plot_and_fits_its_column(page):
    page.visit("/?data=advertising-6").click("#tab-working")
    page.mouse.move(*page.at(6, 23))
    assert [line.text for line in page.rest().find_all(".deviations .hovered th")] == ["3", "3"]
    page.click("[data-table=squares] tbody tr:nth-child(5)")
    assert (page.stat("point-y"), page.text(".deviations .selected th")) == (31, "5")

    page.mouse.press(*page.at(4, 18))
    page.mouse.move(*page.at(4.5, 28))
    *rows, sums = (numbers(*row[1:]) for row in page.rest().table("deviations")[1:])
    x, y = np.array(rows)[:, :2].T
    assert (y[1], page.text(".deviations .hovered th")) == (pytest.approx(28, abs=0.2), "2")
    assert sums[4] / sums[5] == pytest.approx(page.stat("slope"), rel=1e-3) == np.polyfit(x, y, 1)[0]
    assert numbers(page.text("[data-text=means-check]"))[-1] == pytest.approx(y.mean(), rel=1e-5)
    page.mouse.release()
    page.mouse.click(*page.at(8, 25))
    assert page.rest().text(".deviations .selected th") == "4"
    for width in (1366, 390):
        metrics = {"width": width, "height": 768, "deviceScaleFactor": 1, "mobile": False}
        page.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        assert page.rest().driver.execute_script(SIDEWAYS, ".deviations > div") == [0, 0]
