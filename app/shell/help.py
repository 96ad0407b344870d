"""The header's own tools: presenting, the theme, and the sheet of shortcuts."""

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import Element, attributes, button

SHORTCUTS = {
    "Pointer": {
        "Click": "Add a point, or select one",
        "Drag": "Move a point",
        "Shift Drag": "Leave out the points in a box, or put them back",
    },
    "Points": {
        "N": "Select the next point (with Shift, the one before)",
        "← ↑ ↓ →": "Move it (with Shift, further)",
        "A": "Add a point in the middle",
        "L": "Leave it out, or put it back",
        "Delete": "Delete it",
        "Esc": "Deselect, or cancel a drag",
    },
    "Menus": {
        "↑ ↓ Enter": "Choose from a list, or take a name offered as you type",
        "Tab": "Go on to the next list, such as Scale",
        "Esc": "Close the menu",
    },
    "Lecture": {
        "P": "Present, on the full screen",
        "K": "Pin this view to the worksheet",
        "O": "Switch the outlier on or off",
        "1 2": "Hide or reveal the line, the numbers",
        "3 4 5": "Hide or reveal each diagnostic",
        "← →": "Step through a lesson (a clicker works too)",
    },
    "Worksheet": {
        "→ ←": "Presenting: reveal, then the next pin; go back",
        "Home End": "Presenting: the first pin, the last",
        "K": "Answering: keep this view",
        "Ctrl Enter": "In an answer: the next question",
    },
    "Anywhere": {
        "Ctrl Z": "Undo, on this page (with Shift, redo)",
        "Ctrl V": "Open a table copied from a spreadsheet",
        "T": "Light or dark",
        "?": "This sheet",
    },
}


def present_button() -> Element:
    words = [html.Span("Present", className="offstage"), html.Span("Stop presenting", className="onstage")]
    return button(words, "present", id="present", title="Full screen, large type and few controls (P)")


def help_tools() -> list[Component]:
    groups = [
        html.Section([html.H3(title), html.Dl([part for entry in keys.items() for part in _entry(*entry)])])
        for title, keys in SHORTCUTS.items()
    ]
    close = button("", "close-help", None, "close", aria_label="Close")
    sheet = html.Dialog(
        [
            html.Div([html.H2("Gestures and keys"), close], className="row"),
            html.Div(groups, className="groups"),
        ],
        id="shortcuts",
        disable_n_clicks=True,
        **attributes(aria_label="Gestures and keys"),
    )
    theme = button(
        html.Span(className="theme-icon"),
        "theme",
        id="theme",
        title="Light or dark (T)",
        aria_label="Dark theme",
    )
    return [button("Help", "help", id="help", title="Gestures and keys (?)"), theme, sheet]


def _entry(keys: str, words: str) -> tuple[Component, Component]:
    return html.Dt([html.Kbd(key) for key in keys.split()]), html.Dd(words)
