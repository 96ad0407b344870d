"""Files that can be read in two ways: the reader says which it took, and one change gives the other."""

import pytest

from regression_explorer.datasets.writer import table_csv
from tests.datasets.helpers import as_csv, briefs, cells, doubts, read, xlsx
from tests.datasets.kinds import BODY, NAMED, PAIRS, column, each, tabbed


def other_reading(content):
    return read(content, **dict(read(content).guesses[0].change))


@pytest.mark.parametrize(
    "settings", ["Operator,JB\nWavelength,540\n", "Model,UV-1800\nSlit,2\nMode,fast\nWavelength,540\n"]
)
def test_settings_that_touch_a_table_of_labels_and_numbers_raise_a_question(settings):
    table = "Sample,Absorbance\n" + each("S{n},{y}")
    assert doubts(read(settings + table))
    assert table_csv(other_reading(settings + table)) == table


def test_keywords_under_a_line_of_words_are_no_rows():
    keywords = "XUNITS,NANOMETERS\nYUNITS,ABSORBANCE\nFIRSTX,800\nNPOINTS,6\nXYDATA\n"
    table = read(tabbed(keywords + BODY))
    assert [cells(table, one.name) for one in table.columns] == [
        list(map(str, v)) for v in zip(*PAIRS, strict=True)
    ]


@pytest.mark.parametrize("title", ["Spring", "Spring data"])
def test_a_lone_comma_under_one_name_raises_a_question(title):
    pairs, heights = f"{title}\n1,12\n2,19\n3,33\n4,41\n", f"{title}\n1,72\n1,8\n1,65\n1,91\n"
    assert [note.brief for note in doubts(read(pairs))] == ["1,12 read as two numbers"]
    assert cells(read(pairs), "Column 2") == ["12", "19", "33", "41"]
    assert cells(other_reading(pairs), title) == ["1.12", "2.19", "3.33", "4.41"]
    assert cells(read(heights), title) == ["1.72", "1.8", "1.65", "1.91"]
    assert cells(other_reading(heights), "Column 2") == ["72", "8", "65", "91"]
    assert as_csv(heights + "2\n") == as_csv(heights) + "2\n"
    assert briefs(read(heights + "2\n")) == []


MONTHS = ["2009-10-01", "2009-11-01", "2009-12-01", "2010-01-01"]


def test_a_month_and_a_year_with_a_point_between_are_a_date():
    written = ["10.2009", "11.2009", "12.2009", "01.2010"]
    for content in (column(*written), xlsx(Data=[["v", "y"], *([float(text), 1] for text in written)])):
        assert cells(read(content), "v") == MONTHS
        assert cells(other_reading(content), "v")[-1] == "1.201"


@pytest.mark.parametrize(
    ("written", "dates"),
    [
        ("200910 200911 200912 201001", MONTHS),
        ("2009.1 2009.11 2009.12 2010.01", MONTHS),
        ("2009.3 2009.4 2010.1 2010.2", ["2009-07-01", "2009-10-01", "2010-01-01", "2010-04-01"]),
        ("20091001 20091101 20091201 20100101", MONTHS),
    ],
)
def test_periods_written_as_numbers_stay_so_and_raise_a_question(written, dates):
    content = column(*written.split())
    assert cells(read(content), "v") == written.split()
    assert doubts(read(content))
    assert cells(other_reading(content), "v") == dates


@pytest.mark.parametrize(
    "written",
    [
        "2009 2010 2011 2012",
        "2009 2009.25 2009.5 2009.75",
        "1.1998 1.2003 1.2011 1.2007",
        "40179 40210 40238 40269",
        "185010 192011 201012 199001",
    ],
)
def test_other_numbers_are_not_taken_for_periods(written):
    table = read(column(*written.split()))
    assert (cells(table, "v"), briefs(table)) == (written.split(), [])


def test_brackets_are_a_minus_or_a_flag():
    content = column("12", "(33)", "-41")
    assert cells(read(content), "v") == ["12", "-33", "-41"]
    assert cells(other_reading(content), "v") == ["12", "33", "-41"]
    assert briefs(read(column("$12", "($33)", "$41"))) == []


def test_a_row_named_total_among_others_like_it_shows_nothing():
    content = NAMED + "Total,4,40\n"
    assert (as_csv(content), briefs(read(content))) == (content, [])


