import math
import re

import pytest

from regression_explorer.components.text.working import working_table
from tests.stats.cases import AWKWARD, GALLERY, awkward, gallery, random_fit, reference

KEYS = str.maketrans("−×⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-*-0123456789", ",±")


def calculator(text):
    text = re.sub(r" × 10(?=⁻|[⁰¹²³⁴⁵⁶⁷⁸⁹]{2}|⁹)([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)", lambda m: "e" + m[1].translate(KEYS), text)
    return eval(text.replace("²", "**2").replace("√", "sqrt").translate(KEYS), {"sqrt": math.sqrt})


def steps_checked(table):
    sums = [row for row in table.rows if re.match(r"[\d(√±−]", row[2])]
    for quantity, _, numbers, result in sums:
        expected = calculator(result)
        assert calculator(numbers) == pytest.approx(expected, rel=5e-6, abs=0 if expected else 1e-4), quantity
    return len(sums)


def results(table):
    return {row[0]: row[3] for row in table.rows}


@pytest.mark.parametrize("stem", GALLERY)
def test_a_calculator_reproduces_the_gallery(stem):
    assert steps_checked(working_table(gallery(stem), 0.95)) == 21


@pytest.mark.parametrize("seed", range(25))
def test_a_calculator_reproduces_any_fit(seed):
    assert steps_checked(working_table(random_fit(seed), 0.9)) == 21


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_fits(name):
    table = working_table(awkward(name), 0.95)
    steps_checked(table)
    assert not re.search(r"\b(nan|inf)\b", str(table.rows))


def test_textbook_figures():
    shown = results(working_table(reference("advertising-6")[0], 0.95))
    assert shown["Slope, from r"] == shown["Slope, from covariance"] == "2.01429"
    assert [shown[key] for key in ("Covariance", "Variance of x", "t")] == ["28.2", "14", "20.0747"]
    assert (shown["Critical t"], shown["A slope of 0, at 0.05"]) == ("2.77645", "rejected")
