import itertools

import numpy as np
import pytest

from regression_explorer.stats.fit import fit_line
from regression_explorer.stats.influence import slope_shift
from regression_explorer.stats.outlier import axes_with_room, place_outlier
from tests.stats.cases import AWKWARD, GALLERY, awkward, gallery

pytestmark = pytest.mark.filterwarnings("error")

PLACEMENTS = ("far-off", "far-on", "central-off")


def trend(seed, n, shape, r, near_zero):
    """Data with exactly this r."""
    rng = np.random.default_rng(seed)
    x = getattr(rng, shape)(size=n)
    noise = fit_line(x, rng.normal(size=n)).residuals
    y = r * (x - x.mean()) / x.std() + np.sqrt(1 - r * r) * noise / noise.std()
    if near_zero:
        return fit_line(x - x.min() + 0.001, y - y.min() + 0.001)
    return fit_line(x - x.mean(), y)


def shift(fit, point):
    return abs(fit_line([*fit.x, point[0]], [*fit.y, point[1]]).slope / fit.slope - 1)


def best_shift(fit, spans):
    """By brute force, over everywhere that the outlier is allowed."""
    grids = []
    for (low, high), data in zip(spans, (fit.x, fit.y), strict=True):
        inset = 0.03 * (high - low)
        grids.append(np.linspace(max(low + inset, 0 if data.min() > 0 else -np.inf), high - inset, 80))
    return abs(slope_shift(fit, grids[0][:, None], grids[1]) / fit.slope).max()


def assert_allowed(fit, spans):
    for placement in PLACEMENTS:
        point = place_outlier(fit, *spans, placement)
        for value, (low, high), data in zip(point, spans, (fit.x, fit.y), strict=True):
            assert 0.03 <= (value - low) / (high - low) <= 0.97
            assert value > 0 or not (fit.n and data.min() > 0)


def assert_keeps_its_promises(fit):
    spans = axes_with_room(fit)
    for (low, high), data in zip(spans, (fit.x, fit.y), strict=True):
        assert low < data.min() < data.max() < high
        assert np.ptp(data) >= 0.6 * (high - low)
    assert_allowed(fit, spans)
    point = place_outlier(fit, *spans, "far-off")
    if fit.n <= 60:
        assert shift(fit, point) >= min(0.25, 0.99 * best_shift(fit, spans))
    else:
        assert abs(point[1] - fit.at(point[0])) > 2.5 * fit.residual_se


@pytest.mark.parametrize("n", [5, 20, 60, 500])
@pytest.mark.parametrize("shape", ["uniform", "normal", "exponential"])
def test_any_trend(n, shape):
    for seed, (r, sign, near_zero) in enumerate(itertools.product([0.3, 0.7, 0.9, 0.999], [1, -1], [0, 1])):
        fit = trend(seed, n, shape, r * sign, near_zero)
        assert_keeps_its_promises(fit)
        # Only an even spread, tight about a line and hemmed in by zero, can resist all the room.
        if n <= 60 and not (near_zero and shape == "uniform" and r > 0.9):
            assert shift(fit, place_outlier(fit, *axes_with_room(fit), "far-off")) >= 0.25


@pytest.mark.parametrize("stem", GALLERY)
def test_gallery(stem):
    fit = gallery(stem)
    assert_keeps_its_promises(fit)
    assert fit.n > 60 or shift(fit, place_outlier(fit, *axes_with_room(fit), "far-off")) >= 0.25


def test_the_three_placements_teach_leverage_against_influence():
    fit = gallery("stopping-distance")
    off, on, central = (place_outlier(fit, *axes_with_room(fit), placement) for placement in PLACEMENTS)
    assert min(off[0], on[0]) > fit.x.max()
    assert off[1] < fit.at(off[0])
    assert max(shift(fit, on), shift(fit, central)) < 0.02
    assert abs(central[1] - fit.at(central[0])) > 3 * fit.residual_se
    assert all(value == round(value) for value in off + on + central)


def test_large_data_gets_little_room():
    fit = trend(0, 5000, "normal", 0.6, near_zero=False)
    for span, data in zip(axes_with_room(fit), (fit.x, fit.y), strict=True):
        assert np.ptp(data) > 0.78 * np.ptp(span)


@pytest.mark.parametrize("spans", [((10, 12), (30, 31)), ((-500, 500), (-900, 900)), ((-9, 1), (200, 300))])
def test_axes_that_the_user_chose(spans):
    assert_allowed(gallery("stopping-distance"), spans)


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_fits(name):
    assert_allowed(awkward(name), axes_with_room(awkward(name)))


def test_a_blank_canvas():
    assert axes_with_room(awkward("no-points")) == ((0, 10), (0, 10))
