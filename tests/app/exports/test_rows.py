import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from hypothesis import given
from hypothesis import strategies as st

from regression_explorer.datasets.reader import read_table
from regression_explorer.exports import commands as routes
from regression_explorer.model import memory
from tests.app.exports.asking import EDITS, Refused, canvas, florida, gallery, uploaded


def numbers(rows, name):
    return np.array([float(row[name] or "nan") for row in rows])


def test_each_row_has_its_number_label_and_status():
    rows = {int(row["row"]): row for row in florida(**EDITS | {"left_out": [50, 2]}).rows()}
    assert list(rows) == [1, 2, *range(4, 70)]
    told = {
        n: [rows[n][name] for name in ("county", "BUCHANAN", "status", "in_fit")] for n in (1, 2, 50, 68, 69)
    }
    assert told == {
        1: ["ALACHUA", "262", "loaded", "1"],
        2: ["BAKER", "1500.5", "moved and left out", "0"],
        50: ["PALM.BEACH", "3407", "left out", "0"],
        68: ["", "-200", "added", "1"],
        69: ["", "100", "outlier", "1"],
    }


def test_diagnostics_match_statsmodels_and_left_out_rows_have_only_a_height():
    rows = florida(**EDITS).rows()
    kept, out = ([row for row in rows if row["in_fit"] == flag] for flag in "10")
    fit = sm.OLS(numbers(kept, "BUCHANAN"), sm.add_constant(numbers(kept, "BUSH"))).fit()
    influence = fit.get_influence()
    for name, expected in {
        "fitted": fit.fittedvalues,
        "residual": fit.resid,
        "leverage": influence.hat_matrix_diag,
        "standardized": influence.resid_studentized_internal,
        "studentized": influence.resid_studentized_external,
        "cooks_d": influence.cooks_distance[0],
        "slope_change": influence.dfbeta[:, 1],
    }.items():
        np.testing.assert_allclose(numbers(kept, name), expected, rtol=1e-8)
    np.testing.assert_allclose(numbers(out, "fitted"), fit.predict(sm.add_constant(numbers(out, "BUSH"))))
    assert {row[name] for row in out for name in ("leverage", "studentized", "cooks_d")} == {""}


def test_parts_join_into_the_whole_file(monkeypatch):
    work = florida(**EDITS)
    whole = work.export("rows")["text"]
    monkeypatch.setattr(routes, "ROWS_PER_PART", 33)
    parts = [work.export("rows", start=start) for start in (0, 33, 66)]
    assert [(part["end"], part["total"]) for part in parts] == [(33, 68), (66, 68), (68, 68)]
    assert "".join(part["text"] for part in parts) == whole
    assert whole.startswith("\ufeffrow,")


def test_parts_share_one_fit_but_never_that_of_other_work(monkeypatch):
    works = [florida(), florida(**EDITS)]
    wholes = [work.export("rows")["text"] for work in works]
    worked_out, fields_of = [], routes.fields_of
    monkeypatch.setattr(routes, "ROWS_PER_PART", 25)
    monkeypatch.setattr(routes, "fields_of", lambda *given: worked_out.append(1) or fields_of(*given))
    memory._kept.clear()
    parts = [[work.export("rows", start=start)["text"] for work in works] for start in (0, 25, 50)]
    assert ["".join(texts) for texts in zip(*parts, strict=True)] == wholes
    assert len(worked_out) == 2


def test_an_export_is_kept_only_until_its_last_part(monkeypatch):
    work, kept = florida(), []
    monkeypatch.setattr(routes, "ROWS_PER_PART", 25)
    memory._kept.clear()
    for start in (0, 25, 50):
        work.export("rows", start=start)
        kept.append(sum("export" in str(key) for _, key in memory._kept))
    assert kept == [1, 1, 0]


def test_formulas_become_text_and_negative_numbers_stay_numbers():
    labels = ["=1+1", "@SUM(A1)", "+cmd", "-2+3", "a;=1+1", 'say "hi",\nthen']
    lines = [["=who", "-x", "@y"], *([label, -n, -(n**2) / 4] for n, label in enumerate(labels, 1))]
    rows = uploaded(lines, "-x", "@y").rows()
    assert [row["'=who"] for row in rows] == [
        "'=1+1",
        "'@SUM(A1)",
        "'+cmd",
        "'-2+3",
        "a;'=1+1",
        'say "hi", then',
    ]
    assert (rows[0]["'-x"], rows[0]["'@y"]) == ("-1", "-0.25")


