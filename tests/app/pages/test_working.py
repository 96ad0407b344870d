import pytest

from tests.app.asking import Asker


def working(asker, document, **options):
    document["explore"] |= {"tab": "working", **options}
    return asker.frame(document)


def test_the_deviation_table_has_the_fitted_rows_under_their_own_numbers():
    asker = Asker()
    document = asker.gallery("advertising-6")
    document["pair"]["left_out"] = [2]
    frame = working(asker, document)
    assert frame["facts"]["deviations"] == [1, 3, 4, 5, 6]
    assert [row[0] for row in frame["tables"]["squares"]["rows"]] == [*"13456", "Sum"]
    assert frame["tables"]["deviations"]["rows"][-1][1:3] == ["38", "127"]


@pytest.mark.parametrize(
    ("n", "flag"), [(0, None), (1, None), (2, "deviations"), (20, "deviations"), (21, "many-rows")]
)
def test_it_shows_for_a_small_table_with_a_line(n, flag):
    asker = Asker()
    frame = working(asker, asker.blank([(x, x * x) for x in range(n)]))
    assert {"deviations", "many-rows"} & set(frame["flags"]) == {flag} - {None}
    assert ("passes through the means" in frame["text"].get("means-check", "")) == bool(flag)


def test_the_form_shows_the_kinds_fields_and_whatever_else_is_typed():
    asker = Asker()
    givens = {"slope": 1.8, "slope_se": 0.9, "df": 10}
    frame = working(asker, asker.blank(), working_from="summaries", exercise="test", summaries=givens)
    shown = {flag.removeprefix("given-") for flag in frame["flags"] if flag.startswith("given-")}
    assert shown == {"n", "slope", "slope_se", "t", "low", "high", "df"}
    assert frame["text"]["conclusions"].endswith("2.22814: a slope of 0 is not rejected at 0.05.")


@pytest.mark.parametrize(
    ("text", "value"), [("64.1%", 0.641), ("64,1 % ", 0.641), ("0.641", 0.641), ("%", None), ("$5%", None)]
)
def test_r_squared_may_be_typed_as_a_percentage(text, value):
    asker = Asker()
    typed = asker.ask("command/typed", asker.blank(), args={"text": text, "reads": "share"})
    assert (typed["value"], bool(typed["fault"])) == (value, value is None)


def test_no_step_defines_a_figure_by_itself():
    asker = Asker()
    givens = {"r": -0.8, "sd_x": 2, "sd_y": 5, "n": 10}
    rows = working(asker, asker.blank(), working_from="summaries", summaries=givens)["tables"]["working"][
        "rows"
    ]
    assert ["Variance of x", "sx² = sx × sx", "2 × 2", "4"] in rows
