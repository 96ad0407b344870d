"""The lesson “Influence”."""

import json
import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from regression_explorer.lessons.layout import lesson_layouts
from regression_explorer.model.options.influence_cases import CASES
from tests.app.lessons.staging import CSV, asker, frame, numbers, staged

NUMBER = r"−?\d[\d,]*\.\d+"
VERDICTS = (
    r"\b(mask|ballot|stays|rises|falls)\b|(Yes|No|Hardly|Up|Down):"
    r"|is not influence|not enough|takes both|both far out"
)


def shown(document, **screen):
    return asker.ask("frame/lesson-influence", document, screen)


def figures(words):
    return [float(one.replace("−", "-").replace(",", "")) for one in re.findall(NUMBER, words)]


def ols(points):
    return sm.OLS(points.y, sm.add_constant(points.x)).fit()


def edited(step, random):
    """A revealed step after random drags, deletions and leavings out; its points; and those in question."""
    document, case = staged("influence", step=step), CASES[step]
    pair, data = document["lessons"]["influence"]["pair"], pd.read_csv(CSV / f"{case.stem}.csv")
    points = pd.DataFrame({"x": data[pair["x"]], "y": data[pair["y"]]}, dtype=float).set_axis(data.index + 1)
    suspects = list(case.suspects or [51])
    if pair["outlier"]:
        points.loc[51] = pair["outlier"]["x"], pair["outlier"]["y"]
    others = [int(row) for row in random.choice(points.index.difference(suspects), 4, replace=False)]
    for row in [*suspects, *others]:
        fate = random.choice(["stays", "moves", "toggled", "deleted"], p=[0.25, 0.55, 0.1, 0.1])
        if fate == "moves":
            # Half of the drags are short, to reach the borders between one verdict and the next.
            to = np.array([random.uniform(*pair["x_axis"]), random.uniform(*pair["y_axis"])])
            points.loc[row] += (to - points.loc[row]) * random.choice([1, random.random() / 3], 2)
            point = {"row": row, **points.loc[row].to_dict()}
            pair |= {"outlier": point} if row == 51 and step < 4 else {"placed": [*pair["placed"], point]}
        elif fate == "toggled":
            pair["left_out"] = sorted(set(pair["left_out"]) ^ {row})
        elif fate == "deleted":
            pair |= {"outlier": None} if row == 51 and step < 4 else {"deleted": [*pair["deleted"], row]}
        if fate == "deleted" or (fate == "toggled" and row in others):
            points = points.drop(row)
    return document, points, [row for row in suspects if row in points.index]


def check_course(answer, before, after, **tolerance):
    said = figures(re.search(rf"(stays at|from) {NUMBER}( to {NUMBER})?", answer)[0])
    assert [said[0], said[-1]] == pytest.approx([before, after], **tolerance or {"rel": 6e-4})
    assert after > before or " rises from" not in answer
    assert after < before or " falls from" not in answer


def check_tilt(answer, points, suspects):
    whole, rest = ols(points), ols(points.drop(suspects))
    check_course(answer, rest.params.x, whole.params.x)
    leverage = whole.get_influence().hat_matrix_diag[-1]
    miss = points.y[51] - rest.params.const - rest.params.x * points.x[51]
    moved = abs(whole.params.x / rest.params.x - 1) > 0.05
    high, off = leverage > 4 / len(points), abs(miss) > 2 * rest.scale**0.5
    assert figures(answer)[-1] == pytest.approx(leverage, rel=0.05)
    assert (answer.startswith("Yes"), "high leverage" in answer, "far off" in answer) == (moved, high, off)
    assert ("is not influence" in answer) == (high and not moved and not off)
    assert ("alone is not enough" in answer) == (off and not moved and not high)
    assert ("takes both" in answer) == (high and off and moved)


def check_r_squared(answer, points, suspects):
    whole, rest = ols(points), ols(points.drop(suspects))
    check_course(answer, rest.rsquared, whole.rsquared, abs=5e-4)
    assert answer.startswith(("Neither", "Up" if whole.rsquared > rest.rsquared else "Down"))
    if answer.startswith("Up"):
        assert f"other {len(points) - 1} fit no better" in answer
        assert (whole.resid.drop(suspects) ** 2).sum() >= rest.ssr


def check_share(answer, points, suspects):
    whole, rest = ols(points).params.x, ols(points.drop(suspects)).params.x
    check_course(answer, whole, rest)
    share = 1 - rest / whole
    if 0.001 < share < 1:
        assert float(answer.partition("%")[0]) == pytest.approx(100 * share, abs=0.05)
    elif not 0 < share < 1:
        assert answer.startswith("None" if share <= 0 else "All of it")
    assert ("ballot" in answer) == (points.y[50] == 3407)


