import numpy as np
import pytest

from regression_explorer.components.plots.thinning import thin

pytestmark = pytest.mark.filterwarnings("error")


def test_no_row_beyond_the_spans_is_drawn_however_far_it_lies():
    beyond = [np.nan, np.inf, -np.inf, 1e308, -1e308, 2.0**32 + 0.5, 2.0**64, -0.01, 1.01]
    values = np.array([0.25, 0.75, *beyond])
    middle = np.full(values.size, 0.5)
    for x, y in ((values, middle), (middle, values)):
        assert thin(x, y, (0, 1), (0, 1), (10, 10))[0].tolist() == [0, 1]
