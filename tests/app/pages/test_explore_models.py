"""Explore's frame for every kind of model, through the engine, against statsmodels."""

import json

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose

from regression_explorer.engine import answer
from regression_explorer.pages.explore.layout_tabs import OUTPUT_TABLES

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning:regression_explorer")

SCALES = {None: lambda v: v, "log": np.log, "log10": np.log10, "sqrt": np.sqrt}
BACK = {None: lambda v: v, "log": np.exp, "log10": lambda v: 10**v, "sqrt": lambda v: np.maximum(v, 0) ** 2}
LAYERS = ("residual_lines", "squares", "means", "mean_band", "single_band", "influence_map", "smoother")


def ask(name, document=None, file=b"", screen=None, **args):
    question = {"args": args, "screen": screen or {}} | ({"document": document} if document else {})
    return json.loads(answer(name, json.dumps(question).encode() + (b"\n" + file if file else b"")))


def opened(data, options=None, **model):
    """`data` is a gallery set's stem, or a DataFrame."""
    if isinstance(data, str):
        document = ask("command/open", source={"kind": "gallery", "name": data})
    else:
        file = data.to_csv(index=False).encode()
        document = ask("command/open", file=file, source={"kind": "file", "name": "data.csv"})
    document["model"] |= model
    document["pair"] |= {axis: document["model"][axis] for axis in "xy"}
    document["explore"] |= options or {}
    return document


def frame(document, **screen):
    return ask("frame/explore", document, screen=screen)


def traces(shown, plot="scatter"):
    return shown["plots"][plot]["data"]


def trace(shown, uid):
    found = next(one for one in traces(shown) if one.get("uid") == uid)
    return np.array([found["x"], found["y"]], float)


def words(shown):
    return [text for one in traces(shown) for text in one.get("text", ())]


def marks(shown, plot):
    """Each drawn row's place."""
    drawn = [one for one in traces(shown, plot) if "customdata" in one and "text" not in one]
    return {
        row: place for one in drawn for row, *place in zip(one["customdata"], one["x"], one["y"], strict=True)
    }


def table_of(random, n):
    x, h = random.lognormal(2, 0.6, n), random.normal(50, 10, n)
    kind, group, site = (random.permutation(np.resize(list(levels), n)) for levels in ("abc", "pq", "uvvw"))
    y = np.exp(1 + 0.4 * np.log(x) + 0.02 * h + 0.3 * (group == "q") + random.normal(0, 0.3, n))
    columns = {"x": x, "y": y, "h": h, "kind": kind, "group": group, "site": site}
    return pd.DataFrame(columns, index=range(1, n + 1)).round(4)


def model_of(random):
    def pick(*choices):
        return choices[random.integers(len(choices))]

    model = {
        "x": pick("x", "x", "x", "kind"),
        "y": "y",
        "y_scale": pick(None, None, "log", "log10", "sqrt", "z"),
        "hold": pick([], [], ["h"], ["site"], ["h", "site"]),
        "by": pick(None, None, "group"),
        "se": pick("classical", "hc1", "hc3"),
    }
    if model["x"] == "x":
        model |= {"x_scale": pick(None, None, "log", "log10", "sqrt", "z"), "degree": pick(1, 1, 2, 3)}
    return model


def options_of(random):
    switches = (*LAYERS, "adjusted", "original_axes")
    return {name: bool(random.integers(2)) for name in switches} | {
        "residuals_against": str(random.choice(["fitted", "x", "row"])),
        "influence_plot": str(random.choice(["row", "leverage"])),
    }


class Reference:
    """The same model by statsmodels, on the rows that are kept."""

    def __init__(self, rows, model, typical):
        self.model, self.typical = model, typical
        self.scaled, self.back = {}, {}
        for axis in "xy":
            scale, values = model.get(f"{axis}_scale"), rows[axis]
            mean, sd = values.mean(), values.std()
            self.scaled[axis] = SCALES.get(scale, lambda v, mean=mean, sd=sd: (v - mean) / sd)
            self.back[axis] = BACK.get(scale, lambda v, mean=mean, sd=sd: mean + sd * v)
        self.rows = rows.assign(x=self.scaled["x"](rows.x), y=self.scaled["y"](rows.y))
        own = " + ".join([model["x"], "I(x**2)", "I(x**3)"][: model.get("degree", 1)])
        formula = " + ".join([f"y ~ ({own}){' * group' if model['by'] else ''}", *model["hold"]])
        self.classical = smf.ols(formula, self.rows).fit()
        errors = {"classical": "nonrobust"}.get(model["se"], model["se"].upper())
        self.fit = smf.ols(formula, self.rows).fit(cov_type=errors, use_t=True)

    def at(self, places, **others):
        x = np.array(list("abc"))[np.rint(places).astype(int)] if self.model["x"] == "kind" else places
        return self.fit.get_prediction(pd.DataFrame({self.model["x"]: x, **self.typical, **others}))


