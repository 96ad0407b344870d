"""Fit a line: hunt for the least-squares line by hand."""

from regression_explorer.lessons.fit_a_line.frame import (
    lesson_frame,
)
from regression_explorer.lessons.lesson import Lesson, Step
from regression_explorer.model.options.lessons import FitALine

STEPS = (
    Step(
        "A line",
        "Shift the line, then tilt it. Which number does each move change?",
        ("Make the line flat. What is its slope?", "Make it fall by 1 for every 20 across."),
    ),
    Step(
        "Residuals",
        "Make the residuals add up to zero. Is that the best line?",
        ("Shift the line until the sum is near zero.", "Check the first row by hand."),
        ("Get a sum near zero with a line that slopes the wrong way.", "Where do all such lines cross?"),
    ),
    Step(
        "Squares",
        "Squares cannot cancel. How small can you make their sum?",
        ("Shift until the sum stops falling, then tilt, and repeat.",),
        ("Try to beat the least-squares line.", "Does it pass through any of the points?"),
    ),
    Step(
        "The parabola",
        "Pin the line to the point of means. Which slope gives the smallest sum?",
        ("Drag the dot along the curve and watch the squares.", "Find two slopes with the same sum."),
    ),
    Step(
        "R²",
        "These squares are about the mean of y. What share of their area will the best line remove?",
        ("Guess before you reveal: a tenth, a half, nearly all?", "Which squares will shrink the most?"),
        ("Turn the line back, slowly. Do any squares shrink on the way?", "Try your own data."),
    ),
)

LESSON = Lesson(
    "fit-a-line",
    "Fit a line",
    "Many lines pass through a cloud of points. Which is the best?",
    "The best line is the one whose squared residuals add up to the least.",
    STEPS,
    lesson_frame,
    FitALine(step=2, show="squares", intercept=16, slope=-0.02),
    script="fit-a-line",
    watch=("source", "model", "pair", "screen.shapes"),
)
