"""What one more held column would add to a model."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from regression_explorer.stats.centring import Floats
from regression_explorer.stats.design import Design, Predictor
from regression_explorer.stats.qr_fit import fit_by_qr, fit_model
from regression_explorer.stats.views import Errors


@dataclass(frozen=True)
class Addition:
    """With it and without it, both on the rows that have the column."""

    n: int
    r2: float = math.nan
    gain: float = math.nan
    """The rise in R²."""
    p: float = math.nan
    slope: float = math.nan
    """x's coefficient, with the column held fixed."""
    refusal: str = ""


def additions(design: Design, y: Floats, errors: Errors, columns: Iterable[Predictor]) -> dict[str, Addition]:
    """The largest gain first, and last those that cannot be held. A column's missing values are NaN."""
    whole = fit_model(design, y).by_model
    found = {}
    for column in columns:
        known = ~np.isnan(column.values)
        start, outcome, before = design, y, whole
        if not known.all():
            start, outcome, column = design.take(known), y[known], column.take(known)
            before = fit_model(start, outcome).by_model
        fit = fit_by_qr(replace(start, held=start.held.plus(column)), outcome, errors)
        if fit.refusal:
            found[column.name] = Addition(fit.n, refusal=fit.refusal)
            continue
        gain = max(fit.r2 - before.r2, 0.0)
        test = fit.test(range(len(start.held.slots), len(fit.design.held.slots)))
        found[column.name] = Addition(fit.n, fit.r2, gain, test.p, fit.by_term.x.estimate)
    return dict(sorted(found.items(), key=lambda item: 1 if math.isnan(item[1].gain) else -item[1].gain))
