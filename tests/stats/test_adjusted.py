import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st

from regression_explorer.stats.adjusted import confounded, holding
from regression_explorer.stats.simulation import normal_draws


@given(st.integers(0, 1000), st.integers(4, 60))
def test_the_adjusted_slope_is_that_of_multiple_regression(seed, n):
    z, x, y = np.random.default_rng(seed).normal(size=(3, n)).cumsum(axis=0)
    reference = sm.OLS(y, sm.add_constant(np.column_stack([x, z]))).fit()
    adjusted = holding(x, y, z).by_term.x
    assert adjusted.estimate == pytest.approx(reference.params[1])
    assert adjusted.interval(0.95) == pytest.approx(tuple(reference.conf_int()[1]))


@given(st.integers(20, 1000), st.floats(-1, 1), st.floats(-0.9, 0.9), st.floats(-2, 2))
def test_the_bias_equals_its_formula_at_every_n(n, slope, on_x, on_y):
    x, y, z = confounded(normal_draws(n, 3, n), slope, on_x, on_y)
    bias = np.polyfit(x, y, 1)[0] - slope
    assert bias == pytest.approx(on_y * np.cov(x, z)[0, 1] / x.var(ddof=1), abs=1e-9)
    assert bias == pytest.approx(on_x * on_y, abs=1e-9)
    assert holding(x, y, z).by_term.x.estimate == pytest.approx(slope, abs=1e-9)


def test_it_is_undefined_where_z_leaves_nothing_to_compare():
    x, y = np.arange(6.0), np.array([1.0, 3, 2, 5, 4, 7])
    assert holding(x, y, np.ones(6)).by_model.refusal
    assert holding(x, y, 0.1 * x + 3).by_model.refusal
    assert holding(x[:3], y[:3], np.array([1.0, 0, 4])).by_model.refusal
