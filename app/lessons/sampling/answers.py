"""What each reveal says, from the draws that are on show."""

import math

import numpy as np

from regression_explorer.components.text.numbers import number, percent
from regression_explorer.datasets.phrases import counted
from regression_explorer.lessons.lesson import LEVEL
from regression_explorer.stats.centring import Floats, Span
from regression_explorer.stats.fit import Fit
from regression_explorer.stats.simulation import FEWEST_FOR_MIDDLE, Samples, as_steep, chance_margin

FEWEST_TO_JUDGE = 200
"""With fewer draws, luck alone can double the share that miss."""
ALIKE = 1.25
"""Two widths within this ratio count as roughly the same."""


def _misses(samples: Samples, truth: float) -> int:
    return int(np.count_nonzero(~samples.covers(truth, LEVEL)))


def coverage_answer(samples: Samples, truth: float) -> str:
    return (
        f"Here, {_misses(samples, truth):,} of {len(samples):,}. In the long run it is 1 in 20. "
        "More data or less noise makes the intervals shorter, but leaves that share alone."
    )


def fan_answer(classical: Samples, robust: Samples, truth: float, slope_sd: float) -> str:
    draws = len(classical)
    first, second = _misses(classical, truth), _misses(robust, truth)
    if draws < FEWEST_TO_JUDGE:
        return (
            f"In {counted(draws, 'draw')}, the classical interval missed {counted(first, 'time')} and the "
            f"robust one {counted(second, 'time')}. That is too few draws to judge by, so draw more."
        )
    is_centred = abs(classical.slopes.mean() - truth) <= 3 * slope_sd / math.sqrt(draws)
    centring = "The slopes stay centred." if is_centred else "By luck, these slopes are off centre."
    return (
        f"{centring} Of the classical intervals {_judged(first, draws)}. "
        f"Of the robust ones {_judged(second, draws)}."
    )


def _judged(misses: int, draws: int) -> str:
    share, promised = misses / draws, 1 - LEVEL
    if abs(share - promised) <= chance_margin(promised, draws):
        return f"{percent(share)} miss, near the promised 5%"
    return f"{percent(share)} miss, {'too many' if share > promised else 'fewer than promised'}"


def shuffle_answer(fit: Fit, slopes: Floats) -> str:
    return (
        f"In {as_steep(fit, slopes):,} of {counted(len(slopes), 'shuffle')}. A p-value measures that: how "
        "often chance alone does as well. Your own order counts as one more, so p is never 0."
    )


def resample_answer(by_t: Span, middle: Span, count: int) -> str:
    if count < FEWEST_FOR_MIDDLE:
        return (
            f"It takes {FEWEST_FOR_MIDDLE} slopes to find their middle 95%, and you have {count}. Draw more."
        )
    ratio = (middle[1] - middle[0]) / (by_t[1] - by_t[0])
    found = f"Their middle 95% is {number(ratio, 3)} times as wide as the t interval."
    if 1 / ALIKE <= ratio <= ALIKE:
        return f"Roughly, yes. {found} The two are close when the t-test’s conditions hold."
    verdict = "No, further." if ratio > 1 else "No, less far."
    return f"{verdict} {found} An outlier, a fan or very few rows can part the two."
