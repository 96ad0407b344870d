"""The lesson “Line-up”."""

import io

import numpy as np
import pandas as pd
import statsmodels.api as sm

from tests.app.lessons.staging import asker, frame, staged


def test_the_line_up_gives_nothing_away_and_its_file_is_the_panel_it_names():
    hidden = frame("line-up", reveal=False)
    assert (list(hidden["plots"]), hidden["stats"]["place"][0]) == (["line-up"], None)
    assert not [flag for flag in hidden["flags"] if flag.startswith("data-")]
    shown = frame("line-up")
    assert shown["plots"]["line-up"] == hidden["plots"]["line-up"]
    data = pd.read_csv(io.StringIO(asker.ask("command/line-up-csv", staged("line-up"))))
    misses = sm.OLS(data.y, sm.add_constant(data.x)).fit().get_influence().resid_studentized_internal
    panels = np.reshape(shown["plots"]["line-up"]["data"][-1]["y"], (9, -1))
    assert np.corrcoef(panels[shown["stats"]["place"][0] - 1], misses)[0, 1] > 0.9999
