"""The lesson “Line-up”."""

import io
import json

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy import stats

from regression_explorer.lessons.line_up.frame import FAULTS
from tests.app.lessons.staging import asker, frame, staged, table

OPENING = staged("line-up", reveal=False)
SIGNS = {
    # A word of each fault's description, and whether these residuals bear it out.
    "bend": lambda data, e: (
        stats.pearsonr((data.x - data.x.mean()) ** 2, e, alternative="greater").pvalue < 0.02
    ),
    "fan out": lambda data, e: stats.pearsonr(data.x, e.abs(), alternative="greater").pvalue < 0.02,
    "upper tail": lambda data, e: stats.skewtest(e, alternative="greater").pvalue < 0.02,
    "wild points": lambda data, e: stats.kurtosis(e) > 2 * (24 / len(e)) ** 0.5,
    "Two bands": lambda data, e: (
        e.groupby(data.group).mean().diff()["B"] > 2 * (e - e.groupby(data.group).transform("mean")).std()
    ),
}


def generated(**settings):
    """The document as it is after those settings and then the reveal."""
    document = json.loads(json.dumps(OPENING))
    document["lessons"]["line_up"] |= settings
    document["lessons"]["line_up"] = asker.ask("command/lesson-line-up-step", document, args={"to": "next"})
    return document


def shown(document, **settings):
    options = document["lessons"]["line_up"] | settings
    return asker.ask("frame/lesson-line-up", document | {"lessons": {"line_up": options}})


def place(got):
    return got["stats"]["place"][0]


def heights(got):
    return np.reshape(np.array(got["plots"]["line-up"]["data"][-1]["y"], float), (9, -1))


def test_the_line_up_gives_nothing_away_and_its_file_is_the_panel_it_names():
    hidden = frame("line-up", reveal=False)
    assert (list(hidden["plots"]), hidden["stats"]["place"][0]) == (["line-up"], None)
    assert not [flag for flag in hidden["flags"] if flag.startswith("data-")]
    after = frame("line-up")
    assert after["plots"]["line-up"] == hidden["plots"]["line-up"]
    data = pd.read_csv(io.StringIO(asker.ask("command/line-up-csv", staged("line-up"))))
    misses = sm.OLS(data.y, sm.add_constant(data.x)).fit().get_influence().resid_studentized_internal
    assert np.corrcoef(heights(after)[place(after) - 1], misses)[0, 1] > 0.9999


@pytest.mark.parametrize("step", [0, 1])
@pytest.mark.parametrize("plot", ["residuals", "qq"])
def test_before_the_reveal_only_the_marks_places_depend_on_where_the_data_is(step, plot):
    def without_places(seed):
        got = frame("line-up", step=step, reveal=False, plot=plot, seed=seed, fault="surprise")
        for trace in got["plots"]["line-up"]["data"]:
            trace["x"], trace["y"] = len(trace["x"]), len(trace["y"])
        return got

    assert len({place(frame("line-up", step=step, seed=seed, fault="surprise")) for seed in range(4)}) > 1
    assert all(without_places(seed) == without_places(0) for seed in range(1, 4))


def test_the_data_moves_with_each_fault_and_is_as_likely_anywhere():
    for seed in range(3):
        assert len({place(shown(generated(fault=fault, seed=seed))) for fault in [*FAULTS, "surprise"]}) == 7
    for setting, values in {"seed": range(45), "n": range(15, 60), "strength": np.arange(45) / 100}.items():
        places = [place(shown(OPENING, revealed=True, **{setting: value})) for value in values]
        assert stats.chisquare(np.bincount(places, minlength=10)[1:]).pvalue > 0.001, setting


def test_each_data_set_of_ones_own_is_dealt_afresh():
    tables = np.random.default_rng(0).normal(size=(45, 8, 2)).tolist()
    places = [place(shown(asker.blank(points), step=1, revealed=True)) for points in tables]
    assert stats.chisquare(np.bincount(places, minlength=10)[1:]).pvalue > 0.001