def check_masking(answer, points, suspects):
    whole, rest = ols(points).params.x, ols(points.drop(suspects)).params.x
    best, row = max((ols(points.drop(row)).params.x, row) for row in suspects)
    check_course(answer, whole, best)
    assert answer.startswith("It rises already" if whole > 0 else "Yes" if best > 0 else "No")
    assert ("mask" in answer) == (max(whole, best) < 0 < rest)
    if len(suspects) > 1:
        assert f"without Row {row}," in answer
        assert f"Without {['both', 'all three', 'all four'][len(suspects) - 2]} giants" in answer
        assert figures(answer)[-1] == pytest.approx(rest, rel=6e-4)


@pytest.mark.parametrize(
    ("step", "check"), list(enumerate([*[check_tilt] * 3, check_r_squared, check_share, check_masking]))
)
def test_every_claim_holds_wherever_the_points_are(step, check):
    random, verdicts = np.random.default_rng(step), set()
    for _ in range(40):
        document, points, suspects = edited(step, random)
        got = shown(document)
        answer = got["text"]["answer"]
        assert len(answer) <= 160
        if not suspects:
            assert "deleted" in answer
            assert not figures(answer)
            continue
        check(answer, points, suspects)
        verdicts.add(answer[0].isdigit() or answer.partition(":")[0])
        # The dashed line is one of the two that the answer compares, and its name says which.
        without = "without" in got["text"]["compared-equation"]
        dashed = ols(points.drop(suspects) if without else points).params.x
        assert got["stats"]["compared-slope"][0] == pytest.approx(dashed)
    assert len(verdicts) > 1


@pytest.mark.parametrize("step", range(len(CASES)))
def test_nothing_answers_before_the_reveal(step):
    document, after = staged("influence", step=step, reveal=False), frame("influence", step=step)
    before = shown(document)
    coming = {name: after["stats"][name] for name in ("slope", "r2")}
    skeleton = json.dumps(
        lesson_layouts()["lessons/influence"], default=lambda part: part.to_plotly_json(), ensure_ascii=False
    )
    assert not re.search(VERDICTS, skeleton)
    for row in [None, 1, *(CASES[step].suspects or [51])]:
        got = shown(document, hover=row, selected=row)
        words = json.dumps(
            [got["text"], got["stats"], got["facts"], [p["layout"] for p in got["plots"].values()]],
            ensure_ascii=False,
        )
        assert not re.search(VERDICTS, words)
        assert not [
            written
            for name, (_, written) in coming.items()
            if written != before["stats"][name][1] and written in words
        ]
        assert not [name for name in got["stats"] if name.startswith("compared")]
        assert sum(len(trace["x"]) == 2 for trace in got["plots"]["scatter"]["data"]) == 1
        if row != 1:
            told = [
                got["stats"].get(f"point-{name}", [None])[0]
                for name in ("leverage", "cooks-d", "slope-without")
            ]
            assert told == [None] * 3
        assert ("influence" in got["plots"]) == (not CASES[step].suspects)


def test_the_last_reveal_draws_the_fit_without_one_giant():
    stars = pd.read_csv(CSV / "stars.csv").drop(33)
    traces = frame("influence", step=5)["plots"]["scatter"]["data"]
    (drawn,) = (trace for trace in traces if trace.get("uid") == "without-one")
    assert drawn["y"] == pytest.approx(
        np.polyval(np.polyfit(stars["log.Te"], stars["log.light"], 1), drawn["x"])
    )
    named = [words for trace in traces for words in trace.get("text", []) if "Row" in words]
    assert sorted(named) == ["Row 34", "without Row 34 only"]


def test_the_note_tells_of_a_point_that_has_gone():
    document = staged("influence", reveal=False)
    pair = document["lessons"]["influence"]["pair"]
    pair["outlier"]["y"] = 500
    assert "1 point outside the axes" in shown(document)["text"]["note"]
    pair["outlier"] = None
    assert "deleted" in shown(document)["text"]["note"]


@pytest.mark.parametrize("step", range(len(CASES)))
@pytest.mark.parametrize("left", [0, 1, 2])
def test_with_too_few_other_points_no_result_is_claimed(step, left):
    document = staged("influence", step=step)
    rows = range(1 + left, shown(document)["facts"]["source"]["rows"] + 1)
    document["lessons"]["influence"]["pair"]["deleted"] = [
        row for row in rows if row not in CASES[step].suspects
    ]
    assert shown(document)["text"]["answer"].startswith("The other points have no scatter")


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
        document["lessons"]["influence"]["revealed"] = True
        assert shown(document, hover=giant)["stats"]["point-cooks-d"][0] < 0.5
        document["lessons"]["influence"]["pair"]["left_out"] = [giant]
        assert shown(document)["stats"]["slope"][0] < 0
