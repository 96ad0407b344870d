"""The /worksheet page's skeleton, and its parts of the header. assets/js/worksheet fills them."""

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import (
    Element,
    attributes,
    button,
    field,
    link,
    menu,
    scripted,
    tag,
)
from regression_explorer.components.ui.toolbar import history_buttons, upload

WHAT_IT_IS = "A worksheet is a list of views to lecture from, to set as homework, or to answer and hand in."


def worksheet_layout() -> Element:
    title = field("text", id="sheet-title", placeholder="Untitled worksheet", aria_label="Worksheet’s title")
    head = [
        html.H1("Worksheet", className="unseen"),
        title,
        tag("P", id="sheet-state", className="help"),
        tag("P", id="sheet-trouble", className="doubt", hidden=True),
    ]
    how = ["Press ", html.Strong("Pin"), " (or K) on Explore, Matrix or a lesson to add what is on screen. "]
    empty = [
        html.P(WHAT_IT_IS),
        tag("P", [*how, link("Lessons", "lessons"), " has two that are ready-made."]),
    ]
    body = [
        tag("P", "Opening the worksheet…", id="sheet-opening", hidden=True),
        html.Div(head, className="sheet-head"),
        tag("Div", empty, id="sheet-empty", hidden=True),
        tag("Ol", id="pins", **attributes(aria_label="Pins")),
        tag("Div", id="on-screen"),
    ]
    children = [_toolbar(), html.Div(body, className="sheet-body")]
    return scripted("worksheet/page/page", children, "page worksheet")


def _toolbar() -> Component:
    others = [
        button("New worksheet", "new-worksheet", None, "menu-item needs-pins", id="new-worksheet"),
        button("Make a copy, to change", "copy-worksheet", None, "menu-item needs-pins", id="copy-worksheet"),
        button("Clear the answers", "clear-answers", None, "menu-item", id="clear-answers"),
        html.H3("Other worksheets in this browser"),
        tag("Ul", id="other-worksheets"),
    ]
    uses = [
        button(words, action, None, f"button needs-pins {look}", id=action, title=title)
        for words, action, look, title in [
            ("Present", "present-worksheet", "", "Play the pins in order, on the full screen"),
            ("Set for a class", "set-worksheet", "", "As a link or a file, with no answers"),
            ("Answer", "answer-worksheet", "", "One question at a time, beside the live app"),
            ("Hand in", "hand-in", "", "Save your answers as a file or a report"),
        ]
    ]
    return html.Div(
        [
            menu("Worksheets", others, "worksheets", id="worksheets"),
            upload(),
            *history_buttons(),
            html.Div(uses, className="sheet-uses"),
        ],
        className="toolbar",
    )


def worksheet_link() -> Element:
    return link(["Worksheet", tag("Span", id="pin-count")], "worksheet", "section")


def pin_button() -> Element:
    pin = button("Pin", "pin", id="pin", title="Add this view to the worksheet (K)")
    return scripted("worksheet/header", pin, "pinning")


def hand_in_dialog() -> Component:
    name = field("text", id="student-name", autoComplete="name")
    files = [
        button("Save the file", "save-hand-in", None, "button primary", id="hand-in-file"),
        html.Span("Your answers with their data and views. It opens here again.", className="help"),
        button("Save the report", "hand-in-report", id="hand-in-report"),
        html.Span("Each question, answer, plot and table, to read or print.", className="help"),
    ]
    close = button("", "close-hand-in", None, "close", aria_label="Close")
    return html.Dialog(
        [
            html.Div([html.H2("Hand in"), close], className="row"),
            tag("Label", [html.Span("Your name"), name], className="field"),
            tag("Div", id="hand-in-state"),
            html.Div(files, className="hand-in-files"),
            tag("P", id="hand-in-saved", role="status"),
            html.P("The app sends nothing. Hand in what your course asks for, in its usual way."),
            tag("P", id="hand-in-fault", className="warning", role="status"),
        ],
        id="handing-in",
        disable_n_clicks=True,
        **attributes(aria_label="Hand in"),
    )
