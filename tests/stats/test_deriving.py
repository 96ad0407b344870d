import math
import random

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from regression_explorer.model.options.explore import Summaries
from regression_explorer.stats.deriving import ImpossibleError, derive, rounding
from tests.stats.cases import R_REFERENCE, reference

TYPEABLE = [name for name in Summaries.model_fields if name != "sign"]
SPREADS = ["r", "sd_x", "sd_y", "covariance", "variance_x", "variance_y", "sxx", "sxy", "ss_total"]
SPREADS += ["ss_explained", "ss_residual", "r2", "residual_se", "f", "slope", "slope_se", "t"]


def sample(seed):
    rng = np.random.default_rng(seed)
    n = int(rng.integers(4, 60))
    x = (rng.normal(size=n) + rng.normal(0, 4)) * 10 ** rng.uniform(-2, 4)
    y = (rng.normal(0, 2) * x / x.std() + rng.normal(size=n) + rng.normal(0, 4)) * 10 ** rng.uniform(-2, 4)
    return x, y


def figures_of(x, y, level=0.95):
    """Every figure, by statsmodels."""
    model, at = sm.OLS(y, sm.add_constant(x)).fit(), x[0] + x.std()
    there = model.get_prediction([1, at]).summary_frame(1 - level).iloc[0]
    (intercept, slope), (low, high) = model.params, model.conf_int(1 - level)[1]
    return {
        **{"n": len(x), "df": model.df_resid, "level": level, "mean_x": x.mean(), "mean_y": y.mean()},
        **{"sum_x": x.sum(), "sum_y": y.sum(), "sum_xx": x @ x, "sum_yy": y @ y, "sum_xy": x @ y},
        **{
            "sd_x": x.std(ddof=1),
            "sd_y": y.std(ddof=1),
            "variance_x": x.var(ddof=1),
            "variance_y": y.var(ddof=1),
        },
        **{"covariance": np.cov(x, y)[0, 1], "sxx": len(x) * x.var(), "sxy": (x - x.mean()) @ (y - y.mean())},
        **{
            "r": np.corrcoef(x, y)[0, 1],
            "r2": model.rsquared,
            "f": model.fvalue,
            "residual_se": model.scale**0.5,
        },
        **{"ss_total": model.centered_tss, "ss_explained": model.ess, "ss_residual": model.ssr},
        **{"intercept": intercept, "slope": slope, "slope_se": model.bse[1], "low": low, "high": high},
        **{
            "t": model.tvalues[1],
            "p": model.pvalues[1],
            "t_star": stats.t.isf((1 - level) / 2, model.df_resid),
        },
        **{"x_low": x.min(), "x_high": x.max(), "zero_at": -intercept / slope, "at_x": at, "observed": y[0]},
        **{"predicted": there["mean"], "residual": y[0] - there["mean"], "mean_se": there["mean_se"]},
        "mean_margin": there["mean_ci_upper"] - there["mean"],
        "single_margin": there["obs_ci_upper"] - there["mean"],
    }


def subsets(seed, truth, count=60):
    rng = random.Random(seed)
    for _ in range(count):
        yield {name: float(truth[name]) for name in rng.sample(TYPEABLE, rng.choice([2, 3, 4, 6, 8, 12, 30]))}


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_derived_from_any_figures_of_a_fit_is_that_fits(seed):
    level = (0.9, 0.95, 0.99)[seed % 3]
    truth = figures_of(*sample(seed), level)
    for givens in subsets(seed, truth):
        for name, figure in derive(
            {name: float(f"{v:.11g}") for name, v in givens.items()}, level
        ).figures.items():
            value = math.copysign(figure.value, truth[name]) if figure.either_sign else figure.value
            assert value == pytest.approx(truth[name], rel=1e-5, abs=0), (name, sorted(givens))


@pytest.mark.parametrize("seed", range(12))
def test_rounded_figures_never_contradict_and_each_span_holds_the_truth(seed):
    truth = figures_of(*sample(seed))
    for place, givens in enumerate(subsets(seed, truth)):
        rounded = {name: float(f"{value:.{3 + place % 3}g}") for name, value in givens.items()}
        for name, figure in derive(rounded, 0.95).figures.items():
            low, high = figure.span
            either = (truth[name], -truth[name]) if figure.either_sign else (truth[name],)
            is_checked = name in (*TYPEABLE, "p", "t_star")
            assert not is_checked or any(low <= one <= high for one in either), (name, rounded)


@pytest.mark.parametrize("seed", range(3))
def test_one_wrong_figure_among_them_all_is_caught(seed):
    truth = figures_of(*sample(seed))
    givens = {name: float(f"{truth[name]:.8g}") for name in TYPEABLE}
    for name in set(TYPEABLE) - {"x_low", "x_high", "observed"}:
        with pytest.raises(ImpossibleError):
            derive(givens | {name: givens[name] + 1 if name in ("n", "df") else givens[name] * 0.97}, 0.95)


def test_all_that_n_and_any_three_spreads_settle_is_derived():
    """A figure is settled when its gradient lies in the span of the givens' gradients."""
    x, y = sample(1)
    residuals = sm.OLS(y, sm.add_constant(x)).fit().resid
    truth = figures_of(x, y)
    nudged = [figures_of(*pair) for pair in ((x * 1.000001, y), (x, y * 1.000001), (x, y + residuals * 1e-6))]
    gradient = {name: [1e6 * (other[name] / truth[name] - 1) for other in nudged] for name in SPREADS}

    def rank(names):
        return np.linalg.matrix_rank([gradient[name] for name in names], tol=1e-3)

    rng = random.Random(0)
    for given in (rng.sample(SPREADS, rng.choice([1, 2, 3, 3])) for _ in range(600)):
        # These three fit two different lines.
        if (
            "slope_se" in given
            and {"sxy", "covariance"} & {*given}
            and {"sd_y", "variance_y", "ss_total"} & {*given}
        ):
            continue
        derived = derive({name: float(f"{truth[name]:.11g}") for name in ("n", *given)}, 0.95).figures
        settled = {name for name in SPREADS if rank([*given, name]) == rank(given)}
        assert settled == derived.keys() & SPREADS, given


@pytest.mark.parametrize("name", R_REFERENCE)
def test_both_books_routes_agree_with_r(name):
    fit, expected = reference(name)
    common = {"n": fit.n, "mean_x": fit.mean_x, "mean_y": fit.mean_y}
    for route in (
        {"r": fit.r, "sd_x": fit.sd_x, "sd_y": fit.sd_y},
        {"covariance": fit.covariance, "variance_x": fit.sd_x**2, "variance_y": fit.sd_y**2},
    ):
        values = derive({key: float(f"{v:.15g}") for key, v in (common | route).items()}, 0.95).values
        for key in ("slope", "intercept", "r2", "slope_se", "ss_residual"):
            assert values[key] == pytest.approx(expected[key], rel=1e-8, abs=0)


@pytest.mark.parametrize("seed", range(6))
def test_figures_with_every_digit_of_a_float_do_not_contradict(seed):
    truth = figures_of(*sample(seed))
    assert derive({name: float(truth[name]) for name in TYPEABLE}, 0.95).values["p"] == pytest.approx(
        truth["p"]
    )


@pytest.mark.parametrize(
    ("value", "slack"),
    [(24.17, 0.005), (14, 0.5), (2, 0.05), (0.5, 0.005), (0.002, 0.0005), (500, 0.5), (1.2e6, 5000), (0, 0)],
)
def test_a_figures_rounding(value, slack):
    assert rounding(value) == rounding(-value) == pytest.approx(slack)
