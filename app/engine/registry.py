"""Every frame and command, by name."""

from regression_explorer.ask import Answers
from regression_explorer.exports import commands as exports
from regression_explorer.exports import hand_in, thumbnails
from regression_explorer.lessons import frame as lessons
from regression_explorer.lessons import worksheets
from regression_explorer.pages.data import commands as opening
from regression_explorer.pages.data import frame as data
from regression_explorer.pages.explore import changing, filtering, pickers, previews
from regression_explorer.pages.explore import commands as editing
from regression_explorer.pages.explore import frame as explore
from regression_explorer.pages.matrix import frame as matrix
from regression_explorer.pages.worksheet import questions
from regression_explorer.saving import commands as saving
from regression_explorer.saving import sharing

ANSWERS: Answers = {
    name: answer
    for feature in (
        explore,
        pickers,
        filtering,
        previews,
        editing,
        changing,
        data,
        opening,
        matrix,
        questions,
        lessons,
        worksheets,
        exports,
        thumbnails,
        hand_in,
        saving,
        sharing,
    )
    for name, answer in feature.ANSWERS.items()
}
