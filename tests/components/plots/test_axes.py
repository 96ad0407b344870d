import numpy as np
import pytest

from regression_explorer.components.plots.axes import Axis, figure, padded
from regression_explorer.components.plots.marks import dots
from regression_explorer.engine.wire import to_json


def drawn(x):
    axis = Axis("x", padded((np.nanmin(x), np.nanmax(x))))
    return figure([dots(x, x)], axis, axis, "")["data"][0]["x"]


@pytest.mark.parametrize("seed", range(30))
def test_a_crowd_is_placed_to_a_fiftieth_of_a_pixel_at_any_scale(seed):
    random = np.random.default_rng(seed)
    x = (random.normal(size=1000) + random.choice([0, 1e6, 1e10])) * 10.0 ** random.integers(-40, 40)
    x[0] = np.nan
    np.testing.assert_allclose(drawn(x), x, rtol=0, atol=np.ptp(x[1:]) / 2000 / 50)


def test_a_crowd_takes_half_the_bytes_and_a_few_marks_keep_every_digit():
    x = np.random.default_rng(0).normal(size=1000)
    assert len(to_json(drawn(x))) < len(to_json(x)) / 2
    np.testing.assert_array_equal(drawn(x[:100]), x[:100])