def test_a_slider_redraws_all_nine_before_the_reveal_and_only_the_data_after():
    def holding_still(document):
        first, second = (heights(shown(document, strength=strength)) for strength in (0.5, 0.51))
        return [np.corrcoef(one, other)[0, 1] > 0.9 for one, other in zip(first, second, strict=True)]

    assert not any(holding_still(OPENING))
    revealed = generated()
    assert all(holding_still(revealed))
    assert {
        place(shown(revealed, strength=strength, n=n)) for strength, n in [(0, 15), (0.7, 60), (1, 300)]
    } == {place(shown(revealed))}


@pytest.mark.parametrize("fault", [*FAULTS, "surprise"])
def test_a_fault_is_described_only_where_the_data_shows_it(fault):
    random = np.random.default_rng(len(fault))
    ends = [(0, 300), (0.01, 15), (0.01, 60), (0.01, 300), (1, 15), (1, 300)]
    for strength, n in [
        *ends,
        *zip(random.integers(101, size=14) / 100, random.integers(15, 301, 14).tolist(), strict=True),
    ]:
        document = generated(
            fault=fault,
            strength=strength,
            n=n,
            seed=int(random.integers(1000)),
            plot=random.choice(["residuals", "qq"]),
        )
        got = shown(document, pick=1)
        data = pd.read_csv(io.StringIO(asker.ask("command/line-up-csv", document)))
        fit, answer = sm.OLS(data.y, sm.add_constant(data.x)).fit(), got["text"]["answer"]
        claims = [words for words in SIGNS if words in answer]
        assert all(SIGNS[words](data, fit.resid) for words in claims), (strength, n)
        assert not claims or (strength > 0.01 and fault != "none")
        assert claims or (strength, n) != (1, 300) or "no fault" in answer
        assert "no fault" in answer or (strength and fault != "none")
        assert answer.startswith("Found it" if place(got) == 1 else "Not that one")
        assert len(answer) <= 160
        assert got["stats"]["r2"][0] == pytest.approx(fit.rsquared)
        # Every mark is in its own panel, and the data's plot has room for every row.
        assert np.abs(heights(got) - (2.5 - np.arange(9) // 3)[:, None]).max() < 0.5
        for axis in "xy":
            low, high = got["plots"]["suspect"]["layout"][f"{axis}axis"]["range"]
            assert data[axis].between(low, high).all()


def test_what_is_said_of_ones_own_data_follows_the_pick():
    right = place(frame("line-up", step=1))
    found, missed, unpicked = (
        frame("line-up", step=1, pick=pick)["text"]["answer"] for pick in (right, right % 9 + 1, None)
    )
    assert ("suspect the model" in found, "suspect the model" in missed) == (True, False)
    assert "If it stood out" in unpicked
    assert max(map(len, (found, missed, unpicked))) <= 160


def test_a_row_that_cannot_be_plotted_is_noted():
    lone = frame("line-up", table(x=np.arange(30) // 29, y=np.sin(np.arange(30))), step=1)
    assert np.isnan(heights(lone)[:, -1]).all()
    assert "leverage 1" in lone["text"]["note"]
    assert "leverage 1" not in frame("line-up", step=1)["text"]["note"]


def test_a_pick_is_judged_only_against_the_plots_among_which_it_was_made():
    first, second = (staged("line-up", asker.gallery(stem), step=1) for stem in ("penguins", "mammals"))
    picked = {"pick": 3, "dealt": shown(first)["facts"]["deal"]}
    assert shown(first, **picked)["stats"]["pick"][0] == 3
    changed = shown(second, **picked)
    assert (changed["text"]["answer"], place(changed), list(changed["plots"])) == ("", None, ["line-up"])
    assert changed["facts"]["outdated"] == picked["dealt"]