@pytest.mark.parametrize("seed", range(60))
def test_what_is_drawn_and_read_out_is_the_fit_that_statsmodels_finds(seed):
    random = np.random.default_rng(seed)
    table, model, options = (
        table_of(random, int(random.integers(60, 120))),
        model_of(random),
        options_of(random),
    )
    table.loc[7, "h"] = np.nan
    document = opened(table, options | {"tab": "plots", "mean_band": True, "single_band": False}, **model)
    rows = table.dropna(subset=model["hold"]).copy()
    typical = {"h": rows.h.mean(), "site": "v"}
    if model["x"] == "x":
        document["pair"]["placed"] = [{"row": 3, "x": 9.5, "y": 30.0}]
        rows.loc[3, ["x", "y"]] = 9.5, 30.0
    document["pair"]["left_out"] = [5] * (seed % 2)
    reference = Reference(rows.drop(document["pair"]["left_out"]), model, typical)
    fit, shown = reference.fit, frame(document, selected=2)
    stats = {name: value for name, (value, _) in shown["stats"].items()}

    has_slope = model["x"] == "x" and model["degree"] == 1
    assert (stats["n"], stats["r2"]) == pytest.approx((fit.nobs, fit.rsquared))
    assert stats["slope"] == (pytest.approx(fit.params["x"]) if has_slope else None)
    assert stats["p"] == (pytest.approx(fit.pvalues["x"]) if has_slope else None)
    assert (stats["r"] is None) == (len(fit.params) > 2 or not has_slope)
    assert stats["point-y"] == table.y[2]
    assert stats["point-fitted"] == pytest.approx(reference.back["y"](fit.fittedvalues[2]))
    influence = reference.classical.get_influence()
    for plot, expected in (("residuals", fit.resid), ("qq", influence.resid_studentized_internal)):
        assert_allclose([marks(shown, plot)[row][1] for row in fit.resid.index], expected, atol=1e-7)

    original = options["original_axes"]
    across = reference.scaled["x"] if original and model["x"] == "x" else SCALES[None]
    up = reference.back["y"] if original else SCALES[None]
    bottom, top = shown["plots"]["scatter"]["layout"]["yaxis"]["range"]
    lines = {"group-0": {"group": "p"}, "group-1": {"group": "q"}} if model["by"] else {"fitted": {}}
    for uid, group in lines.items():
        xs, ys = trace(shown, uid)
        seen = (ys > bottom) & (ys < top)
        assert seen.any()
        assert_allclose(ys[seen], up(reference.at(across(xs[seen]), **group).predicted_mean), atol=1e-6)

    heights = reference.rows.y
    if options["adjusted"]:
        heights = fit.resid + fit.predict(reference.rows.assign(**typical))
    assert_allclose([marks(shown, "scatter")[row][1] for row in heights.index], up(heights), atol=1e-6)

    if model["x"] == "x" and not model["by"]:
        band = next(one for one in traces(shown) if one.get("fillcolor") == "var(--band)")
        xs, lows = (np.array(band[axis][: len(band["x"]) // 2], float) for axis in "xy")
        seen = (lows > bottom) & (lows < top)
        assert_allclose(lows[seen], up(reference.at(across(xs[seen])).conf_int()[:, 0]), atol=1e-6)

    document["explore"]["tab"] = "predict"
    document["model"] |= {"predict": 8 if model["x"] == "x" else "b", "at": {"h": 61, "group": "q"}}
    place = reference.scaled["x"](np.array([8.0])) if model["x"] == "x" else np.ones(1)
    expected = up(reference.at(place, h=61, group="q").predicted_mean)
    assert_allclose(trace(frame(document), "prediction")[1], expected, atol=1e-6)


@pytest.mark.parametrize("seed", range(100))
def test_no_model_of_any_table_makes_a_frame_fail(seed):
    random = np.random.default_rng(seed)
    table = table_of(
        random, int(random.choice([3, 4, 6, 12, 40, 1200], p=[0.15, 0.15, 0.2, 0.2, 0.25, 0.05]))
    )
    for column in ("x", "y", "h"):
        values, some = table[column], random.random(len(table)) < 0.3
        some[:2] = False
        awkward = [
            values * 0 + 5,
            values - values.median(),
            -values,
            values * 1e40,
            values.mask(some),
            values.round(-1),
        ]
        table[column] = awkward[kind] if (kind := random.integers(14)) < len(awkward) else values
    model = model_of(random)
    document = opened(table, options_of(random), **model)
    n = len(table)
    added = {"row": n + 1, "x": float(random.choice([0, 1, 1e6])), "y": float(random.choice([-1, 2, 1e9]))}
    document["pair"] |= {
        "placed": [added] * int(random.integers(2)),
        "left_out": [row for row in range(1, min(n, 12) + 1) if random.random() < random.choice([0, 0.3, 1])],
    }
    document["group"] = [None, "group"][seed % 2] if n > 6 else None
    if seed % 3 == 0:
        document["pair"]["outlier"] = {"row": n + 2, **ask("command/place-outlier", document)}
    for tab in ("plots", "output", "predict", "working", "rows"):
        document["explore"]["tab"] = tab
        screen = {
            "selected": int(random.integers(1, n + 3)),
            "near": {"x": 1, "y": 1},
            "unused": seed % 4 == 0,
        }
        shown = frame(document, **screen)
        assert f"tab-{tab}" in shown["flags"]
        assert {flag[6:] for flag in shown["flags"] if flag.startswith("table-")} <= set(OUTPUT_TABLES)
        assert "nan" not in json.dumps([shown["text"], shown["tables"], shown["inputs"], words(shown)])


def test_a_held_column_is_drawn_and_read_out_beside_x_alone():
    shown = frame(opened("prestige", hold=["education"]))
    assert {"education held at its mean", "income alone"} <= set(words(shown))
    assert shown["text"]["equation"] == "ŷ = −6.065 + 0.5987x + 0.5458 education"
    readouts = [flag[8:] for flag in shown["flags"] if flag.startswith("readout-")]
    pairs = [(shown["stats"][name][1], shown["stats"][f"compared-{name}"][1]) for name in readouts]
    assert pairs == [("0.5987", "1.080"), ("0.120", "0.107"), ("0.828", "0.702")]


def test_layers_that_would_mislead_are_absent():
    def drawn(options=None, **model):
        shown = frame(opened("prestige", dict.fromkeys(LAYERS, True) | (options or {}), **model))
        paints = {one.get("fillcolor") or one.get("line", {}).get("color") for one in traces(shown)}
        return {paint for paint in ("stem", "square", "rise", "smoother") if f"var(--{paint})" in paints}

    everything = {"stem", "square", "rise", "smoother"}
    assert drawn() == drawn({"adjusted": True}, hold=["education"]) == everything
    assert drawn(hold=["education"]) == {"rise", "smoother"}
    assert drawn(degree=2) == drawn(by="type") == drawn(x_scale="z") == everything - {"rise"}
    assert drawn({"original_axes": True}, y_scale="log") == {"stem", "smoother"}
    assert drawn(x="type") == {"stem", "square"}


def test_the_influence_map_gives_the_change_that_a_new_point_makes_to_the_full_model():
    document = opened("prestige", {"influence_map": True}, hold=["education", "type"])
    shown = frame(document)
    named = [one for one in traces(shown) if "".join(one.get("text", ())).startswith("slope ")]
    assert len(named) > 3
    for label in named:
        document["pair"]["placed"] = [{"row": 46, "x": label["x"][0], "y": label["y"][0]}]
        moved = frame(document)["stats"]["slope"][0] - shown["stats"]["slope"][0]
        assert moved == pytest.approx(float(label["text"][0][6:].replace("−", "-")))


def test_the_influence_map_names_only_its_outer_curves_and_writes_small_changes_out():
    shown = words(frame(opened("education-spending", {"influence_map": True})))
    assert {one for one in shown if one.startswith("slope ")} <= {
        f"slope {sign}{size}" for sign in "+−" for size in ("0.0001", "0.0002")
    }
    assert "slope −0.0001" in shown


def test_a_turning_point_is_marked_only_when_it_lies_in_the_data_and_hides_its_number_for_a_reveal():
    x = np.arange(1.0, 21)
    table = pd.DataFrame({"x": x, "y": 50 - (x - 12.5) ** 2})
    assert "peak at 12.5" in words(frame(opened(table, x="x", y="y", degree=2)))
    assert "peak" in words(frame(opened(table, {"numbers": False}, x="x", y="y", degree=2)))
    assert words(frame(opened(table[:10], x="x", y="y", degree=2))) == [
        "straight line",
        "least-squares curve",
    ]


def test_ticks_axis_ends_and_typed_points_are_in_the_data_s_units():
    document = opened("mammals", {"tab": "rows"}, y_scale="sqrt")
    shown = frame(document, selected=1)
    across, up = (shown["plots"]["scatter"]["layout"][f"{axis}axis"] for axis in "xy")
    assert {"0.01", "1", "100"} <= set(across["ticktext"])
    assert_allclose(np.exp(across["tickvals"]), [float(text.replace(",", "")) for text in across["ticktext"]])
    assert_allclose(np.square(up["tickvals"]), [float(text.replace(",", "")) for text in up["ticktext"]])
    assert (shown["inputs"]["typed-x"], shown["tables"]["rows"]["rows"][0][1:3]) == (
        "3.385",
        ["3.385", "44.5"],
    )
    axes = ask("command/axes", document, how="typed", ends={"x-from": 1, "x-to": 100})
    assert (axes["x_axis"], axes["x_axis_on"]) == (pytest.approx([0, np.log(100)]), "log")
    with pytest.raises(Exception, match="log scale cannot reach 0"):
        ask("command/axes", document, how="typed", ends={"x-from": 0})


def test_rows_that_cannot_be_used_are_counted_and_listed_with_their_reasons():
    table = table_of(np.random.default_rng(0), 30)
    table.loc[2, "x"], table.loc[4, "y"], table.loc[9, "h"] = -1, np.nan, np.nan
    shown = frame(opened(table, {"tab": "rows"}, x="x", y="y", x_scale="log", hold=["h"]), unused=True)
    listed = [(row[0], row[3]) for row in shown["tables"]["rows"]["rows"]]
    assert listed == [("2", "x at 0 or below"), ("4", "missing x or y"), ("9", "missing h")]
    assert shown["tables"]["rows"]["rows"][0][1] == "−1"
    assert "1 row with a missing h not used, in either fit." in shown["text"]["missing"]


def test_brushing_and_the_nearest_row_go_by_where_the_points_are_drawn():
    document = opened(
        "prestige", {"adjusted": True, "original_axes": True}, hold=["education"], y_scale="log"
    )
    x, y = marks(frame(document), "scatter")[6]
    assert ask("command/rows-in-box", document, x=[x - 0.1, x + 0.1], y=[y - 0.1, y + 0.1]) == [6]
    assert frame(document, near={"x": x, "y": y})["text"]["point-name"] == "minister"


def test_a_blank_canvas_has_axes_that_suit_its_scales():
    document = ask("command/open", source={"kind": "blank"})
    document["model"] |= {"x_scale": "z", "y_scale": "log"}
    layout = frame(document)["plots"]["scatter"]["layout"]
    assert_allclose([layout["xaxis"]["range"], np.exp(layout["yaxis"]["range"])], [[-3, 3], [0.1, 100]])


def test_over_a_category_x_the_colours_names_make_a_key():
    shown = frame(opened("penguins", x="sex", y="body_mass_g"))
    key = [one for one in traces(shown) if one.get("text") in (["Adelie"], ["Chinstrap"], ["Gentoo"])]
    assert [one["x"] for one in key] == [[1.5]] * 3
    assert all(np.diff([one["y"][0] for one in key]) < -150)


def test_rounding_is_not_shown_as_a_change():
    document = opened("penguins", by="species")
    document["pair"]["left_out"] = [233]  # A Gentoo, which the baseline's line owes nothing to.
    shown = frame(document)["text"]
    assert (shown["slope-change"], shown["intercept-change"]) == ("no change", "")
    document = opened("penguins", x="sex", y="body_mass_g", hold=["species"])
    document["pair"]["left_out"] = [233]
    shown = frame(document)["text"]
    assert (shown["difference-change"], shown["r2-change"]) == ("▼ 0.1%", "")
