"""Finding the table: the same rows, however the file is laid out around them."""

import pytest

from regression_explorer.datasets.table import DataError
from tests.datasets.helpers import as_csv, cells, doubts, notes, read

HEADER = "town,rain,crop\n"
ROWS = "Ayr,1.5,20\nBath,2.25,35\nCork,4,31\nDerry,5.5,48\nEly,7,52\n"
CLEAN = HEADER + ROWS
PAIRS = "x,y\n1,2.5\n2,3.5\n4,4\n6,7.5\n"

SAME_AS_CLEAN = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "spaces": CLEAN.replace(",", " "),
    "runs of spaces and tabs": CLEAN.replace(",", "  \t"),
    "tabs doubled to line up": CLEAN.replace(",", "\t")
    .replace("Ayr\t", "Ayr\t\t")
    .replace("Ely\t", "Ely\t\t"),
    "tabs in the rows only": HEADER.replace(",", " ") + ROWS.replace(",", "\t"),
    "space after each comma": CLEAN.replace(",", ", "),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "decimal commas and spaces": CLEAN.replace(",", " ").replace(".", ","),
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "classic mac line ends": CLEAN.replace("\n", "\r"),
    "doubled line ends": CLEAN.replace("\n", "\r\r\n"),
    "no final line end": CLEAN.rstrip(),
    "dos end mark": CLEAN + "\x1a",
    "byte-order mark": "\ufeff" + CLEAN,
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "Harvest\n" + CLEAN,
    "title with a comma": "Harvest, 2020\n" + CLEAN,
    "title padded with separators": "Harvest 2020,,\n,,\n" + CLEAN,
    "title above spaces": "The harvest of 2020\n\n" + CLEAN.replace(",", " "),
    "title with commas above semicolons": "Rain, crop, and town, 2020\n" + CLEAN.replace(",", ";"),
    "export details": "Source,Survey\nYear,2020\nRows,5\n\n" + CLEAN,
    "export details with no gap": "Source,Survey\nYear,2020\nRows,5\n" + CLEAN,
    "more details than rows": "".join(f"Setting {n},{n}\n" for n in range(9)) + "\n" + CLEAN,
    "comments": "# taken 1, 2, 3\n# by, the, school\n" + CLEAN,
    "long comments": "# 1 line of many\n" * 300 + CLEAN,
    "commented header": "# " + CLEAN,
    "commented header and spaces": "# Harvest\n# " + CLEAN.replace(",", " "),
    "comment among the rows": CLEAN.replace("Cork", "# checked, 12\nCork"),
    "sample row above the table": "look up,rain,crop\nAyr,1.5,20\n\nAll the towns\n\n" + CLEAN,
    "group names": ",Weather,Farm\n" + CLEAN,
    "units": HEADER + ",mm,t/ha\n" + ROWS,
    "units in brackets": HEADER + "(name),(mm),(bushels)\n" + ROWS,
    "empty rows": "\n\n" + HEADER + "\n" + ROWS.replace("Cork", ",,\n  \nCork") + ",,\n\n",
    "empty columns": "".join(f",{line.replace(',', ',,')},\n" for line in CLEAN.splitlines()),
    "separator after each row": HEADER + ROWS.replace("\n", ",\n"),
    "header repeated": CLEAN.replace("Cork", HEADER + "Cork"),
    "header repeated after a gap": CLEAN.replace("Cork", "\n" + HEADER + "Cork"),
    "footnotes": CLEAN + "\nFigures are rounded\nAsk the office\n",
    "source with a year": CLEAN + "Source: farm survey,2020\n",
    "remark beside a row": CLEAN.replace("4,31", "4,31,check this"),
    "markdown": "```\n| town | rain | crop |\n|---|--:|--:|\n"
    + "".join(f"| {line.replace(',', ' | ')} |\n" for line in ROWS.splitlines())
    + "```\n",
    "ruled": "town rain crop\n----- ---- ----\n" + ROWS.replace(",", " ") + "---------------\n",
    "total": CLEAN + "Total,20.25,186\n",
    "total of one column": CLEAN + "\nGrand total,,186\n",
    "total with no name": CLEAN + ",20.25,186\n",
    "total and a source": CLEAN + "TOTAL,20.25,186\nSource: survey\n",
    "subtotals": CLEAN.replace("Cork", "West total,3.75,55\nCork") + "East total,16.5,131\nTotal,20.25,186\n",
    "summary statistics": CLEAN + "Mean,4.05,37.2\nSD,2.27,13\n",
}


@pytest.mark.parametrize("kind", SAME_AS_CLEAN)
def test_reads_like_the_clean_file(kind):
    assert as_csv(SAME_AS_CLEAN[kind]) == CLEAN
    assert not doubts(read(SAME_AS_CLEAN[kind]))


