import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize_scalar

from regression_explorer.stats.fit import fit_line
from regression_explorer.stats.trial import Trial, squares_by_slope


def sample(seed):
    random = np.random.default_rng(seed)
    x = random.normal(10, 2, 30)
    return x, random.normal() * x + random.normal(size=30)


@given(st.integers(0, 1000), st.floats(-50, 50), st.floats(-5, 5))
def test_the_sums_are_those_of_the_rows(seed, intercept, slope):
    x, y = sample(seed)
    trial, fit, misses = Trial(0, intercept, slope), fit_line(x, y), y - intercept - slope * x
    assert trial.sum_of_residuals(fit) == pytest.approx(misses.sum())
    assert trial.sum_of_squares(fit) == pytest.approx(misses @ misses)


@given(st.integers(0, 1000))
def test_the_parabola_is_lowest_at_covariance_over_variance(seed):
    x, y = sample(seed)
    fit = fit_line(x, y)
    lowest = minimize_scalar(lambda slope: squares_by_slope(fit, slope)).x
    assert lowest == pytest.approx(np.cov(x, y)[0, 1] / x.var(ddof=1), abs=1e-6)
