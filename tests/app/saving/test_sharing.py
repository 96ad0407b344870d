"""Short addresses and QR codes."""

from urllib.parse import parse_qs, urlencode

import pytest

from regression_explorer.lessons.catalogue import LESSONS
from regression_explorer.model.options.lessons import LessonOptions
from regression_explorer.model.view_names import VIEW_NAMES
from regression_explorer.model.vocabulary import NAMES
from tests.app.asking import Asker

FILE = "a,b,c\n1,2,5\n2,4,3\n3,5,9\n4,9,1\n5,9,4\n"


@pytest.fixture(scope="module")
def asker():
    return Asker()


def short(asker, document, page=""):
    return asker.ask("command/short-names", document, args={"page": page})


def changed(document, **parts):
    return document | {
        name: document[name] | part if isinstance(part, dict) else part for name, part in parts.items()
    }


def query_for(asker, document, page=""):
    """Checked to open that very document."""
    query = urlencode(list(map(tuple, short(asker, document, page))))
    fresh = asker.gallery(document["source"]["name"])
    assert asker.named(fresh, **parse_qs(query, keep_blank_values=True)) == document
    return query


@pytest.mark.parametrize(
    "names", [{"x": "b", "y": "a"}, {"x": "a", "y": "b", "y-scale": "log", "hold": "c", "where": "a > 1"}]
)
def test_a_model_with_no_edits_is_its_names(asker, names):
    document = asker.file(FILE, **names)
    assert dict(short(asker, document)) == names
    assert dict(short(asker, document | {"source": document["source"] | {"resolved": None}})) == names


def test_data_as_it_opens_needs_no_names(asker):
    assert short(asker, asker.gallery("penguins")) == []


@pytest.mark.parametrize(
    ("parts", "query"),
    [
        ({"explore": {"tab": "output"}}, "tab=output"),
        ({"explore": {"line": False, "qq": False, "mean_band": True}}, "hide=line&hide=qq&show=mean-band"),
        (
            {"explore": {"residual_scale": "standardized", "level": 0.9}},
            "residual-scale=standardized&level=0.9",
        ),
        ({"group": "island"}, "colour=island"),
        ({"group": None}, "colour="),
        ({"pair": {"y_axis": [0.1, 1e4]}}, "y-axis=0.1&y-axis=10000"),
        (
            {"model": {"where": {"column": "species", "levels": ["Adelie", "Gentoo"]}}},
            "where.column=species&where.levels=Adelie&where.levels=Gentoo",
        ),
        (
            {"model": {"where": {"column": "body_mass_g", "low": 4000, "high": None}}},
            "where.column=body_mass_g&where.low=4000",
        ),
    ],
)
def test_a_view_with_no_edits_is_its_names(asker, parts, query):
    assert query_for(asker, changed(asker.gallery("penguins"), **parts)) == query


def test_every_switch_on_explore_has_a_name(asker):
    document = asker.gallery("penguins")
    turned = {name: not value for name, value in document["explore"].items() if isinstance(value, bool)}
    assert query_for(asker, changed(document, explore=turned)).count("=") == len(turned) > 10


def test_the_view_follows_the_model(asker):
    document = asker.named(asker.gallery("mammals"), x_scale="sqrt", predict="10")
    assert "tab" not in query_for(asker, document)
    zoomed = changed(document, explore={"tab": "plots"}, pair={"x_axis": [1, 9], "x_axis_on": "sqrt"})
    assert query_for(asker, zoomed).endswith("predict=10&tab=plots&x-axis=1&x-axis=9&x-axis-on=sqrt")


@pytest.mark.parametrize("where", [None, "x > 5", {"column": "set", "levels": ["II"]}])
def test_a_sets_own_filter_can_be_replaced(asker, where):
    assert "where" in query_for(asker, changed(asker.gallery("anscombe"), model={"where": where}))


def test_matrix_and_a_lesson_are_named_only_from_their_own_pages(asker):
    document = asker.gallery("penguins")
    matrix = changed(document, matrix={"view": "summary", "columns": ["island"]})
    assert query_for(asker, matrix, "matrix") == "matrix.columns=island&matrix.view=summary"
    assert query_for(asker, changed(document, matrix={"columns": []}), "matrix") == "matrix.columns="
    lesson = asker.named(document, **{"sampling.n": "50"})
    assert query_for(asker, lesson, "lessons/sampling") == "sampling.n=50"
    assert short(asker, matrix) == short(asker, lesson) == short(asker, lesson, "lessons/line-up") == []


@pytest.mark.parametrize("name", LESSONS)
def test_each_step_of_a_lesson_is_its_number(asker, name):
    document, field = asker.gallery("penguins"), name.replace("-", "_")
    progress = getattr(LessonOptions(), field)
    for step in range(len(LESSONS[name].steps)):
        for revealed in (False, True):
            progress = progress.moved(step, revealed)
            there = changed(document, lessons={field: progress.model_dump(mode="json")})
            query = query_for(asker, there, f"lessons/{name}")
            assert (f"{name}.step={step}" in query, "revealed=true" in query) == (step > 0, revealed)


@pytest.mark.parametrize(
    ("names", "words"),
    [
        ({"tab": "outptu"}, "tab=outptu"),
        ({"tab": ["rows", "output"]}, "more than once"),
        ({"show": "sqares"}, "squares"),
        ({"colour": "wing"}, "takes a category"),
        ({"x-axis": ["5", "1"]}, "must end above"),
        ({"influence.step": "99"}, "influence.step=99"),
        ({"where.levels": "Adelie"}, "where.levels=Adelie"),
        ({"where.column": "species", "where.levels": "Emperor"}, "No row has"),
    ],
)
def test_a_bad_view_is_refused_by_name(asker, names, words):
    response = asker.post("command/use-names", asker.gallery("penguins"), args={"names": names})
    assert (response.status_code, words in response.text) == (400, True), response.text


def test_no_name_has_two_meanings():
    names = ["data", "embed", *NAMES, *VIEW_NAMES]
    assert len(set(names)) == len(names)


def test_whatever_an_address_would_lose_rules_it_out(asker):
    document = asker.gallery("penguins")
    moved = changed(document["lessons"]["influence"], pair={"deleted": [1]})
    assert short(asker, changed(document, lessons={"influence": moved}), "lessons/influence") is None
    assert short(asker, document | {"pair": document["pair"] | {"left_out": [1]}}) is None
    assert short(asker, asker.blank([(1, 2)])) is None


def test_a_link_becomes_a_qr_code_up_to_the_most_that_one_holds(asker):
    # 21 modules hold the shortest text and 177 the longest, and each has a margin of four.
    assert "0%200%2029%2029" in asker.ask("command/qr-code", args={"link": "a"})
    assert "0%200%20185%20185" in asker.ask("command/qr-code", args={"link": "a" * 2953})
    assert "too long for a QR code" in asker.post("command/qr-code", args={"link": "a" * 2954}).text
