import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regression_explorer.stats.correlation import associate, associate_both_ways, by_strength


@given(st.integers(0, 10_000), st.integers(12, 80), st.floats(0, 0.3))
def test_each_pair_agrees_with_pandas_on_its_complete_rows(seed, n, share_missing):
    random = np.random.default_rng(seed)
    values = random.normal(size=(n, 2)) @ random.normal(size=(2, 2))
    values[4:][random.random((n - 4, 2)) < share_missing] = np.nan
    frame = pd.DataFrame(values).dropna()
    found = associate(values[:, 0], values[:, 1])
    assert found.n == len(frame)
    assert found.r == pytest.approx(frame[0].corr(frame[1]))
    assert found.line_x == (frame[0].min(), frame[0].max())
    assert found.line_y == pytest.approx(np.polyval(np.polyfit(frame[0], frame[1], 1), found.line_x))
    assert associate_both_ways(*values.T) == (found, associate(values[:, 1], values[:, 0]))


def test_the_ranking_is_by_size_of_r_and_ends_with_what_cannot_be_ranked():
    y = np.array([1.0, 2, 3, 4, 6])
    columns = {
        "constant": [7, 7, 7, 7, 7],
        "two rows": [1, 2, math.nan, math.nan, math.nan],
        "weak": [1, 5, 2, 4, 3],
        "empty": [math.nan] * 5,
        "falling": [9, 8, 6, 5, 1],
    }
    ranking = by_strength({name: associate(np.array(x, float), y) for name, x in columns.items()})
    assert list(ranking) == ["falling", "weak", "constant", "two rows", "empty"]
    assert [one.is_ranked for one in ranking.values()] == [True, True, False, False, False]