@pytest.mark.parametrize(
    "summary",
    [
        "Som,31.5,265\nGemiddelde,5.25,44.17\n",
        "Celkem,31.5,265\n",
        "Mittelwert,5.25,44.17\nStandardabweichung,2.3,10.9\n",
        "Moyenne,5.25,44.17\nÉcart-type,2.3,10.9\n",
    ],
)
def test_summaries_in_other_languages_are_left_out(summary):
    assert as_csv(NAMED + summary) == NAMED


def test_doses_name_the_columns_above_values_that_are_not_whole():
    content = "Plant,10,20,50\n" + each("P{n},{x},0.{y},{y}.5")
    assert [one.name for one in read(content).columns] == ["Plant", "10", "20", "50"]


def test_times_under_a_minute_stand_among_longer_ones_with_a_decimal_comma():
    assert cells(read(column("1:02,5", "1:01,5", "59,5", "58,5")), "v") == ["62.5", "61.5", "59.5", "58.5"]


def test_row_names_are_not_asked_about():
    assert briefs(read('"a" "b"\n' + each('"2001060{v}" {x} {y}', range(1, 7)))) == []


SIX_ROWS = "x,y\n1,12\n2,19\n3,33\n4,41\n5,48\n6,62\n"
LINEST = "9.857143,1.333333\n0.508432,1.980059\n0.98947,2.126924\n375.868421,4\n1700.357143,18.095238\n"


@pytest.mark.parametrize(
    ("table", "results"),
    [
        (SIX_ROWS, LINEST),
        (SIX_ROWS, "9.86,1.33\n"),
        (SIX_ROWS, ",0.99\n"),
        (SIX_ROWS, "9.86,1.33\n\n0.99,\n"),
        ("x,y\n1,12\n2,19\n3,33\n4,41\n", LINEST),
        (NAMED, ",9.86,1.33\n,0.51,1.98\n"),
        (NAMED, "Fit,9.86,1.33\n,0.51,1.98\n"),
    ],
)
def test_unlabelled_numbers_under_a_gap_raise_a_question(table, results):
    content = f"{table}\n{results}"
    cells_of = [
        [float(t) if t[:1].isdigit() else t or None for t in line.split(",")] for line in content.split("\n")
    ]
    for file in (content, xlsx(Data=cells_of)):
        assert len(doubts(read(file))) == 1
        assert read(file).n_rows == read(table).n_rows + len(results.split())
        assert table_csv(other_reading(file)) == table
        assert briefs(other_reading(file)) == []


@pytest.mark.parametrize(
    "content",
    [
        SIX_ROWS.replace("\n", "\n\n"),
        SIX_ROWS.replace("4,41", "\n4,41"),
        SIX_ROWS.replace("3,33", "\n3,33").replace("5,48", "\n5,48"),
        NAMED + "\nZoe,4,40\n",
    ],
)
def test_gaps_between_groups_and_above_labelled_rows_raise_none(content):
    assert briefs(read(content)) == []


@pytest.mark.parametrize(
    ("written", "guess", "asks", "other"),
    [
        (("800", "1.2 m", "950"), "“1.2 m” read as 1.2", True, ["800", "", "950"]),
        (("$1.2m", "$900000", "$2.5m"), "“$1.2m” read as 1.2", True, ["", "900000", ""]),
        (("0.12", "15%", "0.2"), "“15%” read as 15", True, ["0.12", "", "0.2"]),
        (("68", "70 kg", "75"), "“70 kg” read as 70", False, ["68", "", "75"]),
    ],
)
def test_a_unit_on_only_some_cells_is_a_guess(written, guess, asks, other):
    content = column(*written)
    assert [(note.brief, note.unsure) for note in read(content).guesses] == [(guess, asks)]
    assert cells(other_reading(content), "v") == other


def test_a_unit_among_a_workbooks_stored_numbers_is_a_guess():
    assert doubts(read(xlsx(Data=[["v", "y"], [800, 1], ["1.2 m", 2], [950, 3]])))


@pytest.mark.parametrize("written", [("$12", "330", "410"), ("0", "5 kg", "7 kg"), ("1 year", "2 years", "")])
def test_a_currency_or_a_bare_zero_needs_no_guess(written):
    assert briefs(read(column(*written))) == []
