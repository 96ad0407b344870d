"""The pieces that layouts are built from: live regions, plots, the slots that frames fill, and controls.

The browser's halves are in assets/js/core: components.js, picker.js, slots.js and controls.js.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

Choices = Iterable[tuple[object, str]]
"""Values, each with its label."""


Element: TypeAlias = Any
"""A Dash component as plain data, which Dash takes among any children. Frames hold these, without Dash."""


def tag(name: str, children: Any = None, **props: Any) -> Element:
    """`tag("P", ...)` is `dash.html.P(...)`."""
    # Counting clicks would make Dash render again on each one, for nothing.
    props |= {"children": children, "disable_n_clicks": True}
    return {"namespace": "dash_html_components", "type": name, "props": props}


def ours(name: str, **props: Any) -> Element:
    """A component whose React half ships in this app's assets."""
    return {"namespace": "regression_explorer", "type": name, "props": props}


def attributes(**named: object) -> dict[str, Any]:
    """Spells `data_when` as `data-when` and `aria_label` as `aria-label`, and drops each None."""
    return {name.replace("_", "-"): value for name, value in named.items() if value is not None}


def as_value(value: object) -> str:
    """JSON as the browser writes it, so that a control can be matched to the value in the document."""
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def setting_key(name: str) -> str:
    """A column's name as one step of a setting's path, where a dot would part it in two."""
    return name.replace("%", "%25").replace(".", "%2E")


def live(view: str, watch: Sequence[str], children: Any, class_name: str, script: str = "") -> Element:
    """A region that shows the frames of `view`, asked for anew whenever a watched path changes.

    `script` names a module under assets/js whose `attach` is given the region.
    """
    props = {"view": view, "watch": list(watch), "script": script, "className": class_name}
    # With an id of its own, Dash never reuses one page's elements, and their listeners, for the next.
    return ours("Live", id=f"live-{view}", children=children, **props)


def scripted(script: str, children: Any, class_name: str) -> Element:
    """A region with no frames, which is given to the `attach` of a module under assets/js."""
    return ours(
        "Scripted", id=script.replace("/", "-"), script=script, className=class_name, children=children
    )


def plot(plot_id: str, label: str, *, editable: bool = False) -> Element:
    return ours("Plot", id=plot_id, label=label, editable=editable)


def stat(name: str, class_name: str = "") -> Element:
    return tag("Span", className=class_name, **attributes(data_stat=name))


def text(name: str, class_name: str = "") -> Element:
    return tag("Span", className=class_name, **attributes(data_text=name))


def table(name: str, label: str, class_name: str = "") -> Element:
    return tag("Table", className=f"numbers {class_name}", **attributes(data_table=name, aria_label=label))


def when(flag: str, children: Any, class_name: str = "") -> Element:
    """Shown only while the frame has this flag."""
    return tag("Div", children, className=class_name, hidden=True, **attributes(data_when=flag))


def unless(flag: str, children: Any, class_name: str = "") -> Element:
    return tag("Div", children, className=class_name, **attributes(data_unless=flag))


def panel(panel_id: str, class_name: str = "contents") -> Element:
    """Filled with Dash components from a frame's `panels`."""
    return tag("Div", id=panel_id, className=class_name)


def link(children: Any, path: str, class_name: str = "") -> Element:
    """To one of the app's pages, given without a leading slash."""
    return ours("Link", children=children, path=path, className=class_name)


def button(
    label: Any, action: str | None, value: object = None, class_name: str = "button", **more: object
) -> Element:
    """Runs an action with `value`; or, given `data_setting` and no action, sets that path to it.

    `data_needs` names a flag without which it is disabled, and `data_on` one that shows it as pressed.
    """
    props = attributes(data_action=action, value=as_value(value), **more)
    return tag("Button", label, className=class_name, type="button", **props)


def field(kind: str, setting: str | None = None, **more: object) -> Element:
    """A native input. Dash's own are slower to follow a slider, and cannot carry data attributes.

    Undo calls it by its `data_label`.
    """
    return ours("Control", attributes=attributes(type=kind, data_setting=setting, **more))


def typed_field(label: str, name: str, reads: str, setting: str | None = None, **more: object) -> Element:
    """Shows the frame's input `name`, and takes a value on the scale that it `reads`. See core/fields.js.

    It is a text field, since the browser's number field drops the comma from 12,5 and cannot hold a date.
    """
    plain = {"autoComplete": "off", "autoCapitalize": "off", "spellCheck": False, "maxLength": 100}
    control = field("text", setting, data_input=name, data_reads=reads, **plain, **more)
    return tag("Label", [tag("Span", label), control], className="field")


def checkbox(label: str, setting: str, **more: object) -> Element:
    box = field("checkbox", setting, data_label=label, **more)
    return tag("Label", [box, tag("Span", label)], className="check")


def radios(label: str, setting: str, choices: Choices, class_name: str = "segments") -> Element:
    shared = {"name": setting, "data_label": label}
    options = [
        tag("Label", [field("radio", setting, value=as_value(value), **shared), tag("Span", words)])
        for value, words in choices
    ]
    return tag("Div", options, className=class_name, role="radiogroup", **attributes(aria_label=label))


def picker(
    label: str,
    setting: str | None,
    choices: Choices,
    class_name: str = "picker",
    *,
    beneath: Any = None,
    beside: Sequence[Element] = (),
    shown: str | None = None,
    **more: object,
) -> Element:
    """A menu of choices. It shows `setting` (or `data_chosen`), and sets it unless given `data_action`.

    With neither, it is a field of a form. `beneath` and `beside` are further controls that belong in the same
    menu. `shown` replaces the chosen entry's words on the button.
    """
    return ours(
        "Picker",
        label=label,
        className=class_name,
        attributes=attributes(data_setting=setting, **more),
        options=_entries(choices),
        shown=shown,
        children=[
            tag("Div", beneath, className="contents"),
            tag("Div", list(beside), className="side", hidden=not beside),
        ],
    )


def choices(label: str, action: str, entries: Choices, chosen: object) -> Element:
    """A further list inside a menu. A new choice runs the action."""
    return ours("Choices", label=label, action=action, options=_entries(entries), chosen=as_value(chosen))


def _entries(choices: Choices) -> list[tuple[str, str]]:
    return [(as_value(value), words) for value, words in choices]


def menu(label: Any, children: Any, class_name: str = "", **more: object) -> Element:
    """A button that opens a panel. A click on a `menu-item` inside closes it."""
    summary = tag("Summary", label, className="button", **attributes(**more))
    return tag(
        "Details", [summary, tag("Div", children, className="menu-panel")], className=f"menu {class_name}"
    )
