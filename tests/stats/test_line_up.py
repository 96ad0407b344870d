import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from regression_explorer.stats.fit import fit_line
from regression_explorer.stats.line_up import faulty, line_up

P_VALUES = {
    "curve": lambda x, misses, upper: stats.pearsonr((x - 5) ** 2, misses).pvalue,
    "fan": lambda x, misses, upper: stats.spearmanr(x, np.abs(misses)).pvalue,
    "skew": lambda x, misses, upper: stats.skewtest(misses).pvalue,
    "heavy-tails": lambda x, misses, upper: stats.kurtosistest(misses, alternative="greater").pvalue,
    "subgroups": lambda x, misses, upper: stats.ttest_ind(misses[upper], misses[~upper]).pvalue,
}


@pytest.mark.parametrize("fault", P_VALUES)
def test_a_fault_is_there_at_strength_and_gone_at_zero(fault):
    def p(kind, strength):
        x, y, upper = faulty(kind, strength, 300, 2)
        return P_VALUES[fault](x, y - np.polyval(np.polyfit(x, y, 1), x), upper)

    assert p(fault, 0.7) < 1e-4
    assert p(fault, 0) == p("none", 1) > 0.01


def test_every_panel_is_standardized_as_the_true_one_is():
    fit = fit_line(*faulty("fan", 1, 40, 1)[:2])
    panels = line_up(fit, 9, 4, np.random.default_rng(1))
    influence = sm.OLS(fit.y, sm.add_constant(fit.x)).fit().get_influence()
    assert panels[4] == pytest.approx(influence.resid_studentized_internal)
    scaled = panels * np.sqrt(1 - influence.hat_matrix_diag)
    assert scaled @ np.column_stack([np.ones(40), fit.x]) == pytest.approx(0, abs=1e-9)
    assert np.square(scaled).sum(axis=1) == pytest.approx(38)


def test_healthy_data_stands_out_one_time_in_nine():
    found = 0
    for seed in range(900):
        fit = fit_line(*faulty("none", 0, 30, seed)[:2])
        place = seed % 9
        panels = line_up(fit, 9, place, np.random.default_rng([seed, 1]))
        found += np.abs(panels).max(axis=1).argmax() == place
    assert stats.binomtest(int(found), 900, 1 / 9).pvalue > 0.01