@pytest.mark.parametrize(
    "content",
    [
        "Year,2020\n" + PAIRS,
        "Growth, by week\n" + PAIRS,
        "Tree growth\n" + PAIRS.replace(",", " "),
        PAIRS.replace("x,y\n", "x,y\ns,cm\n"),
        PAIRS.replace(",", "  ").replace("x", "Data: x"),
        "% growth 2020\n% x y\n" + PAIRS[4:].replace(",", " "),
        "x\t1\t2\t4\t6\ny\t2.5\t3.5\t4\t7.5\n",
        "".join(f'"{line}"\n' for line in PAIRS.splitlines()),
        PAIRS + "\nslope,0.94\nr,0.95\n",
        PAIRS + "Total,17.5\n",
        PAIRS + "\nMean,4.4\n",
        PAIRS + "Source: survey, 2020\n",
        PAIRS + "(4 rows)\n",
    ],
)
def test_two_columns_leave_fewer_clues(content):
    assert as_csv(content) == PAIRS


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "x,y\n1,1\n2,2\n3,3\n",
        "x,y\n1,2\n",
        "word,count\nNote,5\nKey,7\nSource,9\n",
        "% poor,b\n1,5\n2,7\n",
        "state,cases,area\nBig,12,7\n" + "".join(f"S{n},1,{n + 3}\n" for n in range(12)),
        "a,b\n1,5\n2,7\n4,\n7,\n",
        "day,cells,mass\n" + "".join(f"{day},{2**day},{3 * 2**day}\n" for day in range(20)),
        "x\n1.5\n2\n",
        "name,score\nAnn,3\nBo,9\nMax,4\n",
        "rating,score\nGood,3\nPoor,9\nAverage,4\n",
        "firm,sales\nShell,3\nTotal,9\nEni,4\nBP,5\n",
        "sex,rate\nMale,3\nTotal,4\nFemale,5\nMale,7\nTotal,6\n",
        "name,a,b\nAnn,,\nBo,1,2\nCy,3,5\nDi,,\n",
        "a,b\n1,5\n2,7\n4,\n8,\n",
        "country,2019,2020\nChad,1.5,2\nPeru,3,4.5\n",
        "country,2020\nChad,1.5\nPeru,3\n",
        "dose,1,2\n0.5,7,8\n1.5,9,12\n",
        "year,a\n1990,2001\n1991,1950\n1992,2050\n",
        "#,a,b\n1,5,6\n2,7,9\n",
        "# of rooms,price\n3,100\n5,180\n",
        "name,a\n#1 Fan,3\nBo,4\n",
        'name,a\n"Lee, Ann",3\n"Bo ""B""",4\n"two\nlines",5\n',
        "name,a,b\nTello's,3,1\n'Round Midnight,4,7\n",
        "note,a\nup 5 then 6,3\nup 7 then 2,4\n",
    ],
)
def test_a_clean_file_is_left_alone(content):
    assert as_csv(content) == content
    assert not doubts(read(content))


def test_notes_say_what_was_skipped():
    table = read("Harvest\n\n" + HEADER + ",mm,t\n" + ROWS + "\nSource: survey\n")
    assert [note.text for note in table.notes] == [
        "Skipped line 1 above the table, starting “Harvest”.",
        "Took line 4 as units: mm and t.",
        "Skipped line 11: notes below the table, starting “Source: survey”.",
    ]
    assert table.column("rain").unit == "mm"
    file_wide = {"sheet", "header_row", "decimal", "separator", "encoding", "date_order"}
    assert table.resolved.model_dump(include=file_wide) == {
        "header_row": 3,
        "decimal": ".",
        "separator": ",",
        "encoding": "utf-8",
    }


@pytest.mark.parametrize("first", ["1896,12", "Ann,12", "1,2"])
def test_no_header(first):
    rest = "Bo,11\nCy,10.5\n" if "Ann" in first else "1900,11\n1904,10.5\n"
    table = read(f"{first}\n{rest}")
    assert cells(table, "Column 1")[0] == first.split(",")[0]
    assert read(f"{first}\n{rest}", **dict(table.notes[0].change)).n_rows == 2


def test_with_no_header_a_line_above_the_rows_is_not_skipped_in_silence():
    text = "town,rain\nAyr,3\nEly,5\nRye,4\n"
    table = read(text, header_row=0)
    assert (table.n_rows, notes(table)) == (3, "Skipped line 1 above the table, starting “town”.")
    assert notes(read(text, header_row=0, first_line=2)) == ""


def test_a_named_column_with_no_values_is_kept_unless_it_is_left_out():
    assert as_csv("a,b,c\n1,,2\n3,,5\n") == "a,b,c\n1,,2\n3,,5\n"
    assert as_csv("a,b,c\n1,,2\n3,,5\n", columns="1,3") == "a,c\n1,2\n3,5\n"


def test_header_row_can_be_set():
    assert as_csv("1,2\n3,4\n5,7\n", header_row=2) == "3,4\n5,7\n"
    assert read("1990,2000\n3,4\n5,7\n", header_row=0).n_rows == 3
    with pytest.raises(DataError, match="ends at line 6"):
        read(CLEAN, header_row=9)


