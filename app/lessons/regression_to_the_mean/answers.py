"""What the reveal says of the highest tenth. Each verdict is on the numbers as they are written."""

from regression_explorer.components.text.numbers import percent
from regression_explorer.lessons.lesson import fixed
from regression_explorer.stats.fit import Fit
from regression_explorer.stats.generations import Tenth


def _gaps(fit: Fit, high: Tenth, decimals: int) -> tuple[float, float]:
    return round(high.mean_x - fit.mean_x, decimals), round(high.mean_y - fit.mean_y, decimals)


def _signed(gap: float, decimals: int = 2) -> str:
    return fixed(gap, decimals, signed=True)[1]


def simulated_answer(fit: Fit, high: Tenth) -> str:
    if not fit.has_spread:
        return "Yes, but only at r = 1, where every child matches their parent. Slide r down."
    parents, children = _gaps(fit, high, 1)
    first, second = _signed(parents, 1), _signed(children, 1)
    found = f"Against the mean, they are {first} inches and their children {second}."
    if children < parents:
        return f"No. {found} Yet the SD holds: other parents’ children move out to fill the tails."
    verdict = "Taller still, by luck." if children > parents else "Yes, to a tenth of an inch."
    return f"{verdict} {found} With r so near 1, there is little drop to expect."


def galton_answer(fit: Fit, high: Tenth) -> str:
    parents, children = _gaps(fit, high, 2)
    return (
        f"No. They average {_signed(parents)} SD and their children {_signed(children)} SD, which is "
        f"{percent(children / parents)} as far out. He called it regression, and the line has kept the name."
    )


def own_answer(fit: Fit, high: Tenth) -> str:
    in_x, in_y = _gaps(fit, high, 2)
    found = f"They average {_signed(in_x)} SD in x and {_signed(in_y)} SD in y."
    if not fit.has_spread:
        return f"Yes. {found} Your points lie on one line, so every row is as extreme in y as in x."
    predicted = f"The line predicts {_signed(fit.at(high.mean_x) - fit.mean_y)}"
    if abs(in_y) < in_x:
        return f"No. {found} {predicted}, which is r times their x, and so never more extreme."
    verdict = "More so." if abs(in_y) > in_x else "Yes."
    return f"{verdict} {found} {predicted}. A few rows, or a curve, can land off the line."
