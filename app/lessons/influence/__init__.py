"""Influence: a stepped lecture on Explore's live canvas."""

from regression_explorer.lessons.influence.frame import (
    lesson_frame,
)
from regression_explorer.lessons.lesson import Lesson, Step
from regression_explorer.model.options.lessons import Influence

STEPS = (
    Step(
        "Central outlier",
        "This point is far above the rest, at the mean of x. Will it tilt the line?",
        ("Drag it straight up and down.", "Now drag it sideways. When does the slope move?"),
    ),
    Step(
        "Far, on trend",
        "This point is far out in x, and on the trend. Will it tilt the line?",
        ("Find it on the influence plot.", "How far off the line must it go to pass D\u00a0=\u00a01?"),
    ),
    Step(
        "Far, off trend",
        "The same x, but now far off the trend. What happens to the slope?",
        ("Drag it back to the trend, slowly.", "Look at what it does to the other residuals."),
    ),
    Step(
        "A wild point",
        "A weak trend, and one wild point. Will R² go up or down?",
        ("Drag it to where R² is nearly 0.", "How high can this one point push R²?"),
    ),
    Step(
        "Palm Beach",
        "Florida, 2000. How much of the slope is due to Palm Beach alone?",
        ("Drag Palm Beach to the trend. How many votes is that?", "Find the county with the most leverage."),
    ),
    Step(
        "Four giants",
        "Hotter stars are brighter, yet this line falls. Will dropping one giant mend it?",
        (
            "Before the reveal, Shift-click the giants one by one.",
            "Drag one giant down. Does the line follow?",
        ),
    ),
)

LESSON = Lesson(
    "influence",
    "Influence",
    "Which points move the line, and which only look as if they should?",
    "A point moves the line when it is both far out in x and off the trend.",
    STEPS,
    lesson_frame,
    Influence().moved(2, True),
)
