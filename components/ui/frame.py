"""Everything that one region of the page shows for one document."""

import math
from dataclasses import dataclass, field
from typing import Any

from regression_explorer.components.plots.marks import Figure
from regression_explorer.components.text.text_table import TextTable

CONCEALED = (math.nan, "?")
"""A readout that waits for the reveal."""


@dataclass
class Frame:
    """Each key names a slot in the region's layout; see elements.py. A slot that is not named is emptied."""

    plots: dict[str, Figure] = field(default_factory=dict)
    stats: dict[str, tuple[float, str]] = field(default_factory=dict)
    """The unrounded number (NaN where undefined) and how it reads."""
    text: dict[str, str] = field(default_factory=dict)
    tables: dict[str, TextTable] = field(default_factory=dict)
    inputs: dict[str, str] = field(default_factory=dict)
    shares: dict[str, float] = field(default_factory=dict)
    """Lengths of bars, from 0 to 1."""
    flags: list[str] = field(default_factory=list)
    panels: dict[str, Any] = field(default_factory=dict)
    """Dash components, by their parent's id. Slow beside the slots: not for what changes during a drag."""
    facts: dict[str, Any] = field(default_factory=dict)
    """For the page's own script."""

    def flag(self, conditions: dict[str, object]) -> None:
        self.flags += [name for name, holds in conditions.items() if holds]
