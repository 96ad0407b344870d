"""Predictions, asked and answered in the data's own units."""

import math
from dataclasses import dataclass

import numpy as np

from regression_explorer.datasets.phrases import exactly, listed, quoted
from regression_explorer.datasets.table import DataError
from regression_explorer.model.model import Value
from regression_explorer.model.scene import Scene
from regression_explorer.model.variable import SCALE_WORDS
from regression_explorer.stats.centring import extremes
from regression_explorer.stats.design import Predictor
from regression_explorer.stats.inference import extrapolates
from regression_explorer.stats.views import Prediction, Views


@dataclass(frozen=True)
class Answer:
    x: Value
    """As asked, or else a round number near the middle, or the first level."""
    others: dict[str, Value]
    """The group and each held column, as asked or else typical."""
    place: float
    """x on the model's scale."""
    fit: Views
    """The scene's, standing at `others`."""
    scaled: Prediction[float]
    y: Prediction[float]
    """In y's own units. Through a log or a square root, the fitted value is the median and not the mean."""
    beyond: list[str]
    """The columns whose value is outside the fitted rows' range."""
    fault: str
    """Why it is all NaN, where the question is to blame."""


def predicted(scene: Scene, level: float) -> Answer:
    """At the model's `predict` and `at`."""
    model, fitted = scene.model, scene.design_of(scene.kept)
    x = _usual_x(scene) if model.predict is None else model.predict
    if scene.x.levels and not isinstance(x, str):
        x = scene.x.levels[int(scene.x.scaled(x))]
    others = {
        other.name: _typical(other) if (value := model.at.get(other.name)) is None else value
        for other in scene.loaded.others
    }
    place, standing, fault = math.nan, {}, ""
    try:
        standing = {other.name: _place(other, others[other.name]) for other in fitted.others}
        place = _place(fitted.x, x) if scene.x.levels else scene.x.scaled(_place(fitted.x, x))
        if scene.x.scale and math.isnan(place):
            raise DataError(f"A {SCALE_WORDS[scene.x.scale]} has no place for {scene.x.name} = {x:g}.")
    except DataError as error:
        fault = str(error)
    fit = scene.fit.given(standing)
    scaled = fit.predict(place, level)
    beyond = [scene.x.name] * (not scene.x.levels and extrapolates(fit, place)) + [
        other.name
        for other in fitted.others
        if not fault and not other.levels and _beyond(other, standing[other.name])
    ]
    y = Prediction(*(scene.y.unscaled(float(value)) for value in vars(scaled).values()))
    return Answer(x, others, place, fit, scaled, y, beyond, fault)


def _beyond(other: Predictor, value: float) -> bool:
    low, high = other.extent.range
    return not low <= value <= high


def _typical(other: Predictor) -> Value:
    return other.levels[int(other.typical)] if other.levels else other.typical


def _place(predictor: Predictor, value: Value) -> float:
    if not predictor.levels:
        if isinstance(value, str):
            raise DataError(f"{predictor.name} takes a number, not {quoted(value)}.")
        return value
    level = value if isinstance(value, str) else exactly(value)
    known = [predictor.levels[code] for code in predictor.present]
    if level not in known:
        choices = f" The fit has {listed(known)}." if known else ""
        raise DataError(f"No fitted row has {predictor.name} {quoted(level)}.{choices}")
    return float(predictor.levels.index(level))


def _usual_x(scene: Scene) -> Value:
    x, values = scene.x, scene.kept.x
    if x.levels:
        return x.levels[int(values.min()) if len(values) else 0]
    if not scene.fit.by_model.has_line:
        return x.unscaled(0.0)
    (low, high), mean = extremes(values), scene.fit.by_model.mean_x
    middle = x.unscaled(mean)
    # On a log scale the range says little about how fine the middle must be.
    width = middle if x.scale in ("log", "log10") else float(np.ptp(x.unscaled(np.array([low, high]))))
    near = round(middle, 1 - math.floor(math.log10(width))) if 0 < width < math.inf else middle
    # Exactly the time that is shown, so that typing it gives the same prediction.
    return x.rounded(near)
