"""Each bundled question is answered from its pin, as a student would, and checked against statsmodels."""

import re

import numpy as np
import pandas as pd
import pytest
from statsmodels.formula.api import ols

from regression_explorer.lessons.worksheets import NAMES
from tests.app.asking import Asker
from tests.app.worksheets import packed_worksheet
from tests.stats.cases import ROOT

asker = Asker()
SHEETS = {name: asker.ask("command/bundled-worksheet", args={"name": name})["worksheet"] for name in NAMES}
PINS = {pin["id"]: pin for sheet in SHEETS.values() for pin in sheet["pins"]}
STATES, HOMES, CARS = (
    pd.read_csv(ROOT / "datasets" / "csv" / f"{stem}.csv")
    for stem in ("education-spending", "engel", "stopping-distance")
)
SCORES = ols("avg_score ~ spending_per_student", STATES).fit()


def view(pin, explore=None, pair=None, **names):
    """The frame of a pin's own page, after what the student does there."""
    page, document = PINS[pin]["view"].values()
    document = asker.named(document, **names) if names else document
    changes = {"explore": document["explore"] | (explore or {}), "pair": document["pair"] | (pair or {})}
    return asker.ask(f"frame/{page or 'explore'}", document | changes)


def numbers(*cells):
    found = re.findall(r"−?\d[\d,]*\.?\d*", " ".join(cells))
    return [float(one.replace(",", "").replace("−", "-")) for one in found]


def stat(frame, name):
    return frame["stats"][name][0]


def one_case(frame):
    return numbers(*frame["tables"]["prediction"]["rows"][1][1:])


def interval(fit, **at):
    return (
        fit.get_prediction(pd.DataFrame([at]))
        .summary_frame()
        .iloc[0][["mean", "obs_ci_lower", "obs_ci_upper"]]
    )


def test_the_ids_that_answers_are_stored_by_never_change():
    assert {sheet["id"]: " ".join(pin["id"] for pin in sheet["pins"]) for sheet in SHEETS.values()} == {
        "twelve-exercises": "describe correlation by-hand slope intercept sums-of-squares predict-11500 "
        "predict-40000 residuals conditions inference influence",
        "better-model": "first-fit diagnose cost one-row mend interpret predict-again on-your-own",
    }


@pytest.mark.parametrize("name", NAMES)
def test_each_opens_as_saved_work(name):
    header = packed_worksheet(**SHEETS[name]).decode().strip()
    assert asker.ask("command/restore", args={"header": header}, file=b"")["worksheet"] == SHEETS[name]


def test_an_unknown_name_is_refused():
    assert "no worksheet named" in asker.post("command/bundled-worksheet", args={"name": "../__init__"}).text


def test_nothing_is_answered_beforehand():
    for pin in PINS.values():
        document = pin["view"]["document"]
        assert (document["model"]["predict"], document["model"]["y_scale"]) == (None, None)
        assert not document["pair"]["left_out"]
        words = f"{pin['heading']} {pin['question']}".lower()
        assert not re.search(r"\b(log\w*|fan\w*|extrapolat\w*|square root|state \d+|0\.43|0\.188)\b", words)
    for pin in "describe", "correlation", "slope":
        assert "numbers-hidden" in view(pin)["flags"]


def test_the_scatter_names_its_states_and_reveals_r():
    document = PINS["describe"]["view"]["document"]
    assert asker.frame(document, selected=7)["text"]["point-name"] == STATES.state[6]
    assert stat(view("correlation", {"numbers": True}), "r") == pytest.approx(np.sqrt(SCORES.rsquared))


def test_the_summaries_on_show_give_the_line():
    facts = view("by-hand")["facts"]
    lines = {block["lines"][0]["heading"]: block["lines"][0]["cells"] for block in facts["summary"]["blocks"]}
    (mean_x, sd_x), (mean_y, sd_y) = (
        numbers(*lines[name][2:4]) for name in ("spending_per_student", "avg_score")
    )
    (r,) = numbers(next(one["figure"] for one in facts["ranking"] if one["name"] == "spending_per_student"))
    slope = r * sd_y / sd_x
    assert [mean_y - slope * mean_x, slope] == pytest.approx(list(SCORES.params), rel=2e-3)


def test_the_slope_and_the_intercept():
    stated = numbers(re.search(r"ŷ = (.*?)x", PINS["slope"]["question"])[1])
    assert stated == pytest.approx(list(SCORES.params), rel=1e-3)
    assert stat(view("intercept"), "intercept") == pytest.approx(SCORES.params.iloc[0])


