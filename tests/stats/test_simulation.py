"""Many samples at once, checked against scipy and against what theory promises."""

import itertools

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from regression_explorer.stats.fit import fit_line
from regression_explorer.stats.simulation import (
    Population,
    fit_samples,
    normal_draws,
    resampled,
    shuffle_p,
    shuffled,
    shuffled_slope_sd,
    with_exact_moments,
)

X = np.arange(1.0, 9)
Y = np.array([14.0, 21, 18, 23, 27, 26, 35, 36])


@given(st.integers(0, 1000), st.integers(3, 40), st.booleans())
def test_each_sample_is_fitted_as_scipy_fits_it(seed, n, shared):
    random = np.random.default_rng(seed)
    samples = fit_samples(random.normal(50, 3, n if shared else (4, n)), random.normal(size=(4, n)))
    low, high = samples.intervals(0.95)
    for row in range(4):
        line = stats.linregress(samples.x[row], samples.y[row])
        assert samples.at(np.array([0.0]))[row, 0] == pytest.approx(line.intercept)
        expected = stats.t.interval(0.95, n - 2, line.slope, line.stderr)
        assert (low[row], high[row]) == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize(("n", "noise", "spread"), [(5, 4, 0.5), (20, 2.5, 2), (200, 0.5, 2.8)])
def test_slopes_spread_as_theory_says_and_intervals_cover_95_percent(n, noise, spread):
    population = Population((5, 10), 0.5, noise, spread)
    samples = population.sampled(np.random.default_rng(n).standard_normal((20_000, n)))
    low, high = samples.intervals(0.95)
    assert np.mean((low <= 0.5) & (high >= 0.5)) == pytest.approx(0.95, abs=0.005)
    assert samples.x[0].std(ddof=1) == pytest.approx(spread)
    assert stats.kstest(samples.slopes, "norm", (0.5, population.slope_sd(n))).pvalue > 0.01


@given(st.integers(0, 1000), st.integers(5, 60), st.floats(0, 1), st.sampled_from(["hc1", "hc3"]))
def test_robust_errors_are_those_of_statsmodels_and_of_a_single_fit(seed, n, fan, errors):
    samples = Population((5, 10), 0.5, 2, 2, fan).sampled(normal_draws(seed, 2, n)).robust(errors)
    for x, y, se in zip(samples.x, samples.y, samples.slope_ses, strict=True):
        assert se == pytest.approx(sm.OLS(y, sm.add_constant(x)).fit(cov_type=errors.upper()).bse[1])
        assert se == pytest.approx(fit_line(x, y, errors).by_term.x.se)


@pytest.mark.parametrize(("n", "fan"), [(10, 1), (60, 0.5)])
def test_under_a_fan_the_slopes_stay_centred_and_spread_as_theory_says(n, fan):
    population = Population((5, 10), 0.5, 2, 2, fan)
    samples = population.sampled(np.random.default_rng(n).standard_normal((20_000, n)))
    assert stats.kstest(samples.slopes, "norm", (0.5, population.slope_sd(n))).pvalue > 0.01
    assert samples.y.var(axis=0).mean() == pytest.approx(4, rel=0.03)


@given(st.integers(0, 1000), st.integers(5, 200))
def test_moments_are_exact(seed, n):
    rows = np.array(with_exact_moments(normal_draws(seed, 3, n)))
    assert rows.mean(axis=1) == pytest.approx(0, abs=1e-12)
    assert np.cov(rows) == pytest.approx(np.eye(3), abs=1e-10)


def test_shuffling_agrees_with_every_permutation():
    x, y = X[:6], np.array([3.0, 1, 4, 1, 5, 4])
    fit = fit_line(x, y)
    every = np.polyfit(x, np.array(list(itertools.permutations(y))).T, 1)[0]
    assert shuffled_slope_sd(fit) == pytest.approx(every.std())
    samples = shuffled(fit, 1, 20_000)
    assert (np.sort(samples.y) == np.sort(y)).all()
    exact = np.mean(np.abs(every) >= abs(fit.slope) - 1e-9)
    assert shuffle_p(fit, samples.slopes) == pytest.approx(exact, abs=0.01)


def test_resampling_keeps_rows_whole_and_spreads_like_the_standard_error():
    random = np.random.default_rng(0)
    x = random.normal(size=400)
    fit = fit_line(x, x + random.normal(size=400))
    samples = resampled(fit, 1, 2000)
    assert set(zip(samples.x[0], samples.y[0], strict=True)) < set(zip(fit.x, fit.y, strict=True))
    assert samples.slopes.std() == pytest.approx(fit.slope_se, rel=0.12)


def test_a_resample_with_one_x_has_no_slope():
    samples = resampled(fit_line([0.1, 0.1, 0.7], [1, 2, 4]), 1, 200)
    assert (np.isnan(samples.slopes) == (np.ptp(samples.x, axis=1) == 0)).all()
    assert np.isnan(samples.slopes).any()


@pytest.mark.parametrize("draw", [shuffled, resampled])
def test_more_draws_keep_the_earlier_ones(draw):
    fit = fit_line(X, Y)
    assert (draw(fit, 7, 50).y[:3] == draw(fit, 7, 3).y).all()
    assert (draw(fit, 8, 3).y != draw(fit, 7, 3).y).any()
