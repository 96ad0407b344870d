from dash.development.base_component import Component


def share_tools() -> list[Component]:
    return []