def test_headings_stay_distinct():
    lines = [["status", "Fitted"], ["a", 1], ["b", 2], ["c", 4]]
    headings = list(uploaded(lines, "Fitted", "Fitted").rows()[0])
    assert headings[:7] == ["row", "status (label)", "Fitted (x)", "Fitted (y)", "status", "in_fit", "fitted"]


def test_a_date_is_given_as_the_number_fitted_and_as_a_date():
    lines = [["day", "sales"], ["1970-01-11", 1], ["1970-01-12", 3], ["1970-01-20", 4]]
    row = uploaded(lines, "day", "sales").rows()[0]
    assert (row["day (days since 1970)"], row["day"]) == ("10", "1970-01-11")


def test_the_group_goes_with_its_rows():
    rows = gallery("penguins", "bill_length_mm", "bill_depth_mm", group="species").rows()
    assert (len(rows), rows[0]["species"]) == (342, "Adelie")


def test_a_models_rows_are_in_the_datas_units_with_all_that_the_fit_used():
    model = {"x_scale": "log", "y_scale": "sqrt", "by": "species", "hold": ["year", "kg"]}
    model |= {"category": ["year"], "new": ["kg = body_mass_g / 1000", "spare = 2 * kg"]}
    added = {"row": 345, "x": 50, "y": 16, "levels": {"species": "Gentoo"}}
    rows = gallery("penguins", "bill_length_mm", "bill_depth_mm", model=model, placed=[added]).rows()
    x, y, scaled = "bill_length_mm", "bill_depth_mm", ["log(bill_length_mm)", "sqrt(bill_depth_mm)"]
    assert list(rows[0])[:9] == ["row", x, y, "species", "year", "kg", *scaled, "status"]
    assert list(rows[0])[-2:] == ["fitted_unscaled", "body_mass_g"]
    assert list(rows[0].values())[:6] == ["1", "39.1", "18.7", "Adelie", "2007", "3.75"]
    assert [rows[-1][name] for name in (x, y, "species", "year", "body_mass_g")] == [
        "50",
        "16",
        "Gentoo",
        "2009",
        "",
    ]

    frame = pd.DataFrame(rows).astype({x: float, y: float, "kg": float})
    fit = smf.ols(f"np.sqrt({y}) ~ np.log({x}) * species + year + kg", frame).fit()
    np.testing.assert_allclose(numbers(rows, "fitted"), fit.fittedvalues)
    np.testing.assert_allclose(numbers(rows, "fitted_unscaled"), fit.fittedvalues**2)
    np.testing.assert_allclose(numbers(rows, "cooks_d"), fit.get_influence().cooks_distance[0], atol=1e-12)


def test_a_category_x_has_its_levels_and_two_never_merge():
    lines = [["kind", "y"], *zip(["=a", "'=a", "b"] * 2, range(6), strict=True)]
    assert [row["kind"] for row in uploaded(lines, "kind", "y").rows()[:3]] == ["'=a (2)", "'=a", "b"]


VALUES = st.floats(-1e100, 1e100) | st.integers(-9999, 9999).map(lambda n: n / 1000)


@given(st.lists(st.tuples(VALUES, VALUES), min_size=1, max_size=12))
def test_the_file_opens_again_with_the_same_values(points):
    table = read_table(canvas(*points).export("rows")["text"].encode())
    assert list(zip(table.column("x").values, table.column("y").values, strict=True)) == points


def test_rows_without_a_line_have_empty_diagnostics():
    (row,) = canvas((1, 2)).rows()
    assert list(row.values()) == ["1", "1", "2", "added", "1", *[""] * 7]
    with pytest.raises(Refused, match="no points yet"):
        canvas().rows()


def test_the_name_changes_with_the_rows_and_not_with_the_view():
    name = florida().export("rows")["name"]
    assert florida(x_axis=[0, 9], explore={"squares": True}).export("rows")["name"] == name
    assert florida(left_out=[50]).export("rows")["name"] != name
