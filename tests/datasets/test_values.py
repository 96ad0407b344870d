"""Numbers, dates and text, decided column by column."""

import pytest

from tests.datasets.helpers import as_csv, cells, doubts, notes, read


def column(written, separator="\t", **options):
    lines = [
        f'{name}{separator}"{cell}"{separator}{n * n}'
        for n, (name, cell) in enumerate(zip("abcdefg", written, strict=False))
    ]
    return read("\n".join([separator.join(["name", "v", "w"]), *lines]), **options)


@pytest.mark.parametrize(
    ("written", "values", "unit"),
    [
        (["1,5", "-0,25", ",5"], "1.5 -0.25 0.5", ""),
        (["0,435", "1,234"], "0.435 1.234", ""),
        (["1,234.5", "12,345", "7"], "1234.5 12345 7", ""),
        (["1.234,5", "12.345"], "1234.5 12345", ""),
        (["1.234.567", "2.500"], "1234567 2500", ""),
        (["1 234,5", "12\u202f345", "2\u00a0000"], "1234.5 12345 2000", ""),
        (["1'234.5", "12’345"], "1234.5 12345", ""),
        (["12,34,567", "1,00,000"], "1234567 100000", ""),
        (["$1,200.50", "-$3", "$-4", "($5.25)", "$ (6)"], "1200.5 -3 -4 -5.25 -6", "$"),
        (["1,5 €", "-2 €"], "1.5 -2", "€"),
        (["12%", "0.5 %", "(3%)"], "12 0.5 -3", "%"),
        (["−1.5", "2.5-", "+3", "–4"], "-1.5 -2.5 3 -4", ""),
        (["1e3", "2.5E-2", ".5", "5."], "1000 0.025 0.5 5", ""),
        (["1,5E+03", "2,5"], "1500 2.5", ""),
        (["１２．５", "3"], "12.5 3", ""),
        (["12 kg", "7.5kg"], "12 7.5", "kg"),
        (["13.1 to 1", "9 to 1"], "13.1 9", "to one"),
    ],
)
def test_spellings_of_numbers(written, values, unit):
    table = column(written)
    assert (cells(table, "v"), table.column("v").unit) == (values.split(), unit)
    assert not doubts(table)


@pytest.mark.parametrize(
    "mark", ["", "NA", "n/a", "NaN", ".", "?", "*", "***", "...", "-", "#DIV/0!", "null"]
)
def test_missing_marks(mark):
    table = column(["1", mark, "3"])
    assert cells(table, "v") == ["1", "", "3"]
    assert "Not a number" not in notes(table)


@pytest.mark.parametrize(
    "stray", ["twelve", "<5", "1-2", "1.2.3", "12 34", "inf", "1e999", "5 lb", "1_000", "(5", "2²"]
)
def test_a_stray_is_missing_and_reported_by_row(stray):
    table = column(["1 kg", stray, "3 kg"])
    assert cells(table, "v") == ["1", "", "3"]
    assert f"missing in v: “{stray}” in row 2." in notes(table)


@pytest.mark.parametrize(
    ("written", "separator", "taken", "other"),
    [("1,234", ",", "1234", "1.234"), ("1,234", ";", "1.234", "1234"), ("1.234", ";", "1.234", "1234")],
)
def test_an_ambiguous_number_says_so_and_offers_the_other_reading(written, separator, taken, other):
    table = column([written, "7"], separator)
    (note,) = doubts(table)
    corrected = column([written, "7"], separator, **dict(note.change))
    assert (cells(table, "v")[0], cells(corrected, "v")[0]) == (taken, other)
    assert note.offer == f"Read it as {other}"
    assert not doubts(corrected)


@pytest.mark.parametrize(("neighbour", "value"), [("2,5", "1.234"), ("2.5", "1234")])
def test_another_column_settles_the_mark(neighbour, value):
    table = read(f"a;b\n1,234;{neighbour}\n7;3\n")
    assert (cells(table, "a")[0], doubts(table)) == (value, [])


def test_three_decimals_in_a_plain_csv_raise_no_doubt():
    assert not read("a,b\n1.234,2\n7,3.125\n").notes


def test_each_column_can_have_its_own_mark():
    assert as_csv("a;b\n1,5;2.5\n3,25;4.75\n") == "a,b\n1.5,2.5\n3.25,4.75\n"


