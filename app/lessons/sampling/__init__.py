"""Sampling: another sample would give another slope, by an amount that theory predicts."""

from regression_explorer.lessons.lesson import Lesson, Step
from regression_explorer.lessons.sampling.frame import (
    lesson_frame,
)
from regression_explorer.model.options.lessons import Sampling

STEPS = (
    Step(
        "Draw samples",
        "Each sample gives a 95% interval. Of 1,000, how many will miss the true slope?",
        ("Make n four times as large. Does the SD halve?", "Bunch x together. Does the coverage change?"),
    ),
    Step(
        "Shuffle your data",
        "Shuffling y breaks any link with x. How often is the slope still as steep as yours?",
        ("Draw one at a time, and watch the trend vanish.", "Leave out rows on Explore until p nears 0.05."),
    ),
    Step(
        "Resample your data",
        "Redraw your rows, with repeats. Will their slopes spread as the t interval says?",
        ("Compare the two intervals’ widths.", "Switch the outlier on in Explore, and come back."),
    ),
)

LESSON = Lesson(
    "sampling",
    "Sampling",
    "You have one sample and one slope. How far off could it be?",
    "Another sample would give another slope. Theory says by how much.",
    STEPS,
    lesson_frame,
    Sampling(draws=60),
)
