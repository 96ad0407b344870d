"""The lesson “Omitted variable”."""

import json

import pytest

from tests.app.lessons.staging import asker, frame, numbers


def test_the_share_taking_the_sat_reverses_the_slope():
    stats = numbers("omitted-variable", step=1)
    assert [stats["slope"], stats["adjusted-slope"]] == pytest.approx([-20.9, 12.3], abs=0.05)
    hidden = frame("omitted-variable", step=1, reveal=False)
    assert hidden["stats"]["adjusted-slope"] == [None, "?"]
    assert "share" not in json.dumps([hidden["text"], hidden["plots"]])
    own = numbers("omitted-variable", asker.gallery("sat-spending"), step=2, column="frac")
    assert own == stats
