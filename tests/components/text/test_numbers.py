import math

import pytest

from regression_explorer.components.text.equations import equation
from regression_explorer.components.text.numbers import (
    change,
    correlation,
    number,
    p_value,
    percent,
    plain,
)
from regression_explorer.datasets.phrases import counted
from regression_explorer.stats.fit import fit_line
from tests.stats.cases import awkward, gallery


@pytest.mark.parametrize(
    ("write", "value", "text"),
    [
        (number, 0.0006354, "0.0006354"),
        (number, -17.579, "−17.58"),
        (number, 3, "3.000"),
        (number, 9.99996, "10.00"),
        (number, 123456789.4, "123,456,789"),
        (number, 1.5e12, "1.500 × 10¹²"),
        (number, -1e-12, "−1.000 × 10⁻¹²"),
        (number, -0.0, "0"),
        (number, math.nan, "—"),
        (plain, 0.1 + 0.2, "0.3"),
        (plain, 1905, "1905"),
        (plain, 11500, "11,500"),
        (plain, 1e9 + 1, "1,000,000,001"),
        (plain, 1e12 + 0.5, "1,000,000,000,000.5"),
        (plain, 1e20, "1 × 10²⁰"),
        (plain, math.nan, "—"),
        (correlation, -0.80689, "−0.807"),
        (correlation, 0.999993745, "0.99999"),
        (correlation, -0.00004, "−0.00004"),
        (correlation, 1.0, "1.000"),
        (correlation, -0.0, "0.000"),
        (correlation, math.nan, "—"),
        (p_value, 0.0009, "< 0.001"),
        (p_value, 0.0017, "0.002"),
        (p_value, 0.0496, "0.0496"),
        (p_value, math.nan, "—"),
        (percent, 0.651079, "65.1%"),
        (percent, 0.999993745, "99.999%"),
        (percent, 0.000006, "0.0006%"),
    ],
)
def test_formats(write, value, text):
    assert write(value) == text


@pytest.mark.parametrize(
    ("new", "old", "text"),
    [
        (2.666, 3.932, "▼ 32%"),
        (-1, -2, "▲ 50%"),
        (1.004, 1, "▲ 0.4%"),
        (1.00001, 1, "▲ < 0.1%"),
        (0.001, 1, "▼ > 99%"),
        (25, 1, "▲ 25×"),
        (2, -0.4, "▲ sign flips"),
        (-1, 0, "▼ from 0"),
        (0, 0, "no change"),
        (math.nan, 1, ""),
    ],
)
def test_change(new, old, text):
    assert change(new, old) == text


def test_count():
    assert [counted(1, "row"), counted(2000, "row")] == ["1 row", "2,000 rows"]


def test_equation():
    assert equation(gallery("stopping-distance")) == "ŷ = −17.58 + 3.932x"
    assert equation(fit_line([0, 1e12], [1, 0])) == "ŷ = 1.000 − (1.000 × 10⁻¹²)x"
    assert equation(awkward("one-point")) == "ŷ = —"


@pytest.mark.parametrize("start", [0, 2000, 1e9, 1e12])
def test_the_written_equation_predicts(start):
    fit = fit_line([start + step for step in range(7)], [1, 3, 2, 5, 4, 7, 6.1])
    intercept, slope = map(float, equation(fit)[4:-1].replace(",", "").replace("−", "-").split(" + "))
    assert intercept + slope * fit.x == pytest.approx(fit.fitted, abs=0.06)


def test_a_half_rounds_up_whichever_side_of_it_the_sum_fell():
    halves = [5528.0875, math.nextafter(5528.0875, 0), math.nextafter(5528.0875, math.inf)]
    assert {number(half, 7) for half in halves} == {"5,528.088"}
    assert [number(0.125, 2), number(-2.675, 3), number(0.12499999, 2)] == ["0.13", "−2.68", "0.12"]
