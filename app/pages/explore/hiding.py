"""What a lecturer can hide for a reveal, and all that must wait with it. Frames leave it out."""

from typing import Literal

from regression_explorer.components.ui.elements import Element, button
from regression_explorer.model.options.explore import ExploreOptions

Part = Literal["line", "numbers", "residuals", "qq", "influence"]

PARTS: dict[Part, str] = {
    "line": "the line",
    "numbers": "the numbers",
    "residuals": "the residual plot",
    "qq": "the normality plot",
    "influence": "the influence plot",
}
DIAGNOSTICS: tuple[Part, ...] = ("residuals", "qq", "influence")

GIVES_AWAY: dict[str, tuple[Part, ...]] = {
    # A row's values, wherever they are written. A fitted value is a place on the line, and so is y less e.
    "fitted": ("numbers", "line"),
    "residual": ("numbers", "line", "residuals"),
    "standardized": ("numbers", "qq"),
    "leverage": ("numbers", "influence"),
    "cooks_d": ("numbers", "influence"),
    "slope_without": ("numbers", "influence"),
    # The tabs.
    "output": ("numbers",),
    "working": ("numbers",),
    "predict": ("numbers", "line"),
}


def waits_for(options: ExploreOptions, name: str) -> Part | None:
    """The first hidden part that a value or a tab would give away."""
    return next((part for part in GIVES_AWAY.get(name, ()) if not getattr(options, part)), None)


def all_revealed(options: ExploreOptions) -> ExploreOptions:
    return options.model_copy(update=dict.fromkeys(PARTS, True))


def reveal_button(part: Part, class_name: str = "button reveal") -> Element:
    return button(f"Reveal {PARTS[part]}", None, True, class_name, data_setting=f"explore.{part}")
