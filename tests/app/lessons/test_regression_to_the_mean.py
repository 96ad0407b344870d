"""The lesson “Regression to the mean”."""

import numpy as np
import pandas as pd
import pytest

from tests.app.lessons.staging import CSV, frame, numbers


def test_galtons_families_are_scaled_as_the_note_says():
    families = pd.read_csv(CSV / "galton.csv")
    children = families.childHeight * np.where(families.gender == "female", 1.08, 1)
    shown, stats = frame("regression-to-the-mean", step=1), numbers("regression-to-the-mean", step=1)
    assert stats["r"] == pytest.approx(families.midparentHeight.corr(children))
    assert [stats["sd-parents"], stats["sd-children"]] == pytest.approx([1, 1])
    for end in ("low", "high"):
        assert stats[f"{end}-children"] / stats[f"{end}-parents"] == pytest.approx(0.5, abs=0.07)
    assert "1.08" in shown["text"]["note"]
    assert "z-scores" in shown["text"]["note"]
