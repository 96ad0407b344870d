"""Two typed lists, as a data set like any other."""

from base64 import b64decode

import pytest

from regression_explorer.datasets.reading.lists import read_lists
from tests.app.asking import Asker
from tests.app.exports.asking import Work
from tests.app.exports.test_report import words


@pytest.mark.parametrize(
    "text",
    [
        "x = 1, 2, 3, 6\ny = 2, 5, 6, 13",  # The last row is a total.
        "id = 1 to 8\nyear = 2001 to 2008",
        "x = 1 to 30\ny = " + ", ".join(["-999", *["1", "2"] * 14, "1"]),
        "price = 1, 2, 4\ntime = 1, 2, 3",
        "y2 = 5, 5, 7\nno = 1, 2, 3",
        "date = 20240101, 20240102, 20240105\nsales ($) = 1e-9, 0.1, 1e20",
    ],
)
def test_the_lists_open_exactly_as_typed(text):
    asker = Asker()
    answer = asker.ask("command/lists", args={"text": text})
    opening = {"source": {"kind": "file", "name": "Typed lists"}}
    document = asker.ask("command/open", args=opening, file=b64decode(answer["file"]))
    x, y = read_lists(text).columns
    assert (document["model"]["x"], document["model"]["y"]) == (x.name, y.name)
    document["explore"]["tab"] = "working"
    steps = {row[0]: row[3] for row in asker.frame(document)["tables"]["working"]["rows"]}
    assert document["source"]["rows"] == len(x.values)
    assert float(steps["Mean of x"].replace(",", "")) == pytest.approx(
        sum(x.values) / len(x.values), rel=1e-5
    )
    for page in ("data", "matrix"):
        assert asker.ask(f"frame/{page}", document)["panels"]


def test_they_export_with_their_deviation_table():
    asker = Asker()
    file = b64decode(asker.ask("command/lists", args={"text": "x = 1, 2, 6; y = 2, 5, 5"})["file"])
    opening = {"source": {"kind": "file", "name": "Typed lists"}}
    work = Work(asker.ask("command/open", args=opening, file=file)["source"], "x", "y", file)
    assert [(row["x"], row["y"]) for row in work.rows()] == [("1", "2"), ("2", "5"), ("6", "5")]
    assert "3 6 5 3 1 3 9 Sum 9 12 0 0 6 14" in words(work, "working")


def test_unfinished_text_is_a_fault_and_no_refusal():
    answer = Asker().ask("command/lists", args={"text": "x = 1, 2, 3; y = 4, 5, 6, 7"})
    assert answer["meant"]
    assert answer["fault"].startswith("x has 3 numbers and y has 4")
