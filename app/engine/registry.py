"""Every frame and command, by name."""

from regression_explorer.ask import Answers
from regression_explorer.engine.first import FIRST_ANSWERS
from regression_explorer.exports import commands as exports
from regression_explorer.exports import hand_in, thumbnails
from regression_explorer.lessons import frame as lessons
from regression_explorer.lessons import worksheets
from regression_explorer.pages.explore import filtering, previews
from regression_explorer.pages.matrix import frame as matrix
from regression_explorer.pages.worksheet import questions
from regression_explorer.saving import sharing

ANSWERS: Answers = dict(FIRST_ANSWERS) | {
    name: answer
    for feature in (
        filtering,
        previews,
        matrix,
        questions,
        lessons,
        worksheets,
        exports,
        thumbnails,
        hand_in,
        sharing,
    )
    for name, answer in feature.ANSWERS.items()
}
