"""The lesson “Sampling”."""

import pytest

from tests.app.lessons.staging import asker, numbers


def test_shuffling_and_resampling_stand_beside_the_t_test():
    document = asker.gallery("stars")
    shuffled, resampled = (numbers("sampling", data, step=step) for data, step in ((document, 1), (None, 2)))
    assert shuffled["shuffle-p"] == pytest.approx(shuffled["t-p"], abs=0.04)
    assert shuffled["t-p"] == pytest.approx(0.156, abs=0.001)
    assert [resampled["t-low"], resampled["t-high"]] == pytest.approx([3.096964, 4.767853])
    assert [resampled["middle-low"], resampled["middle-high"]] == pytest.approx([3.1, 4.77], abs=0.15)
