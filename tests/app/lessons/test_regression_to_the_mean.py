"""The lesson “Regression to the mean”."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy.stats import zscore

from regression_explorer.stats.generations import families
from tests.app.lessons.claims import all_words, assert_fits, figures_in, labels, own_data, positions
from tests.app.lessons.staging import CSV, asker, frame, numbers

NAME = "regression-to-the-mean"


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


@pytest.mark.parametrize("step", range(3))
def test_nothing_says_where_the_children_are_before_the_reveal(step):
    hidden, shown = (
        frame(NAME, asker.gallery("sat-spending"), step=step, reveal=reveal) for reveal in (False, True)
    )
    telling = r"inward|outward|less extreme|\bmove|\b(down|up) \d|fitted|by r\b|regress"
    assert not re.search(telling, all_words(NAME, hidden), re.IGNORECASE)
    assert re.search(telling, all_words(NAME, shown))
    heights = [y for trace in hidden["plots"]["heights"]["data"] for y in trace["y"]]
    for end in ("low", "high"):
        assert hidden["stats"][f"{end}-children"] == [None, "?"]
        assert shown["stats"][f"{end}-children"][0] not in heights
    assert len(hidden["plots"]["children"]["data"]) == 1


def tenths_of(x, y):
    """The rows in the lowest tenth of x and in the highest, with ties."""
    rows, size = pd.DataFrame({"x": x, "y": y}), len(x) // 10
    return rows.nsmallest(size, "x", keep="all"), rows.nlargest(size, "x", keep="all")


def check_moves(shown, x, y, decimals):
    """Each tenth's mark starts as far out as its x, on the trend's side, and its label gives its length."""
    sign, figure = np.sign(np.corrcoef(x, y)[0, 1] + 1e-12), shown["plots"]["heights"]
    assert ("y = −x" if sign < 0 else "y = x") in labels(figure)
    moves = [trace for trace in figure["data"] if trace.get("uid", "").endswith("-move")]
    for rows, move, words in zip(tenths_of(x, y), moves, labels(figure)[-2:], strict=True):
        start, end = y.mean() + sign * (rows.x.mean() - x.mean()), rows.y.mean()
        assert [move["x"][0], *move["y"][:2]] == pytest.approx([rows.x.mean(), start, end], abs=1e-6)
        said = 0 if words == "no move" else figures_in(words)[0] * {"up": 1, "down": -1}[words.split()[0]]
        assert said == pytest.approx(end - start, abs=10**-decimals)
        assert said or words == "no move"
    assert_fits(shown)


def test_what_is_said_of_the_families_holds_at_every_r():
    verdicts = set()
    for settings in [*positions(NAME, 0, 30), *({"r": 0.99, "seed": seed} for seed in (*range(9), 210))]:
        shown, (x, y) = frame(NAME, **settings), families(settings["seed"], settings["r"])
        check_moves(shown, x, y, 1)
        answer, gaps = shown["text"]["answer"], (tenths_of(x, y)[1].mean() - 68).round(1)
        verdict = re.match(r"\w+", answer)[0]
        assert verdict == {-1: "No", 0: "Yes", 1: "Taller"}[np.sign(gaps.y - gaps.x)]
        assert ("only at r = 1" in answer) == (settings["r"] == 1)
        assert settings["r"] == 1 or figures_in(answer)[:2] == list(gaps)
        assert "near 1" not in answer or settings["r"] > 0.9
        assert figures_in(shown["stats"]["r"][1]) == [settings["r"]]
        verdicts.add(verdict)
    assert verdicts == {"No", "Yes", "Taller"}


def test_what_is_said_of_galtons_families_holds():
    rows, shown = pd.read_csv(CSV / "galton.csv"), frame(NAME, step=1)
    children = rows.childHeight * np.where(rows.gender == "female", 1.08, 1)
    x, y = (zscore(values.to_numpy(), ddof=1) for values in (rows.midparentHeight, children))
    check_moves(shown, x, y, 2)
    high = tenths_of(x, y)[1].mean()
    assert shown["text"]["answer"].startswith("No.")
    assert figures_in(shown["text"]["answer"]) == pytest.approx([*high, 100 * high.y / high.x], rel=0.01)


def test_what_is_said_of_your_data_holds_for_any_shape():
    verdicts = set()
    for rows, document in own_data(range(4)):
        shown, (x, y, _) = frame(NAME, document, step=2), zscore(rows.to_numpy(), ddof=1).T
        check_moves(shown, x, y, 2)
        (low, high), r = tenths_of(x, y), np.corrcoef(x, y)[0, 1]
        answer, gaps, is_exact = shown["text"]["answer"], high.mean().round(2), abs(r) > 1 - 1e-12
        verdict = re.match(r"\w+", answer)[0]
        assert verdict == {-1: "No", 0: "Yes", 1: "More"}[np.sign(abs(gaps.y) - gaps.x)]
        assert ("on one line" in answer) == is_exact == (abs(figures_in(shown["stats"]["r"][1])[0]) == 1)
        predicted = [] if is_exact else [r * high.x.mean()]
        assert figures_in(answer) == pytest.approx([*gaps, *predicted], abs=0.0051)
        ties = f"lowest tenth counts {len(low)} and the highest {len(high)}."
        assert (ties in shown["text"]["note"]) == (len(high) > len(x) // 10)
        verdicts.add(verdict)
    assert verdicts == {"No", "Yes", "More"}


def test_it_says_when_it_uses_only_part_of_the_model():
    simple = asker.gallery("sat-spending")
    notes = [frame(NAME, one, step=2)["text"]["note"] for one in (simple, asker.named(simple, hold="frac"))]
    assert ["not used here" in note for note in notes] == [False, True]
