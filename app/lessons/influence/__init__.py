"""Influence: a stepped lecture on Explore's live canvas."""

from regression_explorer.lessons.influence.frame import (
    lesson_frame,
)
from regression_explorer.lessons.lesson import Lesson, Step
from regression_explorer.model.options.lessons import Influence

# The points can be dragged at any time, so a question says only where one starts.
STEPS = (
    Step(
        "Central outlier",
        "The orange point starts far above the rest, at the mean of x. Will it tilt the line?",
        ("Sketch the line that you expect with the point in the fit.",),
        ("Drag it straight up and down, and watch R².", "Now drag it sideways. When does the slope move?"),
    ),
    Step(
        "Far, on trend",
        "Now it starts far out in x, and on the trend. Will it tilt the line?",
        ("Guess the slope with the point in the fit.",),
        ("Find it on the influence plot.", "How far off the line must it go to pass D\u00a0=\u00a01?"),
    ),
    Step(
        "Far, off trend",
        "It starts at the same x, but far off the trend. Will it tilt the line?",
        ("Guess the slope with the point in the fit.",),
        ("Drag it to the trend, slowly.", "Look at what it does to the other residuals."),
    ),
    Step(
        "A wild point",
        "A weak trend, and one point that starts far from it. Will R² go up or down?",
        ("Guess R² with the point in the fit.",),
        ("Drag it to where R² is nearly 0.", "How high can this one point push R²?"),
    ),
    Step(
        "Palm Beach",
        "Florida, 2000. How much of the slope is due to Palm Beach alone?",
        ("Cover Palm Beach with a hand, and sketch the line.",),
        (
            "Put it back, and find it on the influence plot.",
            "Drag it to the trend. How many votes is that?",
            "Find the county with the most leverage.",
        ),
    ),
    Step(
        "Four giants",
        "Hotter stars should be brighter. Will dropping one giant make the line rise?",
        ("Choose the giant that you would drop.",),
        ("Shift-click the giants back in, one by one.", "With all four in, compare their Cook’s distances."),
    ),
)

LESSON = Lesson(
    "influence",
    "Influence",
    "Which points move the line, and which only look as if they should?",
    "A point moves the line when it is both far out in x and off the trend.",
    STEPS,
    lesson_frame,
    Influence().moved(2, False),
    script="influence",
    watch=("screen",),
)
