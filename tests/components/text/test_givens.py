import random
import re

import pytest

from regression_explorer.components.text.figures import NAMES
from regression_explorer.components.text.givens import KINDS, worked
from tests.components.text.test_working import results, steps_checked
from tests.stats.test_deriving import TYPEABLE, figures_of, sample, subsets


def solved(exercise="summaries", level=0.95, **givens):
    found = worked(givens, level, exercise)
    assert not found.fault
    steps_checked(found.table)
    return results(found.table), " ".join(found.conclusions)


def test_every_figure_has_a_field():
    assert {name for kind in KINDS.values() for name in kind.gives} == set(TYPEABLE) <= NAMES.keys()


def test_covariance_variance_and_means():
    shown, said = solved(n=10, covariance=24, variance_x=16, mean_x=5, mean_y=30, at_x=8)
    assert [shown[key] for key in ("Slope, from covariance", "Intercept", "Prediction")] == [
        "1.5",
        "22.5",
        "34.5",
    ]
    assert said == "The line is ŷ = 22.5 + 1.5x. At x = 8 it predicts 34.5."


@pytest.mark.parametrize("missing", ["ss_total", "ss_explained", "ss_residual"])
def test_any_two_sums_of_squares(missing):
    sums = {"ss_total": 500, "ss_explained": 375, "ss_residual": 125}
    shown, said = solved("squares", **{name: value for name, value in sums.items() if name != missing})
    assert [shown[NAMES[missing].title], shown["R²"], shown["Correlation"]] == [
        str(sums[missing]),
        "0.75",
        "±0.866025",
    ]
    assert said.startswith("r is ±0.866025. Its sign cannot be known")


@pytest.mark.parametrize("witness", [{"sign": -1}, {"slope": -2}, {"covariance": -0.3}])
def test_anything_signed_settles_the_sign_of_r(witness):
    shown, said = solved("squares", ss_total=500, ss_residual=125, **witness)
    assert shown["Correlation"] == "−0.866025"
    assert "cannot" not in said


def test_an_unknown_sign_still_gives_the_test_but_no_line():
    shown, said = solved(n=12, r2=0.75, sd_x=2, sd_y=4, mean_x=1, mean_y=3)
    assert (shown["t"], shown["Slope, from r"], shown["A slope of 0, at 0.05"]) == (
        "±5.47723",
        "±1.73205",
        "rejected",
    )
    assert not {"Intercept", "95% interval, from"} & shown.keys()
    assert "The line is" not in said


def test_a_slope_its_error_and_n():
    shown, said = solved("test", slope=1.8, slope_se=0.9, n=12)
    assert said == "t = 2 on 10 df, and t* = 2.22814: a slope of 0 is not rejected at 0.05."
    assert [shown[key] for key in ("p", "95% interval, from", "R²")] == ["0.0734", "−0.205325", "0.285714"]
    assert solved("test", 0.9, slope=1.8, slope_se=0.9, n=12)[1].endswith(
        "1.81246: a slope of 0 is rejected at 0.1."
    )


def test_an_equation_with_the_range_of_x():
    line = {"intercept": 80, "slope": -2.5, "x_low": 10, "x_high": 40}
    outside = "The intercept is at x = 0, outside the range of x: an extrapolation."
    assert solved("equation", **line)[1].endswith(f"It reaches 0 at x = 32, inside the range of x. {outside}")
    for asked in ({"at_x": 32}, {"predicted": 0}):
        assert solved("equation", **line, **asked)[1].endswith(
            f"x = 32 it predicts 0, inside the range of x. {outside}"
        )
    shown, said = solved("equation", **line, at_x=50, observed=5)
    assert "predicts −45, outside the range of x: an extrapolation" in said
    assert shown["Residual"] == "50"


def test_raw_sums():
    shown, _ = solved("sums", n=8, sum_x=36, sum_y=200, sum_xx=204, sum_yy=5416, sum_xy=1026)
    keys = ("Slope, from the sums", "Intercept", "Total sum of squares", "Residual sum of squares", "t")
    assert [shown[key] for key in keys] == ["3", "11.5", "416", "38", "7.72556"]


def test_both_books_routes_are_shown_when_both_are_given():
    shown, _ = solved(n=6, r=0.995, sd_x=3.74, sd_y=7.574, covariance=28.2, variance_x=14)
    assert (shown["Slope, from covariance"], shown["Slope, from r"]) == ("2.01429", "2.01501")


