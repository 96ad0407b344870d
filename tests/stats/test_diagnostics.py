import numpy as np
import pytest
from numpy.testing import assert_allclose
from statsmodels.nonparametric.smoothers_lowess import lowess

from regression_explorer.stats.diagnostics import largest, normal_quantiles, qq_band, qq_quantiles, smooth
from regression_explorer.stats.histogram import bar_counts, bars_about, histogram, normal_counts
from tests.stats.cases import AWKWARD, GALLERY, R_REFERENCE, awkward, gallery

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("name", R_REFERENCE)
def test_quantiles_agree_with_r(name):
    expected = sorted(R_REFERENCE[name]["qq_theoretical"])
    assert_allclose(normal_quantiles(len(expected)), expected, atol=1e-12)


def test_the_band_holds_its_share_of_normal_samples():
    samples = np.sort(np.random.default_rng(0).normal(size=(4000, 60)))
    low, high = qq_band(normal_quantiles(60), 60, 0.95)
    assert_allclose(((low < samples) & (samples < high)).mean(axis=0), 0.95, atol=0.03)


def test_the_smoother_is_close_to_lowess():
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 6, 800)
    y = np.sin(x) + rng.normal(0, 0.3, 800)
    xs, ys = smooth(x, y)
    assert_allclose(ys, lowess(y, x, it=0, xvals=xs), atol=0.06)


@pytest.mark.parametrize("stem", GALLERY)
def test_the_smoother_leaves_a_line_straight(stem):
    x = gallery(stem).x
    xs, ys = smooth(x, 3 - 2 * x)
    assert_allclose([xs[0], xs[-1]], [x.min(), x.max()])
    assert_allclose(ys, 3 - 2 * xs, atol=1e-6 * np.ptp(x))


def test_the_smoother_skips_undefined_rows_and_thin_data():
    steps = np.arange(10.0)
    assert_allclose(smooth(steps, np.where(steps == 4, np.nan, 1.0))[1], 1)
    for x in (steps[:0], steps[:5], steps % 2, steps * 0):
        assert len(smooth(x, x)[0]) == 0


@pytest.mark.parametrize("seed", range(40))
def test_histogram_counts_everything_in_even_bins(seed):
    rng = np.random.default_rng(seed)
    values = (rng.normal(size=rng.integers(2, 3000)) + rng.choice([0, 1e6])) * 10 ** rng.uniform(-9, 9)
    most = rng.integers(2, 31)
    edges, counts = histogram(values, most)
    assert counts.sum() == len(values)
    assert len(counts) <= most
    assert_allclose(np.diff(edges), edges[1] - edges[0], rtol=1e-6)


def test_histogram_edges():
    edges, counts = histogram(np.array([0.1, 0.2, 0.3, 0.3, 0.55, np.nan]))
    assert (edges.tolist(), counts.tolist()) == ([0.1, 0.2, 0.3, 0.4, 0.5, 0.6], [1, 1, 2, 0, 1])
    edges, counts = histogram(np.array([1.0, 2, 2, 3]))
    assert (edges.tolist(), counts.tolist()) == ([0.5, 1.5, 2.5, 3.5], [1, 2, 1])


@pytest.mark.parametrize("name", AWKWARD)
def test_histogram_of_awkward_values(name):
    values = awkward(name).x
    edges, counts = histogram(values)
    assert counts.sum() == len(values)
    assert (np.diff(edges) > 0).all()


@pytest.mark.parametrize(("k", "expected"), [(0, []), (2, [3, 0]), (4, [3, 0, 2]), (9, [3, 0, 2])])
def test_largest(k, expected):
    assert largest(np.array([2, np.nan, -1, 7, np.nan]), k).tolist() == expected


def test_qq_quantiles_skip_undefined_rows_and_keep_ties_in_order():
    low, middle, high = normal_quantiles(3)
    assert_allclose(qq_quantiles(np.array([1, np.nan, -2, 1])), [middle, np.nan, low, high])


def many(kind, n=30_000):
    random = np.random.default_rng(3)
    values = random.standard_t(3, n)
    rows = np.arange(n)
    return {
        "plain": values,
        "tied": values.round(),
        "rising": np.sort(values),
        "constant": np.zeros(n),
        "gaps of either sign": np.where(rows % 3, values, np.copysign(np.nan, values)),
        "nearly all gaps": np.where(rows % 2_000 == 1, values, np.nan),
        "small beside a giant": np.where(rows, values * 1e-12, 170),
    }[kind]


MANY = [
    "plain",
    "tied",
    "rising",
    "constant",
    "gaps of either sign",
    "nearly all gaps",
    "small beside a giant",
]


@pytest.mark.parametrize("kind", MANY)
@pytest.mark.parametrize("k", [0, 1, 30, 300])
def test_the_largest_of_many_are_the_first_of_a_full_sort(kind, k):
    values = many(kind)
    known = np.count_nonzero(~np.isnan(values))
    assert largest(values, k).tolist() == np.argsort(-values, kind="stable")[: min(k, known)].tolist()


@pytest.mark.parametrize("kind", MANY)
def test_the_quick_qq_plot_has_the_same_points(kind):
    values = many(kind)
    quantiles = qq_quantiles(values, ties_in_order=False)
    assert (np.isnan(quantiles) == np.isnan(values)).all()
    assert_allclose(np.sort(quantiles), np.sort(qq_quantiles(values)), rtol=0)
    assert_allclose(values[np.argsort(quantiles)], np.sort(values), rtol=2e-7)


@pytest.mark.parametrize("kind", MANY)
def test_bars_count_as_numpy_does(kind):
    values, edges = many(kind), np.arange(-3.0, 4)
    assert bar_counts(values, edges).tolist() == np.histogram(values, edges)[0].tolist()


def test_the_normal_curve_is_on_the_scale_of_its_bars():
    middles, counts = bars_about(np.random.default_rng(0).normal(5, 2, 100_000), 5, 0.5)
    assert_allclose(counts, normal_counts((middles - 5) / 2, 100_000, 0.25), atol=250)
