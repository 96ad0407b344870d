from dash.development.base_component import Component


def export_tools() -> list[Component]:
    return []
