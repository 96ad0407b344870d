"""The lesson “Omitted variable”."""

import io
import json
import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from tests.app.lessons.claims import all_words, assert_fits, figures_in, own_data, positions, shapes
from tests.app.lessons.staging import asker, frame, numbers, staged, table

NAME = "omitted-variable"


def test_the_share_taking_the_sat_reverses_the_slope():
    stats = numbers("omitted-variable", step=1)
    assert [stats["slope"], stats["adjusted-slope"]] == pytest.approx([-20.9, 12.3], abs=0.05)
    hidden = frame("omitted-variable", step=1, reveal=False)
    assert hidden["stats"]["adjusted-slope"] == [None, "?"]
    assert "share" not in json.dumps([hidden["text"], hidden["plots"]])
    own = numbers("omitted-variable", asker.gallery("sat-spending"), step=2, column="frac")
    assert own == stats


@pytest.mark.parametrize("step", range(4))
def test_nothing_names_the_bias_or_the_adjusted_slope_before_the_reveal(step):
    document = asker.gallery("penguins")
    hidden, shown = (frame(NAME, document, step=step, reveal=reveal, slope=0.35) for reveal in (False, True))
    telling = r"[Bb]ias|[Hh]idden|downward|luck|share|few|close in|adjusted slope is|^adjusted$|Colour"
    assert not re.search(telling, all_words(NAME, hidden), re.MULTILINE)
    assert re.search(telling, all_words(NAME, shown), re.MULTILINE)
    assert hidden["stats"]["adjusted-slope"] == [None, "?"]
    assert not {"causes", "opens"} & set(hidden["flags"])
    assert ("third" in hidden["flags"]) == (step >= 2)
    # The first step gives the true slope, which the adjusted one equals, and asks about the gap.
    answer = shown["stats"]["adjusted-slope" if step else "bias"][0]
    marked = [x for trace in hidden["plots"]["estimates"]["data"] for x in trace["x"]]
    values = [*marked, *(value for value, _ in hidden["stats"].values())]
    assert not np.isclose(np.array(values, float), answer).any()


def opening(document):
    return asker.ask("command/omitted-variable-opening", document)


def on_explore(document):
    """The document after Open in Explore, by the browser's own steps."""
    given = opening(document)
    if "source" in given:
        file = given["csv"].encode() if "csv" in given else None
        document = asker.ask("command/open", document, args={"source": given["source"]}, file=file)
    return document | asker.ask("command/change-model", document, args=given["change"])


def both_fits(rows):
    return [smf.ols(formula, rows - rows.mean()).fit() for formula in ("y ~ x", "y ~ x + z")]


def test_what_is_said_of_the_simulation_holds_at_every_setting():
    labels = set()
    slight = [{"on_x": on_x, "on_y": on_y} for on_x, on_y in ((0.05, 0.1), (-0.05, 0.1), (0, 2), (1e-5, 1))]
    for settings in [*positions(NAME, 0, 30), *slight]:
        first, last = (frame(NAME, step=step, **settings) for step in (0, 3))
        rows = pd.read_csv(io.StringIO(opening(staged(NAME, step=3, **settings))["csv"]))
        (alone, held), truth = both_fits(rows), settings.get("slope", 0.5)
        bias = round(alone.params.x - truth, 3)
        label = "Bias: upward" if bias > 0 else "Bias: downward" if bias < 0 else "Bias: none"
        assert (first["text"]["bias-label"], figures_in(first["stats"]["bias"][1])) == (label, [bias])
        assert first["text"]["answer"].startswith("No." if bias else "It is there already.")
        assert not bias or np.prod(figures_in(first["text"]["answer"])) == pytest.approx(bias)

        *slopes, times = figures_in(last["text"]["answer"])
        assert held.params.x == pytest.approx(truth, abs=1e-9)
        assert slopes == pytest.approx([alone.params.x, truth] if bias else [truth], abs=0.00051)
        before, after = (np.ptp(fit.conf_int().loc["x"]) for fit in (alone, held))
        assert times == pytest.approx(after / before, abs=0.0051)
        (points,) = (one for one in last["plots"]["confounded"]["data"] if one.get("uid") == "rows")
        assert points["y"] == pytest.approx(list(rows.y - held.params.z * rows.z), abs=1e-4)
        if len(rows) <= 150:
            standardized = np.sort(held.get_influence().resid_studentized_internal)
            assert np.sort(last["plots"]["normality"]["data"][-1]["y"]) == pytest.approx(standardized)
        for shown in (first, last, frame(NAME, reveal=False, **settings)):
            assert_fits(shown)
        labels.add(label)
    assert len(labels) == 3


def test_what_is_said_of_your_data_holds_for_any_shape():
    verdicts = set()
    for rows, document in own_data(range(4)):
        shown = frame(NAME, document, step=2)
        alone, held = both_fits(rows)
        if "blocked" in shown["flags"]:
            assert alone.rsquared == pytest.approx(1)
            continue
        answer, kept = shown["text"]["answer"], held.params.x / alone.params.x
        assert figures_in(answer)[:2] == pytest.approx([alone.params.x, held.params.x], rel=0.005)
        assert ("excludes 0" in answer) == (held.pvalues.x < 0.05)
        verdict = answer.partition(".")[0].split()[-1]
        assert verdict == ["sign", "flatter", "moves", "steeper"][np.searchsorted([0, 0.9, 1.1], kept)]
        assert_fits(shown)
        assert_fits(frame(NAME, document, step=2, reveal=False))
        verdicts.add(verdict)
    assert len(verdicts) == 4
    assert_fits(frame(NAME, step=1))


def test_a_slope_of_zero_before_or_after_is_called_so():
    x, z = np.array([-2.0, -1, 0, 1, 2]), np.array([0.0, 1, 0, 2, 5])
    answers = [frame(NAME, table(x=x, y=y, z=z), step=2)["text"]["answer"] for y in (x * x, 0.3 * z)]
    assert [answer.partition(".")[0] for answer in answers] == ["There was none to lose", "No, it vanishes"]


@pytest.mark.parametrize(("step", "column"), [(1, "frac"), (2, "z"), (3, "z")])
def test_explore_opens_on_the_adjusted_slope(step, column):
    rows = shapes(0)["reversed"].assign(w=lambda rows: rows.index % 2)
    rows.loc[3, "z"] = rows.loc[5, "w"] = np.nan
    theirs = asker.named(table(**rows), degree="2", hold="w", y_scale="z")
    theirs["pair"] |= {"left_out": [2], "placed": [{"row": len(rows) + 1, "x": 3, "y": 9}]}
    document = staged(NAME, theirs, step=step, column="z")
    shown, opened = asker.ask(f"frame/lesson-{NAME}", document), on_explore(document)
    assert "opens" in shown["flags"]
    assert opened["model"]["hold"] == [column]
    assert asker.frame(opened)["stats"]["slope"][0] == pytest.approx(shown["stats"]["adjusted-slope"][0])
    assert opened["lessons"] == document["lessons"]
    if step == 2:
        assert (opened["pair"]["left_out"], len(opened["pair"]["placed"])) == ([2], 1)
        assert re.search(r"not used here.*take the mean of z.*1 row with a missing z", shown["text"]["note"])


def test_with_no_third_column_there_is_nothing_to_open():
    document = staged(NAME, step=2)
    assert "opens" not in asker.ask(f"frame/lesson-{NAME}", document)["flags"]
    assert "no third column" in asker.post("command/omitted-variable-opening", document).text
