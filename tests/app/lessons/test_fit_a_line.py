"""The lesson “Fit a line”."""

import json

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from tests.app.lessons.staging import CSV, frame, numbers, table


def test_the_used_cars_match_the_published_figures():
    cars = pd.read_csv(CSV / "used-cars.csv")
    misses = cars.price - 16 + 0.03 * cars.odometer
    shown = frame("fit-a-line", step=2, intercept=16, slope=-0.03)
    assert shown["stats"]["sum-of-squares"][0] == pytest.approx(misses @ misses)
    assert shown["stats"]["sum-of-residuals"][0] == pytest.approx(misses.sum())
    assert shown["tables"]["worked"]["rows"][0] == ["27.665", "15.905", "15.170", "0.735", "0.540"]
    published = {"least": 10.4447, "covariance": -2.9063, "variance": 43.4686, "least-squares-slope": -0.0669}
    stats = numbers("fit-a-line", step=3)
    assert {name: stats[name] for name in published} == pytest.approx(published, abs=1e-4)
    assert {numbers("fit-a-line", step=3, reveal=False)[name] for name in published} == {None}


def test_the_drawn_parabola_is_lowest_at_the_slope():
    curve = frame("fit-a-line", step=3, data="own")["plots"]["parabola"]["data"][0]
    square, linear, _ = np.polyfit(curve["x"], curve["y"], 2)
    assert -linear / (2 * square) == pytest.approx(3.93240875912409)


def test_a_best_sum_counts_only_on_the_data_it_was_set_on():
    record = frame("fit-a-line", step=2, intercept=17, slope=-0.06)["facts"]["best"]
    assert numbers("fit-a-line", step=2, best=record)["best"] == record["sum"] < 12
    own = numbers("fit-a-line", step=2, best=record, data="own")
    assert own["best"] == own["sum-of-squares"]


def test_a_best_sum_from_older_work_still_counts():
    least = numbers("fit-a-line", step=2)["least"]
    assert numbers("fit-a-line", step=2, best={"sum": 11.0, "least": least})["best"] == 11
    assert numbers("fit-a-line", step=2, best={"sum": 11.0, "least": least + 1})["best"] > 11


@pytest.mark.parametrize("step", range(5))
def test_the_least_squares_line_is_not_in_the_frame_before_the_reveal(step):
    cars = pd.read_csv(CSV / "used-cars.csv")
    fit = sm.OLS(cars.price, sm.add_constant(cars.odometer)).fit()
    hidden = frame("fit-a-line", step=step, reveal=False)
    told = json.dumps([hidden[part] for part in ("stats", "text", "facts", "tables", "shares")])
    told += json.dumps([figure["layout"]["meta"] for figure in hidden["plots"].values()])
    for value in (fit.ssr, fit.ess, fit.rsquared, abs(fit.params.odometer)):
        assert f"{value:.6f}"[:5].rstrip("0") not in told
    assert "least squares" not in json.dumps(hidden["plots"])
    assert hidden["text"]["idea"] == ""


def areas(trace):
    """Of each square, in units of y squared."""
    corners = np.reshape(np.array(trace["y"], float), (-1, 5))
    return (corners[:, 2] - corners[:, 0]) ** 2


@pytest.mark.parametrize("seed", range(20))
def test_the_squares_drawn_shrink_from_the_total_to_the_residual_sum(seed):
    random = np.random.default_rng(seed)
    x = random.normal(size=random.integers(4, 90)) * 10.0 ** random.integers(-3, 5)
    y = (random.normal() * x / x.std() + random.normal(size=len(x))) * 10.0 ** random.integers(-3, 5)
    fit, document = sm.OLS(y, sm.add_constant(x)).fit(), table(x=x, y=y)
    turn = random.uniform()
    before = frame("fit-a-line", document, step=4, data="own", reveal=False)
    between, after = (frame("fit-a-line", document, step=4, data="own", turn=at) for at in (turn, 1))
    part_way = y - y.mean() - turn * fit.params[1] * (x - x.mean())
    for shown, left in [(before, fit.centered_tss), (between, part_way @ part_way), (after, fit.ssr)]:
        assert areas(shown["plots"]["line"]["data"][0]).sum() == pytest.approx(left)
        assert shown["stats"]["left"][0] == pytest.approx(left)
        assert max(shown["plots"]["split"]["data"][1]["y"][:4]) == pytest.approx(left / fit.centered_tss)
    assert (before["stats"]["r2"][0], after["stats"]["r2"][0]) == (None, pytest.approx(fit.rsquared))
    assert after["text"]["answer"].startswith(f"{100 * fit.rsquared:.1f}%")
    assert "Explained" not in json.dumps(between["plots"])


@pytest.mark.parametrize("seed", range(20))
def test_a_line_that_leaves_the_plot_is_noted_and_no_line_beats_the_least(seed):
    random = np.random.default_rng(seed)
    line = {"intercept": random.uniform(12.5, 18.5), "slope": random.uniform(-0.15, 0.15)}
    shown = frame("fit-a-line", step=2, **line)
    heights = line["intercept"] + line["slope"] * np.array([2.64, 53.1])
    assert ("runs off" in shown["text"]["note"]) == (heights.min() < 12.5 or heights.max() > 18.5)
    assert shown["stats"]["sum-of-squares"][0] > shown["stats"]["least"][0]
