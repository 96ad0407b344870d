"""What is hidden for a reveal is nowhere in Explore's frame, whatever the model, the tab and the pointer."""

import json
import re
from contextlib import contextmanager
from functools import cache
from itertools import product
from typing import get_args

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from regression_explorer.components.text.numbers import number
from regression_explorer.model import scene
from regression_explorer.model.options.explore import Tab
from tests.app.pages.test_explore_models import LAYERS, ask, frame, opened

PARTS = ("line", "numbers", "residuals", "qq", "influence")
TABS = get_args(Tab)
POINTERS = ({}, {"hover": 3}, {"selected": 5, "hover": 7})
MODELS = {
    "y ~ x": {},
    "np.log(y) ~ np.log(x)": {"x_scale": "log", "y_scale": "log"},
    "y ~ x + I(x**2)": {"degree": 2},
    "y ~ x + z": {"hold": ["z"], "se": "hc3"},
    "y ~ x * kind": {"by": "kind"},
    "y ~ kind": {"x": "kind"},
}
LEFT_OUT = 7


def table(seed):
    random = np.random.default_rng(seed)
    x, z, noise = random.uniform(10, 90, (3, 12))
    return pd.DataFrame({"x": x, "y": 60 - (x - 55) ** 2 / 50 + noise / 5, "z": z, "kind": list("ab") * 6})


def document(formula, hidden=(), seed=0, **options):
    options |= dict.fromkeys(LAYERS, True) | dict.fromkeys(hidden, False)
    made = opened(table(seed), options, **{"x": "x", "y": "y"} | MODELS[formula])
    made["pair"]["left_out"] = [LEFT_OUT]
    made["group"] = "kind"
    return made


@cache
def secrets(formula, seed):
    """What each part holds, by statsmodels."""
    fit = smf.ols(formula, table(seed).drop(LEFT_OUT - 1)).fit()
    rows = fit.get_influence()
    without = np.array([fit.params.iloc[1] - change[1] for change in rows.dfbeta])
    held = {
        "line": [*(np.exp(fit.fittedvalues) if "log" in formula else fit.fittedvalues), *fit.resid],
        "residuals": fit.resid,
        "qq": rows.resid_studentized_internal,
        "influence": [*rows.hat_matrix_diag, *rows.cooks_distance[0], *without],
    }
    whole = [*fit.params, *fit.bse, *fit.tvalues, fit.rsquared, fit.ssr, fit.ess, fit.fvalue, fit.scale**0.5]
    # A fitted value can be a coefficient too, as a baseline's mean is.
    held["line"] = [value for value in held["line"] if not np.isclose(value, whole).any()]
    return held | {"numbers": [*whole, *(value for values in held.values() for value in values)]}


def leaves(value):
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from leaves(inner)
    else:
        yield value


def found(shown, values):
    """Which of them the frame has, unrounded or to four figures. The marks' places are checked apart."""
    plots = [[one["layout"]["meta"], [t.get("text") for t in one["data"]]] for one in shown["plots"].values()]
    everything = list(leaves(shown | {"plots": plots}))
    exact = np.array([leaf for leaf in everything if isinstance(leaf, float)])
    written = set(
        re.findall(r"\d[\d,]*\.\d+", " ".join(leaf for leaf in everything if isinstance(leaf, str)))
    )
    return {
        index
        for index, value in enumerate(values)
        if abs(value - round(value, 2)) > 1e-6
        and (np.isclose(exact, value, rtol=1e-9, atol=0).any() or number(abs(value)) in written)
    }


def tells(formula, part, hidden, tab, pointer):
    """Two numbers can agree to four figures by chance, but the same two will not in a second table."""

    def told(seed):
        shown = frame(document(formula, hidden, seed, tab=tab), **pointer)
        return found(shown, secrets(formula, seed)[part])

    first = told(0)
    return first and first & told(1)


@contextmanager
def another_fit():
    """The same points, with every fit made to some other y."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("fit_model", "fit_line", "fit_groups"):
            fit = getattr(scene, name)
            patch.setattr(scene, name, lambda x, y, *more, fit=fit: fit(x, 1.3 * y[::-1], *more))
        yield


@pytest.mark.parametrize("formula", MODELS)
@pytest.mark.slow
def test_no_tab_or_hover_tells_a_number_of_a_hidden_part(formula):
    for part in PARTS:
        assert tells(formula, part, [], "rows", {"hover": 3}), f"the search cannot see {part}"
        for tab, pointer in product(TABS, POINTERS):
            assert not tells(formula, part, [part], tab, pointer), (part, tab, pointer)
        hiding = frame(document(formula, [part]))
        assert part not in hiding["plots"]
        assert f"{part}-hidden" in hiding["flags"]


@pytest.mark.parametrize("formula", MODELS)
def test_with_everything_hidden_the_frame_does_not_depend_on_the_fit(formula):
    for tab, pointer in product(TABS, POINTERS):
        hiding = document(formula, PARTS, tab=tab, sort_by="residual", sort_descending=True)
        shown = [frame(hiding, **pointer), ask("frame/explore-pickers", hiding)]
        with another_fit():
            assert [frame(hiding, **pointer), ask("frame/explore-pickers", hiding)] == shown, tab


@pytest.mark.parametrize("formula", MODELS)
def test_no_mark_on_the_scatter_places_a_hidden_line(formula):
    for tab, pointer in product(TABS, POINTERS):
        documents = [document(formula, hidden, tab=tab) for hidden in ([], ["line"])]
        lined, bare = (frame(one, **pointer)["plots"]["scatter"] for one in documents)
        with another_fit():
            assert frame(documents[0], **pointer)["plots"]["scatter"] != lined
            assert frame(documents[1], **pointer)["plots"]["scatter"] == bare


@pytest.mark.parametrize("formula", MODELS)
def test_with_the_numbers_hidden_no_label_has_a_figure_of_the_fit(formula):
    for tab in TABS:
        plots = frame(document(formula, ["numbers"], tab=tab), hover=3)["plots"].values()
        words = [
            [one["layout"]["meta"]["description"], [t.get("text") for t in one["data"]]] for one in plots
        ]
        assert not re.search(r"\d\.\d|[=+−] ?\d", json.dumps(words, ensure_ascii=False))


def test_a_hidden_column_neither_sorts_the_rows_nor_counts_the_flagged():
    shown, hidden = (
        frame(document("y ~ x", parts, tab="rows", sort_by="cooks_d")) for parts in ([], ["influence"])
    )
    assert shown["facts"]["rows"]["shown"] != hidden["facts"]["rows"]["shown"] == list(range(1, 13))
    first = shown["tables"]["rows"]["rows"][shown["facts"]["rows"]["shown"].index(1)]
    assert hidden["tables"]["rows"]["rows"][0] == [*first[:5], "?", "?"]
    assert {"sorts-cooks_d", "sorts-leverage"} <= set(shown["flags"]) - set(hidden["flags"])
    assert "flagged" in shown["text"]
    assert "flagged" not in [*hidden["text"], *hidden["flags"]]


def test_a_tab_names_the_part_that_it_waits_for():
    def waiting(tab, *hidden):
        flags = frame(document("y ~ x", hidden, tab=tab))["flags"]
        return [flag.removeprefix("tab-waits-for-") for flag in flags if flag.startswith("tab-waits")]

    assert [waiting(tab, *PARTS) for tab in TABS] == [[], ["numbers"], ["numbers"], ["numbers"], []]
    assert [waiting(tab, "line") for tab in TABS] == [[], [], ["line"], [], []]
