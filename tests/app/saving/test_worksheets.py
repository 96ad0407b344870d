"""Saved work that holds a worksheet."""

import copy

import numpy as np
import pytest

from regression_explorer.model import worksheet as limits
from tests.app.asking import Asker
from tests.app.worksheets import packed_worksheet, pin
from tests.saved.make_samples import FITTED, FOLDER, MARKS, trial

FIRST, SECOND = b"a;b\n1;2,5\n2;3\n4;9\n", b"c,d\n1,9\n2,7\n3,6\n5,1\n"


@pytest.fixture(scope="module")
def documents():
    asker = Asker()
    first, second = asker.file(FIRST.decode(), x="a", y="b"), asker.file(SECOND.decode(), x="c", y="d")
    return first, second, asker.gallery("used-cars")


def restore(asker, work):
    header, _, data = work.partition(b"\n")
    return asker.post("command/restore", args={"header": header.decode()}, file=data)


def slope_of(asker, view, file):
    return asker.ask("frame/explore", view["document"], file=file)["stats"]["slope"][0]


def test_several_files_open_on_a_new_server_with_each_reading_written_once(documents):
    first, second, cars = documents
    brief = copy.deepcopy(first)
    brief["source"]["resolved"] = None
    pins = [pin(1, first), pin(2, second, "matrix", kept={"document": brief}, answer="2*3"), pin(3, cars)]
    asker = Asker()
    opened = restore(asker, packed_worksheet(pins, [FIRST, SECOND], student="Zoë")).json
    assert [file["size"] for file in opened["files"]] == [len(FIRST), len(SECOND)]
    assert (opened["page"], opened["worksheet"]["student"]) == ("worksheet", "Zoë")
    _, answered, gallery = opened["worksheet"]["pins"]
    assert (answered["answer"], answered["view"]["page"], gallery["kept"]) == ("2*3", "matrix", None)
    assert answered["kept"]["document"] == first
    assert slope_of(asker, answered["kept"], FIRST) == pytest.approx(np.polyfit([1, 2, 4], [2.5, 3, 9], 1)[0])
    assert slope_of(asker, answered["view"], SECOND) == pytest.approx(
        np.polyfit([1, 2, 3, 5], [9, 7, 6, 1], 1)[0]
    )


def test_the_sample_opens_whole():
    asker = Asker()
    sheet = restore(asker, (FOLDER / "version-2-worksheet.regression").read_bytes()).json["worksheet"]
    assert (sheet["id"], sheet["title"], sheet["student"]) == ("w1", "Week 3", "Student 1")
    first, second, third = sheet["pins"]
    words = [first[name] for name in ("id", "heading", "question", "answer")]
    assert words == ["p1", "Refit", "Is the slope *real*?", "Yes:\nβ₁ > 0"]
    assert slope_of(asker, first["kept"], MARKS.encode()) == pytest.approx(np.polyfit(*FITTED, 1)[0])
    rows, text = trial()
    expected = np.polyfit(*rows[["dose", "crop"]].dropna().to_numpy().T, 1)[0]
    assert slope_of(asker, second["view"], text.encode()) == pytest.approx(expected)
    assert (second["kept"], second["draft"]["page"]) == (None, "matrix")
    assert (third["withdrawn"], third["view"]["page"]) == (True, "lessons/sampling")
    assert third["view"]["document"]["lessons"]["sampling"]["seed"] == 7


def test_a_stored_worksheet_is_checked_without_its_files(documents):
    header = packed_worksheet([pin(1, documents[0])], [FIRST]).partition(b"\n")[0].decode()
    opened = Asker().ask("command/restore", args={"header": header})
    assert opened["worksheet"]["pins"][0]["view"]["document"] == documents[0]


def test_a_view_that_cannot_be_shown_keeps_no_answer_from_opening(documents):
    gone = documents[2] | {"source": {"kind": "gallery", "name": "gone"}}
    work = packed_worksheet([pin(1, gone, answer="One"), pin(2, documents[2], answer="Two")])
    assert [one["answer"] for one in restore(Asker(), work).json["worksheet"]["pins"]] == ["One", "Two"]


def test_damage_is_named(documents):
    first, second, cars = documents
    whole = packed_worksheet([pin(1, first), pin(2, second)], [FIRST, SECOND])
    cases = {
        whole[:-1]: "damaged or cut short",
        whole.replace(b"2;3", b"2;4"): "damaged or cut short",
        packed_worksheet([pin(1, first), pin(2, second)], [FIRST]): "data.csv is missing",
        packed_worksheet([pin(1, cars), pin(1, cars)]): "two pins have one id",
        packed_worksheet([pin(1, cars, "//elsewhere")]): "worksheet.pins.0.view.page",
    }
    asker = Asker()
    for work, words in cases.items():
        assert words in restore(asker, work).text


def test_each_limit_can_be_reached_and_is_named_when_passed(documents):
    asker, cars = Asker(), documents[2]
    makers = {
        limits.MOST_PINS: lambda n: packed_worksheet([pin(number, cars) for number in range(n)]),
        limits.LONGEST_QUESTION: lambda n: packed_worksheet([pin(1, cars, question="é" * n)]),
        limits.LONGEST_ANSWER: lambda n: packed_worksheet([pin(1, cars, answer="é" * n)]),
    }
    for most, make in makers.items():
        assert restore(asker, make(most)).status_code == 200
        refusal = restore(asker, make(most + 1)).text
        assert f"more than the limit of {most:,}" in refusal
        assert "damaged" not in refusal
    wordy = [pin(number, cars, answer="é" * limits.LONGEST_ANSWER) for number in range(110)]
    assert "more than the limit of 6 MB" in restore(asker, packed_worksheet(wordy)).text


def test_what_is_set_holds_nothing_of_the_answers_and_keeps_a_reading_that_only_one_of_them_wrote(documents):
    first, _, cars = documents
    brief = first | {"source": first["source"] | {"resolved": None}}
    work = {"answer": "42", "kept": {"document": first}, "draft": {"document": cars}}
    pins = [pin(1, cars, question="Why?", **work), pin(2, brief), pin(3, cars, answer="1", withdrawn=True)]
    header = packed_worksheet(pins, student="S").decode()
    asker = Asker()
    plain = packed_worksheet([pin(1, cars, question="Why?"), pin(2, first)], [FIRST])
    as_set = asker.ask("command/worksheet-as-set", args={"header": header})
    assert as_set == restore(asker, plain).json["worksheet"]


def test_questions_come_back_as_html_in_one_request():
    html = Asker().ask("command/markdown", args={"texts": ["Find *r*.", "", "<b>"]})
    assert html == ["<p>Find <em>r</em>.</p>\n", "", "<p>&lt;b&gt;</p>\n"]
