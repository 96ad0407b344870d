"""Where each lesson's controls stand. Part of the saved document."""

from regression_explorer.components.settings import Settings


class LessonOptions(Settings):
    pass
