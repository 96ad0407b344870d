"""Regression to the mean: extremes move inward, and the spread stays the same."""

from regression_explorer.lessons.lesson import Lesson, Step
from regression_explorer.lessons.regression_to_the_mean.frame import (
    lesson_frame,
)
from regression_explorer.model.options.lessons import RegressionToTheMean

STEPS = (
    Step(
        "Simulated families",
        "Take the tallest tenth of parents. Will their children be as tall?",
        ("Write down a guess for their children’s mean.", "Guess for the shortest tenth too."),
        (
            "Slide r to 1, then to 0. How far do the children move?",
            "Watch the two SDs as you slide. Does the spread shrink?",
            "Draw new families. What stays the same?",
        ),
    ),
    Step(
        "Galton’s families",
        "Galton measured real families. Were the tallest parents’ children as tall?",
        ("Write down a guess for each tenth’s children.",),
        (
            "Divide the children’s mean by their parents’. Compare it with r.",
            "Find a child who moved outward.",
        ),
    ),
    Step(
        "Your data",
        "Take the tenth of your rows with the highest x. Are they as extreme in y?",
        ("Write down a guess for their mean y.",),
        (
            "Multiply the lowest tenth’s mean x by r. How near is it?",
            "Swap x and y on Explore, and come back.",
        ),
    ),
)

LESSON = Lesson(
    "regression-to-the-mean",
    "Regression to the mean",
    "Will the children of very tall parents be as tall as they are?",
    "Extremes are followed by less extreme values, yet the spread stays the same.",
    STEPS,
    lesson_frame,
    RegressionToTheMean(),
)
