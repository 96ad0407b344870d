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
        ("Draw a few, one at a time. How far does the line move?", "Write down a guess."),
        ("Make n four times as large. Does the SD halve?", "Bunch x together. Does the coverage change?"),
    ),
    Step(
        "Shuffle yours",
        "Shuffling y breaks any link with x. How often is the slope still as steep as yours?",
        ("Draw a few, one at a time.", "Write down a guess, out of 1,000."),
        ("Compare the two p-values.", "Leave out rows on Explore, and come back. What happens to p?"),
    ),
    Step(
        "Resample yours",
        "Redraw your rows, with repeats. Will their slopes spread as the t interval says?",
        ("Draw a few, one at a time. Which rows go missing?",),
        ("Compare the two intervals’ widths.", "Switch the outlier on in Explore, and come back."),
    ),
    Step(
        "A fan",
        "Let the noise fan out. Will the slopes stay centred, and 95% of the intervals cover?",
        ("Draw a few. Which end of the line moves more?", "Write down a guess for each kind of interval."),
        (
            "Raise n. Does more data mend the classical intervals?",
            "Close the fan. What do robust errors cost then?",
            "Compare HC1 with HC3 at n = 10.",
        ),
    ),
)

LESSON = Lesson(
    "sampling",
    "Sampling",
    "You have one sample and one slope. How far off could it be?",
    "Another sample would give another slope. Theory says by how much, if its conditions hold.",
    STEPS,
    lesson_frame,
    Sampling(draws=60, revealed=True),
    script="sampling",
)
