"""The lesson “Influence”."""

import pandas as pd
import pytest

from tests.app.lessons.staging import CSV, asker, numbers, staged


def test_each_influence_step_does_what_its_answer_says():
    steps = [numbers("influence", step=step) for step in range(6)]
    moved = [stats["slope"] / stats["compared-slope"] for stats in steps]
    assert moved[:3] == pytest.approx([1, 1, 0.52], abs=0.01)
    assert steps[0]["r2"] < steps[0]["compared-r2"]
    assert steps[3]["r2"] > 3 * steps[3]["compared-r2"]
    assert 0.67 < moved[4] < 0.75
    assert steps[5]["compared-slope"] < 0 < steps[5]["slope"]
    for step in range(6):
        assert "compared-slope" not in numbers("influence", step=step, reveal=False)


def test_the_giants_mask_each_other():
    stars = pd.read_csv(CSV / "stars.csv")
    giants = list(stars.index[stars["log.Te"] < 3.6] + 1)
    assert staged("influence", step=5)["lessons"]["influence"]["pair"]["left_out"] == giants
    for giant in giants:
        document = staged("influence", step=5, reveal=False)
        assert (
            asker.ask("frame/lesson-influence", document, {"hover": giant})["stats"]["point-cooks-d"][0] < 0.5
        )
        document["lessons"]["influence"]["pair"]["left_out"] = [giant]
        assert asker.ask("frame/lesson-influence", document)["stats"]["slope"][0] < 0
