"""The lesson “Fit a line”."""

import numpy as np
import pandas as pd
import pytest

from tests.app.lessons.staging import CSV, frame, numbers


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
