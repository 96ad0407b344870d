"""Each lesson's frames: what they claim, what they hide, and what they do with awkward data."""

import json

import numpy as np
import plotly.graph_objects as go
import pytest

from regression_explorer.lessons.catalogue import LESSONS
from regression_explorer.lessons.drawing import with_few_ticks
from regression_explorer.model.options.lessons import LessonOptions
from tests.app.lessons.staging import OWN_DATA, STEPS, asker, frame, table


@pytest.mark.parametrize(("name", "step"), STEPS)
def test_every_step_asks_then_answers_with_valid_figures(name, step):
    document = asker.gallery("penguins")
    before, after = (frame(name, document, step=step, reveal=reveal) for reveal in (False, True))
    assert before["text"]["question"] == after["text"]["question"] != ""
    assert before["text"]["answer"] == "" != after["text"]["answer"]
    assert after == frame(name, document, step=step)
    assert before["plots"]
    for figure in after["plots"].values():
        assert len(go.Figure(figure).data) == len(figure["data"])


def test_the_catalogue_previews_every_lesson():
    plots = asker.ask("frame/lessons", asker.blank())["plots"]
    assert list(plots) == [f"preview-{name}" for name in LESSONS]
    assert all(go.Figure(figure).data for figure in plots.values())


@pytest.mark.parametrize("name", LESSONS)
def test_every_setting_works_at_both_its_bounds(name):
    fields = type(getattr(LessonOptions(), LESSONS[name].key)).model_fields
    bounded = {key: field.metadata for key, field in fields.items() if field.metadata and key != "step"}
    for ends in ({k: m[0].ge for k, m in bounded.items()}, {k: m[1].le for k, m in bounded.items()}):
        assert "nan" not in json.dumps(frame(name, **ends)["text"])


@pytest.mark.parametrize(("name", "settings"), OWN_DATA)
def test_awkward_data_gets_a_plot_or_a_reason(name, settings):
    wave = np.sin(np.arange(30.0))
    unusable = [asker.blank(), asker.blank([(1, 2)]), table(x=np.ones(30), y=wave, z=wave**2)]
    unusable.append(table(x=np.arange(30), y=np.ones(30), z=wave))
    for document in unusable:
        shown = frame(name, document, **settings)
        assert "blocked" in shown["flags"]
        assert len(shown["text"]["blocked"]) > 60
    odd = [
        asker.blank([(1, 2), (3, 5)]),
        asker.blank([(1, 2), (1, 3), (3, 5)]),
        table(x=np.arange(30), y=2 * np.arange(30), z=wave),
        table(x=1e12 + np.arange(30), y=1e-9 * wave, z=wave**2),
        table(x=1e90 * np.arange(30), y=1e-90 * wave, z=wave**2),
        table(x=np.arange(30) // 29, y=wave, z=np.arange(30) % 2),
        table(x=np.arange(30), y=wave, z=np.where(np.arange(30) < 2, wave, np.nan)),
    ]
    for document in odd:
        shown = frame(name, document, **settings)
        assert shown["plots"] or shown["text"]["blocked"]
        assert not {"nan", "inf", "—"} & set(" ".join(shown["text"].values()).split())
        for figure in shown["plots"].values():
            assert all(low < high for low, high in (figure["layout"][f"{a}axis"]["range"] for a in "xy"))


def test_a_frame_is_bounded_by_the_screen_and_says_when_it_uses_only_some_rows():
    z, x, y = np.random.default_rng(0).normal(size=(3, 100_000)).cumsum(axis=0).round(4)
    document = table(x=x, y=y, z=z)
    for name, settings in OWN_DATA:
        shown = frame(name, document, **settings)
        assert sum(len(trace["x"]) for figure in shown["plots"].values() for trace in figure["data"]) < 15_000
        assert ("picked at random" in shown["text"]["note"]) == (name in ("sampling", "line-up"))


@pytest.mark.parametrize(
    ("name", "setting", "values"),
    [
        ("fit-a-line", "slope", (-0.15, 0.15)),
        ("regression-to-the-mean", "r", (0, 1)),
        ("sampling", "n", (20, 200)),
        ("omitted-variable", "on_y", (-2, 1)),
    ],
)
def test_a_slider_leaves_the_axes_alone_while_the_marks_fit(name, setting, values):
    first, second = (frame(name, **{setting: value})["plots"] for value in values)
    for plot, figure in first.items():
        assert figure["layout"] | {"meta": 0} == second[plot]["layout"] | {"meta": 0}


def test_a_lesson_on_logs_says_that_it_is():
    document = asker.gallery("mammals")
    document["model"] |= {"x_scale": "log", "y_scale": "log"}
    for name, settings in OWN_DATA:
        text = frame(name, document, **settings)["text"]
        assert "blocked" in text or "log Brain weight against log Body weight" in text["note"]
    squares = frame("fit-a-line", document, step=2, data="own")
    assert "log ŷ = 2.135 + 0.7517 log x" in " ".join(squares["text"]["answer"].split())
    assert squares["text"]["equation"] == "log ŷ = 2.331 + 0.389 log x"
    assert squares["tables"]["worked"]["header"][:3] == ["log x", "log y", "log ŷ"]
    assert squares["tables"]["worked"]["rows"][0][:2] == [f"{np.log(3.385):.2f}", f"{np.log(44.5):.2f}"]
    layout = frame("regression-to-the-mean", document, step=2)["plots"]["heights"]["layout"]
    assert layout["xaxis"]["title"]["text"] == "log Body weight (z-score)"


def test_a_narrow_plot_has_enough_ticks_to_read_a_scale_from_and_no_more():
    random = np.random.default_rng(0)
    for _ in range(500):
        low, high = np.sort(random.normal(size=2)) * 10.0 ** random.integers(-12, 12)
        step = with_few_ticks({"layout": {"xaxis": {"range": [low, high]}}})["layout"]["xaxis"]["dtick"]
        assert 2 <= np.floor(high / step) - np.ceil(low / step) + 1 <= 4
    assert frame("fit-a-line", step=3)["plots"]["parabola"]["layout"]["xaxis"]["dtick"] == 0.1


def test_each_of_cooks_contours_is_named_on_its_own_curve():
    traces = frame("influence", step=2)["plots"]["influence"]["data"]
    names = {trace["text"][0]: trace for trace in traces if trace.get("text")}
    for words, distance in {"4/n": 4 / 51, "D = 0.5": 0.5, "D = 1": 1}.items():
        (leverage,), (residual,) = names[words]["x"], names[words]["y"]
        assert residual**2 / 2 * leverage / (1 - leverage) == pytest.approx(distance)
        assert names[words]["textposition"] == "middle center"
    assert names["D = 0.5"]["y"][0] < 0 < names["D = 1"]["y"][0]
