"""Omitted variable: a hidden cause biases the slope, and neither plots nor more data show it."""

from regression_explorer.lessons.lesson import Lesson, Step
from regression_explorer.lessons.omitted_variable.frame import (
    lesson_frame,
    opening,
)
from regression_explorer.model.options.lessons import OmittedVariable

STEPS = (
    Step(
        "Simulated data",
        "The residuals look clean. Will more data bring the slope to the true one?",
        ("Look for a warning in the two residual plots.", "Draw a new sample, and look again."),
        ("Raise n. Where does the interval close in?", "Find two ways to make the bias vanish."),
    ),
    Step(
        "SAT and spending",
        "States that spend more have lower SAT scores. Does spending do harm?",
        ("Put the fitted slope into words, with its units.", "Take a vote."),
        (
            "Where few take the test, who are those few?",
            "These are states. What can they say about one pupil?",
        ),
    ),
    Step(
        "Your data",
        "Will your slope survive holding a third variable fixed?",
        ("Choose a column, and guess which way the slope will go.",),
        (
            "Find the column that changes the slope most.",
            "Name a variable that your file lacks, and should have.",
        ),
    ),
    Step(
        "Hold it fixed",
        "Back to the simulation. Put z in the model beside x: what happens to the slope?",
        ("Guess the new slope. Will its interval be wider, or narrower?",),
        (
            "Make z move x a lot, and y hardly at all. Watch the interval.",
            "On Explore, release z and hold it again.",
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
    OmittedVariable(),
    {"command/omitted-variable-opening": opening},
    script="omitted-variable",
)
