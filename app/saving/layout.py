"""The header's Share and Save menus. assets/js/saving fills them as they open."""

from typing import Any

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import button, field, menu

WHEN_TO_SAVE = (
    "Save a file of anything you must hand in or keep. A browser can clear its storage: a private window as "
    "it closes, and Safari after seven days without a visit."
)
WHAT_IS_SET = (
    "Students get the questions and views, and none of your answers. If you correct it and set it again, "
    "they keep theirs."
)


def share_tools() -> list[Component]:
    return [
        menu("Share", _share_panel(), "right sharing", id="share"),
        menu("Save", _save_panel(), "right saving", id="save"),
    ]


def _part(part_id: str, children: Any, class_name: str = "") -> html.Div:
    """Hidden until the browser finds that it applies."""
    return html.Div(children, id=part_id, className=class_name, hidden=True, disable_n_clicks=True)


def _share_panel() -> list[Component]:
    link = field("text", id="share-link", readOnly=True, aria_label="Link to this view")
    copy = button("Copy", None, None, "button primary", id="copy-link")
    others = [
        button("Show a QR code", "show-qr-code", None, "link menu-item", id="share-qr"),
        button("Put it in a course page", "offer-snippet", None, "link for-view", id="share-embed"),
    ]
    snippet = [
        field("text", id="share-snippet", readOnly=True, aria_label="HTML for a course page"),
        button("Copy", None, None, "button", id="copy-snippet"),
    ]
    too_long: list[Component] = [
        html.P("This work is too large for a link, which holds 32,000 characters. Send it as a file."),
        button("Save to a file", "save-work", None, "button primary menu-item for-view", id="share-file"),
    ]
    as_file = [
        button("Save as a file", "save-set", None, "button", id="save-set"),
        html.P(id="set-folder", className="help", disable_n_clicks=True),
    ]
    return [
        html.H2("Share this view", className="for-view"),
        html.H2("Set this worksheet", className="for-worksheet"),
        _part("share-ready", [link, copy], "row"),
        _part("share-too-long", too_long),
        html.P("It reopens this data, with its edits, layers and lesson step.", className="help for-view"),
        html.P(WHAT_IS_SET, className="help for-worksheet"),
        html.P(id="set-files", className="help for-worksheet", disable_n_clicks=True),
        _part("share-has-file", "It holds your whole data file, even columns not on show.", "help for-view"),
        _part("share-local", None, "share-local"),
        _part("share-others", others, "row"),
        _part("share-frame", snippet, "row"),
        html.Div(as_file, className="for-worksheet set-as-file"),
        html.Span(id="share-status", className="unseen", role="status", disable_n_clicks=True),
    ]


def _save_panel() -> list[Component]:
    confirm: list[Component] = [
        html.P(
            "Remove all work, worksheets and files from this browser, in every tab? This cannot be undone."
        ),
        html.Div(
            [
                button("Forget everything", "forget", None, "button small danger", id="forget-confirm"),
                button("Cancel", "ask-forget", False, "button small", id="forget-cancel"),
            ],
            className="row",
        ),
    ]
    worksheet = [
        button("Save the worksheet", "save-worksheet", None, "button menu-item", id="save-worksheet"),
        html.Span("With any answers.", className="help"),
    ]
    return [
        html.H2("Your work"),
        html.P(id="autosave-state", className="help", disable_n_clicks=True),
        html.P(WHEN_TO_SAVE, id="when-to-save", className="help"),
        html.Div(
            [
                button("Save to a file", "save-work", None, "button primary menu-item", id="save-work"),
                html.Span("“Open file…” opens it again.", className="help"),
            ],
            className="row",
        ),
        _part("save-worksheet-too", worksheet, "row"),
        html.H3("Earlier work"),
        html.Ul(id="earlier-work", disable_n_clicks=True),
        html.Div(
            [
                button("Forget my data…", "ask-forget", True, "link", id="forget"),
                html.Span("For a shared computer", className="help"),
            ],
            className="row forgetting",
        ),
        _part("forget-question", confirm),
    ]
