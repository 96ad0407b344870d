"""Omitted variable: a hidden cause biases the slope, and neither plots nor more data show it."""

from regression_explorer.lessons.lesson import Lesson, Step
from regression_explorer.lessons.omitted_variable.frame import (
    lesson_frame,
)
from regression_explorer.model.options.lessons import OmittedVariable

STEPS = (
    Step(
        "A hidden variable",
        "The residuals look clean. Will more data bring the slope to the true one?",
        ("Raise n. Where does the interval close in?", "Find two ways to make the bias vanish."),
    ),
    Step(
        "SAT and spending",
        "States that spend more have lower SAT scores. Does spending do harm?",
        (
            "Where few take the test, who are those few?",
            "These are states. What can they say about one pupil?",
        ),
    ),
    Step(
        "Your data",
        "Will your slope survive holding a third variable fixed?",
        (
            "Find the column that changes the slope most.",
            "Name a variable that your file lacks, and should have.",
        ),
    ),
)

LESSON = Lesson(
    "omitted-variable",
    "Omitted variable",
    "The fit is good and the residuals are clean. Can the slope still be wrong?",
    "A hidden cause of both x and y biases the slope, and no plot warns you.",
    STEPS,
    lesson_frame,
    OmittedVariable(revealed=True),
)
