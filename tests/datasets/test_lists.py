import random

import pytest

from regression_explorer.datasets.reading.lists import is_two_lists, read_lists
from regression_explorer.datasets.table import DataError

X, Y = [2, 4, 6], [-14, 18.5, 23]


@pytest.mark.parametrize(
    "text",
    [
        "x = 2, 4, 6\ny = −14, 18.5, 23",
        "x = 2, 4, 6; y = -14, 18.5, 23.",
        "x = 2, 4, 6 and y = -14, 18.5 and 23",
        "x: 2 4 6\r\n\r\ny: –14   18.5 23\r\n",
        "x 2 4 6\ny − 14 18.5 23",
        "x\t2\t4\t6\ny\t-14\t18,5\t23",
        "| x | 2 | 4 | 6 |\n| y | -14 | 18.5 | 23 |",
        "2,4,6\n-14,18.5,23",
        "x,2,4,6\ny,-14,18.5,23",
        "2; 4; 6\n-14; 18,5; 23",
        "2\u00a04\u00a06\n-14 18,5 23",
        "y = -14, 18.5, 23\nx = 2, 4, 6",
        "x = [2, 4, 6]\ny = c(-14, 18.5, 23)",
        "x = 2, 4,\n6\ny = -14,\n18.5, 23",
    ],
)
def test_lists_as_they_are_printed(text):
    assert [(one.name, list(one.values)) for one in read_lists(text).columns] == [("x", X), ("y", Y)]
    assert is_two_lists(text)


@pytest.mark.parametrize(
    ("first", "name", "values"),
    [
        ("x = 1 to 3", "x", [1, 2, 3]),
        ("Advertising ($1000s) 2 4 6", "Advertising ($1000s)", X),
        ("Week 1 sales: 2 4 6", "Week 1 sales", X),
        ("price $2, $4, $6", "price $", X),
        ("1,200, 1,500, 900", "x", [1200, 1500, 900]),
        ("1,200.5 1,500 900", "x", [1200.5, 1500, 900]),
        ("0,200 1,500 9", "x", [0.2, 1.5, 9]),
        ("1.200 1.500 .5", "x", [1.2, 1.5, 0.5]),
        ("1 200; 1 500; 9", "x", [1200, 1500, 9]),
        ("100,200,300", "x", [100, 200, 300]),
    ],
)
def test_names_and_spellings(first, name, values):
    x, _ = read_lists(f"{first}\n7 8 9").columns
    assert (f"{x.name} {x.unit}".strip(), list(x.values)) == (name, values)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x = 1, 2, 3\ny = 1, 2", "x has 3 numbers and y has 2"),
        ("x = 1, 2, 3", "This has 1"),
        ("", "This has 0"),
        ("1 2\n3 4\n5 6", "A table in columns"),
        ("1\n2", "from 2 to"),
        ("x = 1 2\nx = 3 4", "Both lists"),
        ("1,200 1,500\n1 2", "The comma in “1,200”"),
        ("1,5, 2,5\n1 2", "The comma in “1,5”"),
        ("2,4, 6\n1 2 3", "The comma in “2,4”"),
        ("1,5 2.5\n1 2", "The comma in “1,5”"),
        ("1,200,1,500\n1,2,3,4", "numbers or thousands"),
        ("10,000,200\n1,2,3", "numbers or thousands"),
        ("1, 2, 3\n1, 2o, 3", "“2o” in y is not a number"),
        ("1, 2 3, 4\n1, 2, 3", "“2 3” in x"),
        ("1\t\t3\n1\t2\t3", "gap after number 1"),
        ("1kg, 300g\n1, 2", "mixes units"),
        ("1e999 2\n1 2", "too large"),
        ("x = 1 to 999999\ny = 1 2", "count upwards"),
        ("1 " * 20_000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_faults_are_named(text, words):
    with pytest.raises(DataError, match=words):
        read_lists(text)


@pytest.mark.parametrize(
    "text",
    [
        "a,b,c\n1,2,3",
        "1,2\n3,4",
        "1 2 3\n4 5 6\n7 8 9",
        "Ohio,1,2,3\nIowa,4,5,6\nUtah,7,8,9",
        "hello",
        "x1,x2,x3,x4\n1,2,3,4",
    ],
)
def test_a_pasted_table_is_not_taken_for_lists(text):
    assert not is_two_lists(text)


def test_any_text_is_read_or_refused():
    rng = random.Random(0)
    bits = [*"xy=:,;.-−()[]$%\t\n  |", "1", "20", "300", " to ", " and ", "e", "\0"]
    for _ in range(3000):
        try:
            x, y = read_lists(
                "\n".join("".join(rng.choices(bits, k=rng.randint(1, 8))) for _ in "xy")
            ).columns
        except DataError:
            continue
        assert len(x.values) == len(y.values) > 1
