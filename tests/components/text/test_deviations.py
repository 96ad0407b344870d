import re

import numpy as np
import pytest
import statsmodels.api as sm

from regression_explorer.components.text.deviations import deviation_tables, means_check
from regression_explorer.stats.fit import fit_line
from tests.components.text.test_working import calculator
from tests.stats.cases import AWKWARD, awkward
from tests.stats.test_deriving import sample


def halves(fit):
    return deviation_tables(fit, np.arange(1, fit.n + 1), {}).values()


def test_the_textbooks_table():
    fit = fit_line([2, 4, 6, 8, 10, 12], [14, 18, 23, 25, 31, 34])
    first, second = halves(fit)
    assert first.rows[0] == ("1", "2", "14", "−5", "−10.167", "50.83", "25")
    assert first.rows[-1] == ("Sum", "42", "145", "0", "0.000", "141.00", "70")
    assert second.rows[-1] == ("Sum", "286.83", "145.000", "0.0000", "2.8190")
    assert means_check(fit).endswith("10.0667 + 2.01429 × 7 = 24.1667, which is ȳ.")


@pytest.mark.parametrize("seed", range(20))
def test_every_cell_is_statsmodels_own_to_five_figures_of_its_column(seed):
    x, y = (values[:20] for values in sample(seed))
    model, dx, dy = sm.OLS(y, sm.add_constant(x)).fit(), x - x.mean(), y - y.mean()
    fitted, residuals = model.fittedvalues, model.resid
    expected = x, y, dx, dy, dx * dy, dx**2, dy**2, fitted, residuals, residuals**2
    columns = [column for half in halves(fit_line(x, y)) for column in list(zip(*half.rows, strict=True))[1:]]
    for cells, values in zip(columns, expected, strict=True):
        with_total = np.append(values, values.sum())
        assert list(map(calculator, cells)) == pytest.approx(with_total, abs=1e-4 * np.abs(with_total).max())
    sum_shown, mean = re.search(r"gives (.*) = (.*), which", means_check(fit_line(x, y))).groups()
    assert calculator(sum_shown) == pytest.approx(calculator(mean), rel=1e-5) == y.mean()


@pytest.mark.parametrize("name", [name for name in AWKWARD if awkward(name).has_line])
def test_awkward_fits(name):
    first, second = halves(awkward(name))
    assert [calculator(cell) for cell in (*first.rows[-1][3:5], second.rows[-1][3])] == [0, 0, 0]
    assert not re.search(r"\b(nan|inf)\b", str([first, second]))
    assert "passes through" in means_check(awkward(name))