@pytest.mark.parametrize(
    ("givens", "words"),
    [
        ({"n": 2, "r": 1}, "no degrees of freedom"),
        ({"n": 9, "covariance": 0.6, "sd_x": 0.2, "sd_y": 3}, "Every point is on the line"),
        ({"n": 9, "covariance": 6.01, "sd_x": 2, "sd_y": 3}, "Every point is on the line"),
        ({"n": 9, "r2": 0}, "t = 0 on 7 df"),
        ({"intercept": 0.3, "slope": -0.1, "at_x": 3}, "predicts 0."),
        ({"ss_residual": 200, "residual_se": 2, "t": 3}, "on 50 df"),
        ({"ss_residual": 200, "residual_se": 2.1}, "too rounded to give the residual degrees"),
    ],
)
def test_edges(givens, words):
    assert words in solved(**givens)[1]


@pytest.mark.parametrize(
    ("exercise", "givens", "needs"),
    [
        ("summaries", {"r": 0.5}, "needs the SD or variance of x and the SD or variance of y"),
        ("summaries", {"covariance": 2}, "needs the SD or variance of x"),
        ("squares", {"ss_total": 2}, "needs the explained sum of squares"),
        ("equation", {"slope": 2, "intercept": 1}, "needs the x to predict at"),
    ],
)
def test_it_says_what_is_lacking(exercise, givens, needs):
    assert next(row[2] for row in worked(givens, 0.95, exercise).table.rows if row[3] == "—") == needs


@pytest.mark.parametrize(
    ("givens", "words"),
    [
        ({"r": 1.01}, "r must lie between −1 and 1."),
        ({"n": 1}, "2 or more"),
        ({"n": 7.5}, "whole"),
        ({"sd_y": 0}, "The SD of y must be greater than 0."),
        ({"ss_residual": -1}, "The residual sum of squares must be 0 or more."),
        ({"sd_x": 2, "variance_x": 9}, "The SD of x is given as 2, but from the variance of x it is 3."),
        ({"covariance": 7, "sd_x": 2, "sd_y": 3}, "r is 1.16667, but it must lie between −1 and 1."),
        ({"covariance": 3, "sd_x": 2, "sd_y": 3, "r": 0.9}, "disagree"),
        ({"covariance": 3, "r": -0.5}, "r and the covariance must have the same sign."),
        ({"covariance": 3, "r": 0}, "same sign"),
        ({"slope": 3, "sign": -1}, "same sign"),
        ({"n": 2, "r": 0.5}, "Two points"),
        (
            {"ss_total": 100, "ss_residual": 125},
            "the explained sum of squares is −25, but it must be 0 or more",
        ),
        ({"ss_total": 500, "ss_residual": 125, "ss_explained": 370}, "given as 500, but"),
        ({"slope": 1.8, "slope_se": 0.9, "t": 2.3}, "t is given as 2.3"),
        ({"n": 12, "df": 11}, "disagree"),
        ({"x_low": 40, "x_high": 10}, "smallest x must be below"),
        ({"x_low": 10, "x_high": 40, "mean_x": 5}, "cannot be below"),
        ({"x_low": 10, "x_high": 40, "sd_x": 30}, "too large"),
    ],
)
def test_what_no_data_could_have(givens, words):
    found = worked(givens, 0.95, "summaries")
    assert words in found.fault
    assert found.table is None


@pytest.mark.parametrize("seed", range(6))
def test_a_calculator_reproduces_every_step(seed):
    for givens in subsets(seed, figures_of(*sample(seed)), 40):
        solved(**{name: float(f"{value:.4g}") for name, value in givens.items()})


def test_any_numbers_at_all_are_worked_or_refused():
    rng = random.Random(0)
    for _ in range(1500):
        values = [0, 1, -1, 2, 3, 0.5, 10, 1e100, -1e100, 1e-300, 5e-324]
        givens = {name: rng.choice(values) for name in rng.sample(TYPEABLE, rng.randint(1, 6))}
        found = worked(givens, 0.95, rng.choice(list(KINDS)))
        assert bool(found.fault) == (found.table is None)
        assert not re.search(r"\b(nan|inf)\b", str(found)), givens