def test_the_output_has_the_sums_and_the_test():
    sums = [numbers(row[1])[0] for row in view("sums-of-squares")["tables"]["sums"]["rows"]]
    assert sums == pytest.approx([SCORES.ess, SCORES.ssr, SCORES.centered_tss], rel=1e-5)
    _, se, t, p, low, high = numbers(*view("inference")["tables"]["coefficients"]["rows"][1][1:])
    expected = [SCORES.bse.iloc[1], SCORES.tvalues.iloc[1], *SCORES.conf_int().iloc[1]]
    assert [se, t, low, high] == pytest.approx(expected, rel=1e-3)
    assert p == round(SCORES.pvalues.iloc[1], 3)


@pytest.mark.parametrize(("x", "is_outside"), [(11_500, False), (40_000, True)])
def test_the_predictions(x, is_outside):
    assert f"${x:,}" in PINS[f"predict-{x}"]["question"]
    assert (x > STATES.spending_per_student.max()) == is_outside
    expected = interval(SCORES, spending_per_student=x)
    assert one_case(view(f"predict-{x}", predict=str(x))) == pytest.approx(list(expected), abs=0.05)


def test_sorting_the_rows_names_the_largest_misses():
    rows = view("residuals", {"sort_by": "residual"})["tables"]["rows"]["rows"]
    assert rows[0][0].endswith(STATES.state[SCORES.resid.idxmin()])
    assert rows[-1][0].endswith(STATES.state[SCORES.resid.idxmax()])


def test_the_conditions_have_their_plots():
    frame = view("conditions")
    assert {"residuals", "qq"} <= frame["plots"].keys()
    assert frame["text"]["residuals-title"] == "Residuals vs fitted"


def test_the_flagged_states_can_be_left_out():
    above = np.flatnonzero(SCORES.get_influence().cooks_distance[0] > 4 / 50)
    assert view("influence")["text"]["flagged"] == f"Leave out flagged ({len(above)})"
    without = view("influence", pair={"left_out": (above + 1).tolist()})
    expected = ols("avg_score ~ spending_per_student", STATES.drop(above)).fit()
    assert stat(without, "r2") == pytest.approx(expected.rsquared)
    assert stat(without, "compared-r2") == pytest.approx(SCORES.rsquared)


def fanning(fit):
    """How many times wider the residuals are in the top third of fitted values than in the bottom."""
    low, _, high = np.array_split(fit.resid[fit.fittedvalues.sort_values().index].to_numpy(), 3)
    return high.std() / low.std()


def test_the_labs_first_model_looks_good_and_is_not():
    first, plain = view("first-fit"), ols("foodexp ~ income", HOMES).fit()
    assert list(first["plots"]) == ["scatter"]
    assert stat(first, "r2") == pytest.approx(plain.rsquared) == pytest.approx(0.83, abs=0.005)
    assert {"residuals", "qq"} <= view("diagnose")["plots"].keys()
    assert fanning(plain) > 3
    for income in 500, 2000:
        expected = list(interval(plain, income=income))
        assert one_case(view("cost", predict=str(income))) == pytest.approx(expected, rel=1e-3)
    worst = int(plain.get_influence().cooks_distance[0].argmax())
    without = ols("foodexp ~ income", HOMES.drop(worst)).fit()
    slope = stat(view("one-row", pair={"left_out": [worst + 1]}), "slope")
    assert slope == pytest.approx(without.params.iloc[1])
    assert fanning(without) > 2.5


def test_the_lab_has_a_better_model_within_reach():
    logs, better = {"x_scale": "log", "y_scale": "log"}, ols("np.log(foodexp) ~ np.log(income)", HOMES).fit()
    assert fanning(better) < 1.6
    for pin in "mend", "interpret":
        assert stat(view(pin, **logs), "slope") == pytest.approx(better.params.iloc[1])
    assert better.conf_int().iloc[1, 1] < 1
    for income in 500, 2000:
        expected = list(np.exp(interval(better, income=income)))
        assert one_case(view("predict-again", predict=str(income), **logs)) == pytest.approx(
            expected, rel=1e-3
        )
    assert one_case(view("on-your-own", {"tab": "predict"}, predict="4"))[0] < 0
    roots = ols("np.sqrt(dist) ~ speed", CARS).fit()
    assert stat(view("on-your-own", y_scale="sqrt"), "r2") == pytest.approx(roots.rsquared)
