"""The formulas with this data's numbers put in, so that a calculator can follow each step."""

import math

from regression_explorer.components.text.figures import HEADER, decision, shown, step
from regression_explorer.components.text.quantities import counted_as, in_full
from regression_explorer.components.text.sentences import shortfall_reason
from regression_explorer.components.text.text_table import TextTable
from regression_explorer.datasets.phrases import listed
from regression_explorer.model.scene import Scene
from regression_explorer.stats.distributions import t_critical
from regression_explorer.stats.fit import Fit
from regression_explorer.stats.relations import relation

_STEPS = (
    relation("mean_x", "sum_x"),
    relation("mean_y", "sum_y"),
    relation("variance_x", "sxx"),
    relation("sd_x", "variance_x"),
    relation("sd_y", "ss_total"),
    relation("covariance", "sxy"),
    relation("r", "covariance"),
    relation("slope", "sxy", "sxx"),
    relation("slope", "r"),
    relation("slope", "covariance"),
    relation("intercept", "mean_y"),
    relation("r2", "r"),
    relation("ss_total", "sd_y"),
    relation("ss_residual", "r2"),
    relation("ss_explained", "ss_total"),
    relation("df", "n"),
    relation("residual_se", "ss_residual"),
    relation("slope_se", "residual_se"),
    relation("t", "slope"),
    relation("p"),
    relation("t_star"),
    relation("low"),
    relation("high"),
)
_OF_THE_FIT = (
    *("n", "df", "mean_x", "mean_y", "sd_x", "sd_y", "variance_x", "covariance", "sxx", "sxy", "r", "r2"),
    *("slope", "intercept", "ss_total", "ss_explained", "ss_residual", "residual_se", "slope_se"),
)


def working_note(scene: Scene) -> str:
    """Why the hand formulas are missing, or do not give what Output shows. Empty where they do."""
    if not scene.is_simple:
        parts = {
            "a category as x": scene.x.levels,
            "a curve": scene.degree > 1,
            "groups": scene.model.by,
            "columns held fixed": scene.model.hold,
        }
        has = listed([words for words, present in parts.items() if present])
        return (
            f"The hand formulas are for one straight line on x alone. This fit has {has}, "
            "so its terms are solved together, by matrix algebra. Output has the results."
        )
    if scene.model.se != "classical" and scene.line.has_spread:
        return f"These formulas give the classical standard error. Output has {scene.model.se.upper()}."
    return shortfall_reason(scene.fit)


def working_units(scene: Scene) -> str:
    """What x and y stand for in the formulas, where that is not the column as it reads."""
    if not scene.is_simple:
        return ""
    said = []
    for axis, variable, mean in (("x", scene.x, scene.line.mean_x), ("y", scene.y, scene.line.mean_y)):
        if variable.scale:
            said.append(f"{axis} is {variable.term}.")
        elif variable.is_time:
            example = f", so its mean of {shown(mean)} is {in_full(variable, mean)}" * math.isfinite(mean)
            said.append(f"{axis} is {counted_as(variable)}{example}.")
    return " ".join(said)


def working_table(fit: Fit, level: float) -> TextTable:
    """The results are the fit's own, which are more exact than the formulas would give."""
    slope, t_star = fit.by_term.x, t_critical(fit.df, level)
    low, high = slope.interval(level)
    values = {name: getattr(fit, name) for name in _OF_THE_FIT}
    values |= {"sum_x": fit.mean_x * fit.n, "sum_y": fit.mean_y * fit.n, "level": level}
    values |= {"t": slope.t, "p": slope.p, "t_star": t_star, "low": low, "high": high}
    rows = [step(one, values) for one in _STEPS]
    return TextTable(HEADER, rows + [decision(slope.t, t_star, level)] * math.isfinite(slope.t))
