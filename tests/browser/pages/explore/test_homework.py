"""The twelve exercises of docs/students.md, done as it says and checked against statsmodels."""

import re
from importlib.resources import files

import pandas as pd
import pytest
import statsmodels.api as sm
from selenium.webdriver import Keys

DATA = pd.read_csv(files("regression_explorer.datasets") / "csv" / "education-spending.csv")
X, Y = DATA.spending_per_student, DATA.avg_score
MODEL = sm.OLS(Y, sm.add_constant(X)).fit()


def numbers(*cells):
    text = " ".join(cells).replace(",", "").replace("−", "-")
    return [float(found) for found in re.findall(r"-?\d+\.?\d*", text)]


def near(expected):
    return pytest.approx(expected, rel=1e-3)


def test_the_twelve_exercises(page):
    page.visit("/?data=education-spending")
    intercept, slope = MODEL.params
    highest, lowest = MODEL.resid.idxmax(), MODEL.resid.idxmin()

    # 1 and 2: name an outlier, and find r.
    page.mouse.move(*page.at(X[highest], Y[highest]))
    assert page.rest().text("[data-text=point-name]") == DATA.state[highest]
    assert page.stat("r") == pytest.approx(X.corr(Y))

    # 3: slope and intercept from the summaries.
    working = {row[0]: row for row in page.click("#tab-working").table("working")}
    assert numbers(*working["Slope, from r"][2:]) == near([X.corr(Y), Y.std(), X.std(), slope])
    assert numbers(*working["Slope, from covariance"][2:]) == near([X.cov(Y), X.var(), slope])
    assert numbers(working["Intercept"][3]) == near([intercept])

    # 4, 5 and 6: the slope and intercept in words, and the sums of squares.
    assert re.search(r"\$1,000 .* 0\.635 points", page.text(".sentence"))
    page.click("#tab-output")
    assert "extrapolation" in page.find("[data-text=intercept-sentence]").get_attribute("textContent")
    assert page.stat("r2") == pytest.approx(MODEL.rsquared)
    sums = numbers(*(row[1] for row in page.table("sums")[1:]))
    assert sums == near([MODEL.ess, MODEL.ssr, MODEL.centered_tss])

    # 7 and 8: predict inside the data and outside it.
    page.click("#tab-predict")
    for x, outside in [(11500, False), (40000, True)]:
        expected = MODEL.get_prediction([1, x]).summary_frame().iloc[0]
        _, mean, single = page.type("#predict-at", str(x)).table("prediction")
        assert numbers(*mean[1:]) == near(list(expected[["mean", "mean_ci_lower", "mean_ci_upper"]]))
        assert numbers(*single[1:]) == near(list(expected[["mean", "obs_ci_lower", "obs_ci_upper"]]))
        assert ("extrapolation" in page.text(".prediction-sentence").lower()) == outside

    # 9: the largest residuals, each way.
    page.click("#tab-rows")
    for row in (highest, lowest):
        first = page.click("[data-action=sort-rows][value='\"residual\"']").table("rows")[1]
        assert first[0] == f"{row + 1}  {DATA.state[row]}"
        assert numbers(first[4]) == near([MODEL.resid[row]])

    # 10: LINE.
    advice = page.click("#tab-plots").click("#residuals-advice").text(".advice[open]")
    advice += page.press(Keys.ESCAPE).click("#qq-advice").text(".advice[open]")
    assert all(check in advice for check in ("Linearity", "Independence", "Normality", "Equal variance"))
    page.press(Keys.ESCAPE)
    assert page.text("#residuals .xtitle").startswith("Fitted value")

    # 11: inference for the slope.
    row = page.click("#tab-output").table("coefficients")[2]
    assert numbers(*row[1:4], row[5]) == near(
        [slope, MODEL.bse.iloc[1], MODEL.tvalues.iloc[1], *MODEL.conf_int().iloc[1]]
    )
    assert row[4] == "0.002"

    # 12: refit without the rows above 4/n.
    flagged = MODEL.get_influence().cooks_distance[0] > 4 / len(X)
    page.click("#tab-plots").click("#leave-out-flagged")
    assert set(page.text("#left-out")[len("Left out: ") : -1].split(", ")) == set(DATA.state[flagged])
    refit = sm.OLS(Y[~flagged], sm.add_constant(X[~flagged])).fit()
    assert [page.stat(name) for name in ("intercept", "slope", "r2")] == near([*refit.params, refit.rsquared])
    assert page.stat("compared-r2") == pytest.approx(MODEL.rsquared)


def test_the_prediction_marker_drags_along_the_axis(page):
    page.visit().click("#tab-predict").type("#predict-at", "10")
    bottom, top = page.axes()[1]
    rail = bottom + 0.03 * (top - bottom)
    page.mouse.drag(page.at(10, rail), page.at(30, rail + 10))
    assert float(page.rest().find("#predict-at").get_attribute("value")) == pytest.approx(30, abs=0.1)
    assert "extrapolation" in page.text(".prediction-sentence").lower()
    assert page.text("#edited") == ""


def test_rows_are_linked_to_the_plots_and_take_typed_points(page):
    page.visit().click("#tab-rows")
    page.mouse.click(*page.at(24, 120))
    assert page.rest().text(".rows .selected th") == "49"
    page.type("[data-input=typed-y]", "92.5" + Keys.ENTER)
    assert page.stat("point-y") == 92.5
    page.click("[data-action=deselect]").type("[data-input=typed-x]", "100")
    page.type("[data-input=typed-y]", "3" + Keys.ENTER)
    assert page.text("#edited").startswith("Edited: 1 added, 1 moved")
    page.click(".rows-notice [data-action=change-axes]")
    assert page.axes()[0][1] > 100
