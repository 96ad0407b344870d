import re
from html import unescape

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.app.exports.asking import EDITS, Refused, canvas, florida, gallery, uploaded


def words(work, section=None):
    """The report's text, or one section's."""
    page = work.export("report")["text"].partition("<body>")[2]
    if section:
        page = page.partition(f'<section id="{section}"')[2].partition(">")[2].partition("</section>")[0]
    return " ".join(unescape(re.sub("<[^>]*>", " ", page)).split())


def test_every_edit_is_stated():
    assert words(florida(**EDITS), "changes") == (
        "Changes to the data "
        "1 row added Row x y 68 200,000 −200 "
        "1 row moved Row x from x to y from y to 2 · BAKER 5610 60,000 73 1500.5 "
        "1 row deleted Row x y 3 · BAY 38,637 248 "
        "2 rows left out Row x y 13 · DADE 289,456 561 50 · PALM.BEACH 152,846 3407 "
        "The outlier Row x y 69 · Outlier 330,000 100"
    )
    assert "No row was added, moved, deleted or left out." in words(florida())


@given(st.sets(st.integers(1, 934), max_size=30))
def test_many_left_out_rows_are_all_given_by_number(some):
    rows = sorted(some | set(range(300, 510)))
    stated = words(gallery("galton", "father", "childHeight", left_out=rows), "changes")
    runs = re.findall(r"(\d+)(?:–(\d+))?", stated.partition("Rows")[2])
    assert [row for first, last in runs for row in range(int(first), int(last or first) + 1)] == rows


def test_the_published_figures_appear():
    text = words(gallery("advertising-8", "advertising", "sales", model={"predict": 20}))
    for figure in (
        "ŷ = 11.50 + 3.000x",
        "0.3883",
        "7.726",
        "416.000",
        "predicts sales = 71.5. That is extrap",
    ):
        assert figure in text
    assert "Prediction" not in words(gallery("advertising-8", "advertising", "sales"))


def test_each_different_fit_is_compared_once():
    assert words(florida(), "comparison") == ""
    only_left_out = words(florida(left_out=[50]), "comparison")
    assert "With the left-out rows 67 0.004917" in only_left_out
    assert "As loaded" not in only_left_out
    assert "As loaded, before any edit 67 0.004917" in words(florida(**EDITS), "comparison")


def test_the_source_the_subset_and_missing_rows_are_stated():
    assert "Adams and Fastnow" in words(florida(), "data")
    assert "(simulated)" in words(gallery("used-cars", "odometer", "price"), "data")
    subset = {"column": "species", "levels": ["Adelie"]}
    text = words(gallery("penguins", "bill_length_mm", "bill_depth_mm", model={"where": subset}), "data")
    assert "Only the 152 rows in which species is Adelie" in text
    assert text.endswith("1 row with a missing x or y not used: 4")


def test_names_stay_text_and_nothing_is_fetched():
    lines = [
        ["<i>who", "<script>x</script>", "{{ 7 * 7 }}"],
        *([f"<img src={n}>", n, n * n] for n in range(6)),
    ]
    work = uploaded(lines, *lines[0][1:], name="<b>.csv", left_out=[1])
    page = work.export("report")["text"]
    assert not re.search(r"<(script|img|i|b|link)\b|https?:|url\((?!\"data:)", page)
    assert "{{ 7 * 7 }} against <script>x</script>" in words(work)
    assert "1 · <img src=0>" in words(work, "changes")


def test_parts_hidden_for_a_reveal_are_in_the_report():
    hidden = dict.fromkeys(("line", "numbers", "residuals", "qq", "influence"), False)
    assert florida(explore=hidden).export("report") == florida().export("report")


def test_thinning_is_disclosed():
    assert "thinned" in words(gallery("datasaurus", "x", "y"))
    assert "thinned" not in words(florida())


@pytest.mark.parametrize(
    ("points", "reason", "plots"),
    [
        ([], "no points yet", []),
        ([(1, 2)], "One point", ["scatter"]),
        ([(1, 2), (1, 3), (1, 5)], "same x", ["scatter"]),
        ([(1, 2), (2, 3)], "Two points", ["scatter", "residuals"]),
    ],
)
def test_a_degenerate_fit_is_explained(points, reason, plots):
    work = canvas(*points, model={"predict": 1})
    assert reason in words(work)
    assert not re.search(r"\b(nan|inf)\b", words(work))
    assert list(work.export("report")["plots"]) == plots
    with pytest.raises(Refused, match="That plot is empty"):
        work.export("plot", plot="qq")


def test_the_fit_with_the_left_out_rows_is_kept_when_the_outlier_is_on():
    with_them = florida(**{**EDITS, "left_out": []}).rows()
    slope = np.polyfit(*([float(row[name]) for row in with_them] for name in ("BUSH", "BUCHANAN")), 1)[0]
    compared = words(florida(**EDITS), "comparison")
    assert f"With the left-out rows 68 {slope:.4g}" in compared
    assert "Without the outlier 65" in compared


def test_the_outlier_is_not_an_added_point():
    text = words(florida(outlier={"row": 68, "x": 330000, "y": 100}))
    assert "Edited: outlier on." in text
    assert "added" not in text


def test_typed_summaries_are_worked_through_even_with_no_rows():
    typed = {"n": 12, "mean_x": 3, "mean_y": 20, "r": 0.5, "sd_x": 2, "sd_y": 7}
    for work in (canvas, florida):
        text = words(work(explore={"working_from": "summaries", "summaries": typed}), "summaries")
        assert "n = 12; Mean of x = 3; Mean of y = 20; r = 0.5; SD of x = 2; SD of y = 7." in text
        assert "0.5 × 7 / 2 1.75" in text
        assert "20 − 1.75 × 3 14.75" in text
    assert words(florida(explore={"summaries": typed}), "summaries") == ""


def test_summaries_that_cannot_be_true_get_the_screens_own_reason():
    typed = {"n": 12, "mean_x": 3, "mean_y": 20, "r": 1.5, "sd_x": 2, "sd_y": 7}
    work = florida(explore={"tab": "working", "working_from": "summaries", "summaries": typed})
    assert words(work, "summaries").endswith(work.frame("explore")["text"]["working-fault"])


@pytest.mark.parametrize("tab", ["output", "predict", "working"])
def test_every_row_of_a_table_on_the_screen_is_in_the_report(tab):
    work = florida(explore={"tab": tab, "level": 0.9}, **EDITS)
    rows = [row for table in work.frame("explore")["tables"].values() for row in table["rows"]]
    text = words(work)
    assert rows
    assert [row for row in rows if " ".join(" ".join(row).split()) not in text] == []
