import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose
from statsmodels.stats.outliers_influence import variance_inflation_factor

from regression_explorer.stats.additions import additions
from regression_explorer.stats.columns import members, summarise
from regression_explorer.stats.qr_fit import fit_by_qr
from regression_explorer.stats.terms import added_tests, group_lines, turning_points, variance_inflation
from tests.stats.designs import design, ours, predictor, sample, theirs

pytestmark = pytest.mark.filterwarnings("error")
ROWS = sample(7)


@pytest.mark.parametrize("errors", ["classical", "hc1", "hc3"])
@pytest.mark.parametrize(
    ("kind", "patterns"),
    [
        ("held", {"category": "h", "held": "[uvh]"}),
        ("square", {"square": "2"}),
        ("cube", {"cube": "3", "curve": "[23]", "held": "u"}),
        ("groups", {"slopes": ":", "groups": "g", "held": "u"}),
        ("curved groups", {"square": "2", "slopes": ":", "groups": "g"}),
        ("category", {"levels": "h", "held": "u"}),
    ],
)
def test_added_terms_are_tested_as_statsmodels_does(kind, patterns, errors):
    expected, found = theirs(ROWS, kind, errors), added_tests(ours(ROWS, kind, errors))
    assert [one.question for one in found] == list(patterns)
    for one in found:
        chosen = expected.params.index.str.contains(patterns[one.question])
        test = expected.f_test(np.eye(len(chosen))[chosen])
        assert_allclose([one.test.f, one.test.p, one.test.terms], [test.fvalue, test.pvalue, test.df_num])


def test_variance_inflation():
    model = theirs(ROWS, "held").model
    found = {one.column: one.factor for one in variance_inflation(ours(ROWS, "held"))}
    for name in "xuv":
        assert found[name] == pytest.approx(
            variance_inflation_factor(model.exog, model.exog_names.index(name))
        )
    r, det = np.corrcoef(model.exog[:, 1:].T), np.linalg.det
    assert found["h"] == pytest.approx(det(r[:2, :2]) * det(r[2:, 2:]) / det(r))


def test_each_groups_line_is_the_baselines_when_it_is_made_the_baseline():
    for line in group_lines(ours(ROWS, "groups", "hc1")):
        refit = smf.ols(f"y ~ x * C(g, Treatment('{line.level}')) + u", ROWS).fit(cov_type="HC1")
        expected = [(refit.params[name], refit.bse[name]) for name in ("Intercept", "x")]
        assert_allclose([(term.estimate, term.se) for term in (line.intercept, line.slope)], expected)
        assert line.n == 24


@pytest.mark.parametrize(
    ("curve", "degree", "turns"),
    [
        (lambda x: (x - 2) ** 2, 2, [(2, "trough")]),
        (lambda x: -((x - 20) ** 2), 2, []),
        (lambda x: x**3 - 3 * x, 3, [(-1, "peak"), (1, "trough")]),
        (lambda x: x**3 + 3 * x, 3, []),
        (lambda x: 0.3 * x, 3, []),
    ],
)
def test_turning_points_lie_in_the_data(curve, degree, turns):
    x = np.linspace(-3, 5, 17)
    found = turning_points(fit_by_qr(design(pd.DataFrame({"x": x}), degree=degree), curve(x)))
    assert found == [(pytest.approx(place), kind) for place, kind in turns]


def test_each_group_turns_at_its_own_place():
    rows = ROWS.assign(y=(ROWS.x - ROWS.g.map({"a": 3, "b": 4, "c": 99})) ** 2)
    found = [turning_points(ours(rows, "curved groups"), group) for group in range(3)]
    assert found == [[(pytest.approx(3), "trough")], [(pytest.approx(4), "trough")], []]


def test_what_a_column_adds_is_measured_on_its_own_rows():
    rows = ROWS.assign(v=ROWS.v.mask(ROWS.index % 5 == 0), w=2 * ROWS.u)
    columns = [predictor(rows, name) for name in "wvhg"]
    found = additions(design(rows, held="u"), rows.y.to_numpy(), "classical", columns)
    assert (next(iter(found)), list(found)[-1]) == ("g", "w")
    assert found["w"].refusal.startswith("w is redundant")
    for name in "vhg":
        before, after = (
            smf.ols(f"y ~ x + u{more}", rows.dropna(subset=name)).fit() for more in ("", f"+ {name}")
        )
        got = found[name]
        assert_allclose(
            [got.n, got.gain, got.p, got.slope],
            [
                after.nobs,
                after.rsquared - before.rsquared,
                after.compare_f_test(before)[1],
                after.params.x,
            ],
        )


def test_summaries_agree_with_pandas():
    values, codes = ROWS.x.mask(ROWS.index % 7 == 0), np.arange(len(ROWS)) % 4 - 1
    found = [
        summarise(values.to_numpy()),
        *(summarise(values.to_numpy()[at]) for at in members(codes, 4)[:-1]),
    ]
    for got, part in zip(found, [values, *(values[codes == code] for code in range(4))], strict=True):
        n, missing, *figures = vars(got).values()
        assert_allclose([n, *figures], part.describe())
        assert missing == part.isna().sum()
