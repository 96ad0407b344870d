"""Numbers as people read them: significant figures, a true minus sign, and a dash for the undefined."""

import math
import sys

from regression_explorer.stats.views import Term, Views

UNDEFINED = "—"
MINUS = "−"
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def number(value: float, digits: int = 4) -> str:
    """Significant figures with their trailing zeros, so that a live readout keeps its width."""
    return _written(value, digits, padded=True)


def trimmed(value: float, digits: int) -> str:
    """Like `number`, without trailing zeros."""
    return _written(value, digits, padded=False)


def plain(value: float) -> str:
    """A data value: seven figures, or more where a large value needs them to differ from its neighbours."""
    size = abs(value)
    if 1e5 <= size < 1e16:
        return trimmed(value, min(len(str(int(size))) + 2, 16))
    # Four-digit values are often years, which take no comma.
    text = trimmed(value, 7)
    return text.replace(",", "") if size < 1e4 else text


def correlation(value: float) -> str:
    """r or R² to three decimals, and more where those would pass it off as exactly 0 or 1."""
    if not math.isfinite(value):
        return UNDEFINED
    if 0 < abs(value) < 0.0005:
        return number(value, 1)
    decimals = 3
    while abs(value) != 1 and abs(round(value, decimals)) == 1:
        decimals += 1
    return f"{value + 0.0:.{decimals}f}".replace("-", MINUS)


def p_value(p: float) -> str:
    if math.isnan(p):
        return UNDEFINED
    if p < 0.001:
        return "< 0.001"
    # 0.0496 shown as 0.050 would hide which side of the usual line it falls.
    return f"{p:.4f}" if round(p, 3) in (0.01, 0.05) else f"{p:.3f}"


def percent(share: float) -> str:
    """A share to one decimal, and more where that would pass it off as none or all."""
    if not math.isfinite(share):
        return UNDEFINED
    if 0 < share < 0.0005:
        return f"{number(100 * share, 1)}%"
    decimals = len(correlation(share).partition(".")[2]) - 2
    return f"{100 * share:.{decimals}f}%"


def level_name(level: float) -> str:
    """A confidence level, such as "95%"."""
    return f"{trimmed(100 * level, 6)}%"


def digits_for(value: float, spread: float) -> int:
    """Figures enough to place a value within half a percent of `spread`: four, unless it is far from 0."""
    times = abs(value) / spread if spread > 0 else 0
    return min(math.ceil(math.log10(times)) + 3, 16) if 10 < times < math.inf else 4


def coefficient(fit: Views, term: Term, least_digits: int = 0) -> str:
    """With figures enough that the written fit still predicts correctly."""
    low, high = fit.by_model.y_range
    return number(term.estimate, max(digits_for(term.estimate * term.reach, high - low), least_digits))


def change(new: float, old: float) -> str:
    """Which way a value moved, and by what share of its old size. Empty where either is undefined."""
    if not (math.isfinite(new) and math.isfinite(old)):
        return ""
    if math.isclose(new, old, rel_tol=1e-12):
        return "no change"
    arrow = "▲" if new > old else "▼"
    if old == 0:
        return f"{arrow} from 0"
    if new / old < 0:
        return f"{arrow} sign flips"
    moved = 100 * abs(new / old - 1)
    if moved >= 900:
        return f"{arrow} {trimmed(new / old, 2)}×"
    if moved < 0.1:
        return f"{arrow} < 0.1%"
    if new and 99.5 <= moved <= 100 and abs(new) < abs(old):
        return f"{arrow} > 99%"
    return f"{arrow} {trimmed(moved, 1)}%"


def _written(value: float, digits: int, padded: bool) -> str:
    if not math.isfinite(value):
        return UNDEFINED
    if value == 0:
        return "0"
    # A sum that ends in 5 on paper lands a hair to either side of that. It rounds up, as it does by hand.
    size = min(abs(value) * (1 + 1e-13), sys.float_info.max) if digits <= 10 else abs(value)
    # The exponent is read after rounding, so that 9.9996 becomes 10.00 and not 10.000.
    text, _, power = f"{size:.{digits - 1}e}".partition("e")
    exponent = int(power)
    suffix = ""
    if -7 < exponent < max(9, digits):
        text = f"{size:,.{max(digits - 1 - exponent, 0)}f}"
    else:
        suffix = f" × 10{str(exponent).translate(SUPERSCRIPTS)}"
    if not padded and "." in text:
        text = text.rstrip("0").removesuffix(".")
    return f"{MINUS if value < 0 else ''}{text}{suffix}"
