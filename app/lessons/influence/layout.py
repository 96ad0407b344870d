"""The skeleton of the lesson “Influence”."""

from dash.development.base_component import Component

from regression_explorer.components.ui.elements import button
from regression_explorer.lessons.scaffold import aside
from regression_explorer.pages.explore.layout_canvas import scatter_card
from regression_explorer.pages.explore.layout_diagnostics import diagnostic_card


def stage() -> list[Component]:
    return [scatter_card(), aside(diagnostic_card("residuals"), diagnostic_card("influence"))]


def controls() -> list[Component]:
    return [button("Reset points", "lesson-step", "again", id="lesson-again")]
