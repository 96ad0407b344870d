"""Dates and durations show as dates and durations wherever a value of their column is shown."""

import json
import re

import pytest

from tests.app.asking import Asker

# One minute longer each day, and one day later each day, so the fitted values are known.
LOG = "day,run,due\n" + "".join(f"2024-01-{d:02},{d + 20}:30,2024-03-{d + 1:02}\n" for d in range(1, 30, 2))


@pytest.mark.parametrize(
    ("y", "at_25th", "mean"), [("run", "45:30", "35:30"), ("due", "2024-03-26", "2024-03-16")]
)
def test_explore_writes_no_count_of_days_or_seconds(y, at_25th, mean):
    asker = Asker()
    document = asker.file(LOG, x="day", y=y)
    document["explore"] |= {"tab": "rows", "means": True}
    frame = asker.frame(document, selected=13)
    assert frame["tables"]["rows"]["rows"][12][1:4] == ["2024-01-25", at_25th, at_25th]
    assert [frame["stats"][f"point-{name}"][1] for name in ("y", "fitted")] == [at_25th, at_25th]
    assert (frame["inputs"]["typed-x"], frame["inputs"]["typed-y"]) == ("2024-01-25", at_25th)
    assert not [text for text in frame["inputs"].values() if re.fullmatch(r"[\d.]+", text)]
    scatter = json.dumps(frame["plots"]["scatter"])
    assert "mean x = 2024-01-15" in scatter
    assert f"mean y = {mean}" in scatter
    document["explore"]["tab"] = "plots"
    assert asker.frame(document)["plots"]["residuals"]["layout"]["xaxis"]["ticktext"]

    typed = asker.ask("command/typed", document, args={"text": "25 Jan 2024", "reads": "x"})
    document["explore"]["tab"], document["model"]["predict"] = "predict", typed["value"]
    frame = asker.frame(document)
    assert frame["inputs"]["predict-at"] == typed["text"] == "2024-01-25"
    assert frame["tables"]["prediction"]["rows"][0][1] == at_25th
    assert frame["text"]["prediction-sentence"] == f"At day = 2024-01-25, the line predicts {y} = {at_25th}."

    document["explore"]["tab"] = "working"
    assert asker.frame(document)["text"]["working-units"].startswith(
        "x is in days since 1970-01-01, so its mean of 19,737 is 2024-01-15. y is in "
    )
