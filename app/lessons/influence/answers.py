"""What each reveal says, worked out from the points as they now stand."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regression_explorer.components.text.numbers import correlation, number, percent
from regression_explorer.model.points import Points
from regression_explorer.model.scene import Scene
from regression_explorer.stats.centring import Indices
from regression_explorer.stats.fit import Fit, fit_line
from regression_explorer.stats.influence import high_leverage

SLIGHT = 0.05
"""The share of the slope by which it can move and still be said to hold."""
FAR_OFF = 2
"""In residual standard errors of the other points' fit."""
RESET = "Reset points starts the step again."
COUNTS = {2: "both", 3: "all three", 4: "all four"}

MORALS = {
    # By whether the slope moved, the leverage is high, and the point is far off the trend.
    (False, False, True): "A large residual alone is not enough.",
    (False, True, False): "Leverage is not influence.",
    (True, True, True): "Influence takes both.",
    (True, False, True): "So large a miss needs little leverage.",
    (True, True, False): "So far out, a small miss is enough.",
}


@dataclass(frozen=True)
class Inquiry:
    """The points in question and the rest, whether or not the former are now in the fit."""

    scene: Scene
    suspects: Points

    @cached_property
    def everyone(self) -> Points:
        visible = self.scene.visible
        return visible.take(np.isin(visible.rows, np.append(self.scene.kept.rows, self.suspects.rows)))

    @cached_property
    def places(self) -> Indices:
        """The suspects' among `everyone`."""
        return self.everyone.find(self.suspects.rows.tolist())

    @cached_property
    def whole(self) -> Fit:
        return fit_line(self.everyone.x, self.everyone.y)

    @cached_property
    def rest(self) -> Fit:
        return self.whole.without(self.places)

    @cached_property
    def steepest_without_one(self) -> tuple[int, Fit]:
        """The row of the suspect whose absence leaves the highest slope, and that fit."""
        fits = {int(self.everyone.rows[at]): self.whole.without(int(at)) for at in self.places}
        return max(fits.items(), key=lambda one: one[1].slope)

    @property
    def obstacle(self) -> str:
        """Why there is nothing to compare, or "" if there is."""
        if not len(self.suspects):
            return f"What this step asks about has been deleted. {RESET}"
        return "" if self.rest.has_spread else f"The other points have no scatter to compare with. {RESET}"


def _course(before: float, after: float, form: Callable[[float], str] = number) -> str:
    if form(before) == form(after):
        return f"stays at {form(after)}"
    return f"{'rises' if after > before else 'falls'} from {form(before)} to {form(after)}"


def tilt(inquiry: Inquiry) -> str:
    whole, rest, (place,) = inquiry.whole, inquiry.rest, inquiry.places
    moved = abs(whole.slope - rest.slope) > SLIGHT * abs(rest.slope)
    high = bool(whole.leverage[place] > high_leverage(whole))
    off = bool(abs(whole.y[place] - rest.at(whole.x[place])) > FAR_OFF * rest.residual_se)
    course = _course(rest.slope, whole.slope)
    verdict = "Yes" if moved else "No" if course.startswith("stays") else "Hardly"
    return (
        f"{verdict}: the slope {course}. The point has {'high' if high else 'low'} leverage "
        f"({number(whole.leverage[place], 2)}) and is {'far off' if off else 'near'} the trend. "
        f"{MORALS.get((moved, high, off), '')}"
    ).rstrip()


def r_squared(inquiry: Inquiry) -> str:
    course = _course(inquiry.rest.r2, inquiry.whole.r2, correlation)
    if course.startswith("stays"):
        return f"Neither: R² {course}. Drag the point to see how far one row can move it."
    if course.startswith("falls"):
        return f"Down: R² {course}. One row can hide a trend, as well as make one."
    return f"Up: R² {course}. Yet the other {inquiry.rest.n:,} fit no better: a high R² can rest on one row."


def share_of_slope(inquiry: Inquiry) -> str:
    whole, rest = inquiry.whole.slope, inquiry.rest.slope
    course = _course(whole, rest)
    share = 1 - rest / whole if whole else -math.inf
    if share <= 0 or course.startswith("stays"):
        verdict = "None"
    else:
        verdict = percent(share) if share < 1 else "All of it"
    if inquiry.suspects.rows[0] in inquiry.scene.placed:
        story = "That is with Palm Beach moved, and not with its real votes."
    else:
        story = (
            "Its confusing ballot is thought to have sent Gore votes to Buchanan. Ask why before you drop it."
        )
    return f"{verdict}: without it the slope {course}. {story}"


def masking(inquiry: Inquiry) -> str:
    (row, one), whole, rest = inquiry.steepest_without_one, inquiry.whole, inquiry.rest
    verdict = "It rises already" if whole.slope > 0 else "Yes" if one.slope > 0 else "No"
    course = f"goes from {number(whole.slope)} to {number(one.slope)}"
    if len(inquiry.suspects) == 1:
        return f"{verdict}: without the only giant left, the slope {course}."
    masked = " They mask each other." if verdict == "No" and rest.slope > 0 else ""
    return (
        f"{verdict}: at best, without {inquiry.scene.name(row)}, the slope {course}. "
        f"Without {COUNTS[len(inquiry.suspects)]} giants it is {number(rest.slope)}.{masked}"
    )


BY_STEP = (tilt, tilt, tilt, r_squared, share_of_slope, masking)