@pytest.mark.parametrize(
    "content", ['"a" "b"\n"7" 1 2\n"3" 4 6\n', '"a","b"\n"7",1,2\n"3",4,6\n', ",a,b\n7,1,2\n3,4,6\n"]
)
def test_row_names_from_r(content):
    assert as_csv(content) == "Column 1,a,b\n7,1,2\n3,4,6\n"


def test_an_unnamed_last_column_of_remarks_does_not_shift_the_names():
    assert as_csv("x,y\n1,5,good\n2,7,poor\n") == "x,y,Column 3\n1,5,good\n2,7,poor\n"


def test_blank_and_repeated_names_become_distinct():
    assert as_csv("a,a,,a (2)\n1,2,3,4\n5,6,7,9\n").startswith("a,a (3),Column 3,a (2)\n")


def test_group_names_tell_repeated_names_apart():
    content = ",Men,,Women,\ntown,n,rate,n,rate\nAyr,1,2,3,4\nEly,5,6,7,9\n"
    assert as_csv(content).startswith("town,n (Men),rate (Men),n (Women),rate (Women)\n")


@pytest.mark.parametrize("stray", ["absent", "about 12"])
def test_a_stray_word_in_the_first_row_is_not_a_header(stray):
    assert as_csv(f"name,score\nAnn,{stray}\nBo,3\nCy,5\n") == "name,score\nAnn,\nBo,3\nCy,5\n"


def test_aligned_columns_with_spaces_in_names_and_gaps_for_missing_cells():
    content = (
        "City           Mean rain    People\n"
        "New York            12.5     8,400\n"
        "Ely                          2,100\n"
        "Rio de Janeiro       9.0     6,700\n"
        "Bath                 3.5\n"
    )
    assert as_csv(content) == (
        "City,Mean rain,People\nNew York,12.5,8400\nEly,,2100\nRio de Janeiro,9,6700\nBath,3.5,\n"
    )


def test_names_with_spaces_are_never_shifted_onto_other_columns():
    table = read("body mass height\n60 170\n72 181\n")
    assert [column.name for column in table.columns] == ["Column 1", "Column 2"]
    assert "3 words for 2 columns" in doubts(table)[0].text


def test_tabs_keep_the_spaces_and_gaps_in_cells():
    assert (
        as_csv("who\tx\ty\nRat 1\t\t2\nRat 2\t3\t4\nRat 3\t5\t7\n")
        == "who,x,y\nRat 1,,2\nRat 2,3,4\nRat 3,5,7\n"
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN + "Fife,1,200,60\n", "line 7: more cells"),
        (CLEAN + "Fife, East,8,60\n", "line 7: more cells"),
        (CLEAN + "Fife,8", "line 7: it stops part-way"),
        (CLEAN.replace(",", " ").replace("Cork", "Fife 8\nCork"), "line 4: fewer cells"),
        (CLEAN + "\nfarm,cows,sheep\nA,100,7\nB,300,9\n", "Another table seems to start on line 8"),
    ],
)
def test_a_row_that_cannot_be_trusted_is_left_out_in_plain_sight(content, cause):
    assert as_csv(content) == CLEAN
    assert cause in doubts(read(content))[0].text


def test_the_lower_of_two_tables_is_one_click_away():
    content = CLEAN + "\nfarm,cows,sheep\nA,100,7\nB,300,9\n"
    assert as_csv(content, **dict(doubts(read(content))[0].change)) == "farm,cows,sheep\nA,100,7\nB,300,9\n"


def test_totals_can_be_kept_and_left_out_again():
    content = CLEAN + "Total,20.25,186\n"
    (note,) = read(content).notes
    kept = read(content, **dict(note.change))
    assert (note.offer, cells(kept, "town")[-1]) == ("Keep the totals row", "Total")
    assert read(content, **dict(kept.notes[0].change)).n_rows == 5


def test_a_named_column_with_no_values_stays_but_is_no_variable():
    content = "a,b,c\n1,,2\n3,,5\n"
    assert (as_csv(content), [column.name for column in read(content).numeric]) == (content, ["a", "c"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_accents_survive(encoding):
    content = "ville,coût €\nÅsa,1\nGabès,2\n"
    assert as_csv(content.encode(encoding)) == content


def test_other_encodings_can_be_chosen():
    content = "город,x\nОмск,1\nТула,2\n"
    assert cells(read(content.encode("cp1251")), "x") == ["1", "2"]
    assert as_csv(content.encode("cp1251"), encoding="cp1251") == content


def test_the_separator_can_be_chosen():
    assert as_csv("1,5;2\n3,5;4\n", separator=",", header_row=0) == "Column 1,Column 2\n1,5;2\n3,5;4\n"
    assert as_csv("1,5;2\n3,5;4\n") == "Column 1,Column 2\n1.5,2\n3.5,4\n"
