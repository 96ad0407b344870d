"""What the Explore page shows. Part of the saved document."""

from typing import Annotated, Literal

from pydantic import Field

from regression_explorer.model.settings import Number, Settings
from regression_explorer.stats.outlier import Placement

Tab = Literal["plots", "output", "predict", "working", "rows"]
Exercise = Literal["summaries", "squares", "test", "equation", "sums"]
RowsColumn = Literal["row", "x", "y", "fitted", "residual", "leverage", "cooks_d"]


class Summaries(Settings):
    """Typed in place of rows, for exercises that give none."""

    n: Number | None = None
    mean_x: Number | None = None
    mean_y: Number | None = None
    r: Number | None = None
    sd_x: Number | None = None
    sd_y: Number | None = None
    covariance: Number | None = None
    variance_x: Number | None = None
    variance_y: Number | None = None
    sum_x: Number | None = None
    sum_y: Number | None = None
    sum_xx: Number | None = None
    sum_yy: Number | None = None
    sum_xy: Number | None = None
    sxx: Number | None = None
    """Σ(x − x̄)², where `sum_xx` is Σx²."""
    sxy: Number | None = None
    ss_total: Number | None = None
    ss_explained: Number | None = None
    ss_residual: Number | None = None
    r2: Number | None = None
    residual_se: Number | None = None
    f: Number | None = None
    df: Number | None = None
    intercept: Number | None = None
    slope: Number | None = None
    slope_se: Number | None = None
    t: Number | None = None
    low: Number | None = None
    """The start of the slope’s interval, at the chosen level."""
    high: Number | None = None
    x_low: Number | None = None
    x_high: Number | None = None
    at_x: Number | None = None
    predicted: Number | None = None
    observed: Number | None = None
    """The y that was seen at `at_x`."""
    sign: Literal[-1, 1] | None = None
    """Whether the line falls or rises, for figures that do not say."""


class ExploreOptions(Settings):
    # Parts that a lecturer hides and reveals.
    line: bool = True
    numbers: bool = True
    residuals: bool = True
    qq: bool = True
    influence: bool = True

    # Layers on the scatter.
    residual_lines: bool = True
    squares: bool = False
    means: bool = False
    mean_band: bool = False
    single_band: bool = False
    influence_map: bool = False
    smoother: bool = False

    adjusted: bool = False
    """With held columns: the points with the held terms taken out."""
    original_axes: bool = False
    """With scales: the fitted curve on the data's own units."""

    residual_scale: Literal["raw", "standardized"] = "raw"
    residuals_against: Literal["fitted", "x", "row"] = "fitted"
    normality_plot: Literal["qq", "histogram"] = "qq"
    influence_plot: Literal["row", "leverage"] = "row"
    placement: Placement = "far-off"

    tab: Tab = "plots"
    level: Annotated[float, Field(ge=0.5, le=0.999)] = 0.95
    working_from: Literal["data", "summaries"] = "data"
    summaries: Summaries = Summaries()
    exercise: Exercise = "summaries"
    """Which empty fields are on show. Every typed figure counts, whatever this is."""
    sort_by: RowsColumn = "row"
    sort_descending: bool = False
