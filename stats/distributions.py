"""The normal, t and F distributions. Only this imports scipy, which a browser lacks."""

import math
import sys
from collections.abc import Callable

import numpy as np

from regression_explorer.stats.centring import Floats, Values

if sys.platform == "emscripten":
    # The same C library that scipy's began as. It throws where scipy gives NaN or a limit.
    import cephes
    from pyodide.ffi import to_js

    def _each(function: object, values: Floats, usable: Floats, otherwise: Floats) -> Floats:
        """The loop runs in JavaScript, since each call from Python costs more than the function."""
        if usable.any():
            otherwise[usable] = to_js(values[usable]).map(function).to_py()
        return otherwise

    def ndtr(z: Floats) -> Floats:
        return _each(cephes.ndtr, z, abs(z) < 37.5, np.array(np.heaviside(z, 0.5)))

    def ndtri(shares: Floats) -> Floats:
        ends = np.select([shares == 0, shares == 1], [-math.inf, math.inf], math.nan)
        return _each(cephes.ndtri, shares, (shares > 0) & (shares < 1), ends)

    def stdtr(df: int, t: float) -> float:
        return cephes.stdtr(int(df), float(t)) if df > 0 and not math.isnan(t) else math.nan

    def stdtrit(df: int, share: float) -> float:
        return cephes.stdtri(int(df), float(share))

    def fdtrc(df_top: int, df_bottom: int, f: float) -> float:
        if not (df_top > 0 and df_bottom > 0 and f >= 0):
            return math.nan
        given = int(df_top), int(df_bottom), float(f)
        # Its upper tail loses the digits of a small f.
        return 1 - cephes.fdtr(*given) if f < 1 else cephes.fdtrc(*given)
else:
    import scipy

    def _special(name: str) -> Callable[..., Floats]:
        """scipy loads `special` on first use, so the server can start without it."""
        return lambda *given: getattr(scipy.special, name)(*given)

    fdtrc, ndtr, ndtri, stdtr, stdtrit = map(_special, ("fdtrc", "ndtr", "ndtri", "stdtr", "stdtrit"))


def load_distributions() -> None:
    """Or else the first to need one waits a tenth of a second."""
    ndtr(np.zeros(1))


def normal_below(z: Floats) -> Floats:
    """The share of a standard normal that lies below each z."""
    return ndtr(z)


def normal_density(z: Floats) -> Floats:
    return np.exp(-z * z / 2) / math.sqrt(2 * math.pi)


def normal_quantile(shares: Floats) -> Floats:
    return ndtri(shares)


def t_critical(df: int, level: float) -> float:
    """t*, which has `level` of the t distribution between −t* and t*."""
    return -float(stdtrit(df, (1 - level) / 2)) if df > 0 else math.nan


def t_interval(estimate: Values, se: Values, df: int, level: float) -> tuple[Values, Values]:
    margin = t_critical(df, level) * se
    return estimate - margin, estimate + margin


def f_above(df_top: int, df_bottom: int, f: float) -> float:
    return float(fdtrc(df_top, df_bottom, f))


def two_sided_p(df: int, t: float) -> float:
    return 2 * float(stdtr(df, -abs(t)))
