"""The small pictures of pinned views."""

import pytest

from regression_explorer.lessons.catalogue import LESSONS
from tests.app.asking import Asker

asker = Asker()
CARS, PENGUINS = asker.gallery("stopping-distance"), asker.gallery("penguins")


def thumbnail(document, page="", **options):
    changed = {name: document[name] | fields for name, fields in options.items()}
    return asker.ask("command/thumbnail", document | changed, args={"page": page})


def modes(panel):
    return {trace["mode"] for trace in panel["traces"]}


def test_explores_picture_has_the_points_the_line_and_the_plots_on_show():
    drawn = thumbnail(asker.points([1, 2, 4], [2, 4, 8]), explore={"qq": False, "residual_lines": False})
    points = next(trace for trace in drawn["panels"][0]["traces"] if trace["mode"] == "markers")
    assert (points["x"], points["y"]) == ([1, 2, 4], [2, 4, 8])
    lines = [trace for trace in drawn["panels"][0]["traces"] if trace["mode"] == "lines"]
    assert lines
    for line in lines:
        assert line["y"] == pytest.approx([x and 2 * x for x in line["x"]], abs=1e-3)
    assert (len(drawn["panels"]), drawn["place"], drawn["subject"]) == (3, "Explore · data.csv", "y on x")


def test_what_a_pin_hides_is_not_in_its_picture():
    assert modes(thumbnail(CARS, explore={"line": False})["panels"][0]) == {"markers"}


def test_the_matrix_is_mirrored_and_each_of_its_views_differs():
    plots, shaded, summary = (
        thumbnail(PENGUINS, "matrix", matrix={"view": view, "columns": ["body_mass_g"]})["panels"]
        for view in ("plots", "correlations", "summary")
    )
    assert plots[1]["traces"][0]["x"] == plots[2]["traces"][0]["y"]
    assert shaded[1]["traces"][0]["opacity"] == pytest.approx(0.472, abs=1e-3)
    assert (len(plots), len(summary)) == (4, 2)


@pytest.mark.parametrize("name", LESSONS)
def test_each_step_of_a_lesson_has_a_picture(name):
    lesson = LESSONS[name]
    for step in range(len(lesson.steps)):
        options = asker.ask(f"command/lesson-{name}-step", PENGUINS, args={"to": step})
        drawn = thumbnail(PENGUINS, f"lessons/{name}", lessons={lesson.key: options})
        assert drawn["panels"][0]["traces"]
        assert lesson.steps[step].name in drawn["subject"]


@pytest.mark.parametrize("name", LESSONS)
def test_a_step_is_said_to_use_the_data_if_other_data_would_change_it(name):
    def frame(document, step, revealed):
        options = asker.ask(f"command/lesson-{name}-step", document, args={"to": step}) | {
            "revealed": revealed
        }
        staged = document | {"lessons": document["lessons"] | {LESSONS[name].key: options}}
        return staged, asker.ask(f"frame/lesson-{name}", staged)

    for step in range(len(LESSONS[name].steps)):
        differs = any(
            frame(CARS, step, shown)[1] != frame(PENGUINS, step, shown)[1] for shown in (False, True)
        )
        assert thumbnail(frame(CARS, step, False)[0], f"lessons/{name}")["uses_data"] == differs


@pytest.mark.parametrize("page", ["", "matrix", "lessons/line-up"])
def test_a_blank_canvas_has_a_picture(page):
    assert thumbnail(asker.blank(), page)["place"]


def test_a_page_that_cannot_be_pinned_is_refused():
    assert "no such page" in asker.post("command/thumbnail", CARS, args={"page": "data"}).text
