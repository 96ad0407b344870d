"""Every page, view and command."""

from regression_explorer import commands, saving
from regression_explorer.exports import routes as exports
from regression_explorer.lessons import routes as lessons
from regression_explorer.pages import data, explore, matrix

ROUTES = (
    explore.ROUTES
    | data.ROUTES
    | matrix.ROUTES
    | lessons.ROUTES
    | commands.ROUTES
    | saving.ROUTES
    | exports.ROUTES
)
