"""The answers that open some work and draw Explore.

Importing the rest of the registry would delay the first fit, most of all in a browser.
"""

from regression_explorer.ask import Answers
from regression_explorer.pages.data import commands as opening
from regression_explorer.pages.data import frame as data
from regression_explorer.pages.explore import changing, pickers
from regression_explorer.pages.explore import commands as editing
from regression_explorer.pages.explore import frame as explore
from regression_explorer.saving import commands as saving

FIRST_ANSWERS: Answers = {
    name: answer
    for feature in (opening, saving, changing, editing, explore, pickers, data)
    for name, answer in feature.ANSWERS.items()
}
