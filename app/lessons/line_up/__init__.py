"""Line-up: a pattern is real if it can be picked out from plots that have none."""

from regression_explorer.lessons.lesson import Lesson, Step
from regression_explorer.lessons.line_up.frame import (
    generated_csv,
    lesson_frame,
)
from regression_explorer.model.options.lessons import LineUp

STEPS = (
    Step(
        "Generated data",
        "One plot is from the data, and eight are pure chance. Click the odd one out.",
        ("How weak a fault can you still find?", "Hunt for skew in both kinds of plot."),
        ("Slide the strength to 0, and watch the data’s plot.", "Choose another fault, for a new line-up."),
    ),
    Step(
        "Your data",
        "One plot is from your data, and eight simulated from its fit. Click yours.",
        ("Ask someone who has not seen your data.", "Try both kinds of plot: each shows other faults."),
    ),
)

LESSON = Lesson(
    "line-up",
    "Line-up",
    "Is that pattern in the residuals real, or only chance?",
    "A pattern is real if you can pick it out from plots made by chance.",
    STEPS,
    lesson_frame,
    LineUp(strength=1, n=40, seed=0),
    {"command/line-up-csv": generated_csv},
    script="line-up",
)