@pytest.mark.parametrize(
    "written",
    [
        ["2024-01-31", "2024-03-05"],
        ["2024/1/31", "2024/3/5"],
        ["31/01/2024", "05/03/2024"],
        ["1/31/24", "3/5/24"],
        ["31.1.2024", "5.3.2024"],
        ["31 Jan 2024", "5 March 2024"],
        ["31-Jan-24", "05-Mar-24"],
        ["Jan 31, 2024", "March 5th, 2024"],
        ["2024-01-31T01:00:00+01:00", "2024-03-05T00:00:00Z"],
        ["1/31/2024 12:00 AM", "3/5/2024 0:00"],
    ],
)
def test_spellings_of_dates(written):
    table = column(written)
    assert (cells(table, "v"), table.column("v").unit) == (["2024-01-31", "2024-03-05"], "day")
    assert list(table.column("v").values) == [19753, 19787]
    assert not doubts(table)


@pytest.mark.parametrize(
    "written", [["2001-04", "2011-07"], ["Apr 2001", "Jul 2011"], ["Apr-01", "Jul-11"], ["2001 Q2", "2011Q3"]]
)
def test_a_long_span_is_measured_in_years(written):
    table = column(written)
    assert (cells(table, "v"), table.column("v").unit) == (["2001-04-01", "2011-07-01"], "year")
    assert table.column("v").values == pytest.approx([2001.25, 2011.5], abs=0.01)


def test_ambiguous_dates_offer_the_other_order():
    table = column(["01/02/2024", "03/04/2024"])
    corrected = column(["01/02/2024", "03/04/2024"], **dict(doubts(table)[0].change))
    assert (cells(table, "v")[0], cells(corrected, "v")[0]) == ("2024-01-02", "2024-02-01")
    assert (corrected.resolved.date_order, doubts(corrected)) == ("dmy", [])


def test_one_date_column_settles_another():
    table = read("a,b,c\n01/02/2024,25/02/2024,1\n03/04/2024,26/04/2024,2\n")
    assert (cells(table, "a")[0], doubts(table)) == ("2024-02-01", [])


def test_the_first_of_every_month_settles_the_order():
    table = read("day,n\n" + "".join(f"01/{n % 12 + 1:02}/{2020 + n // 12},{n % 5}\n" for n in range(18)))
    assert (cells(table, "day")[1], doubts(table)) == ("2020-02-01", [])


def test_an_impossible_date_is_reported():
    assert "“2024-02-30” in row 2" in notes(column(["2024-02-28", "2024-02-30", "2024-03-01"]))


@pytest.mark.parametrize(
    "written", [["1-105", "2-106"], ["2010-11", "2011-12", "2012-13"], ["1st", "2nd"], ["None", "Some"]]
)
def test_text_stays_text(written):
    table = column(written)
    assert (table.column("v").kind, cells(table, "v")) == ("text", written)


def test_na_is_missing_among_words_but_not_among_two_letter_codes():
    assert cells(column(["male", "NA", "female"]), "v") == ["male", "", "female"]
    assert cells(column(["EU", "NA", "AS", "AF"]), "v") == ["EU", "NA", "AS", "AF"]


def test_written_text_cannot_run_as_a_formula():
    assert as_csv("=name,-1\n=1+1,-2\n@a,3\n", header_row=1) == "'=name,-1\n'=1+1,-2\n'@a,3\n"


@pytest.mark.parametrize(
    ("content", "x", "y", "label", "ids"),
    [
        (",TV,Radio,Sales\n1,9,4,7\n2,3,8,5\n3,6,2,8\n", "TV", "Sales", "Column 1", ["Column 1"]),
        ("StudentID,hours,mark\n907,1,50\n311,4,70\n502,2,65\n", "hours", "mark", "StudentID", ["StudentID"]),
        ("name,price,size,zip\nA,9,4,111\nB,3,8,222\nC,5,1,111\n", "size", "price", "name", ["zip"]),
        ("week,height\n1,4\n2,6\n3,9\n", "week", "height", None, []),
        ("y,x,z\n5,1,7\n6,2,3\n9,3,4\n", "x", "y", None, []),
        ("k,male,a,b\n1,0,3,4\n1,1,5,9\n1,0,8,7\n", "a", "b", None, []),
        ("count,year\n5,2001\n3,2002\n9,2003\n", "year", "count", None, []),
        ("day,n\n2024-01-01,5\n2024-01-02,7\n", "day", "n", None, []),
        ("name,n\nA,5\nB,7\n", "n", "n", "name", []),
        ("id,class,grade\n1,A,60\n2,B,71\n3,A,64\n4,B,80\n", "class", "grade", "id", ["id"]),
    ],
)
def test_defaults(content, x, y, label, ids):
    table = read(content)
    assert (table.x, table.y, table.label) == (x, y, label)
    assert [column.name for column in table.columns if column.is_id] == ids
