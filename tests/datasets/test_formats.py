"""Workbooks, statistics packages' files, and files that hold no table."""

import datetime
import gzip
import io
import lzma
from pathlib import Path

import pandas as pd
import pyreadstat
import pytest
import rdata

from regression_explorer.datasets.reader import read_in_process
from regression_explorer.datasets.reading.formats import packages
from regression_explorer.datasets.reading.formats.workbooks import Workbook
from regression_explorer.datasets.table import DataError
from regression_explorer.datasets.writer import table_csv
from tests.datasets.helpers import as_csv, cells, notes, ods, read, xlsx, zipped

CLEAN = "town,rain,crop\nAyr,1.5,20\nBath,,35\nCork,0.1,31\n"
FRAME = pd.read_csv(io.StringIO(CLEAN), dtype={"town": object})
ROWS = [["town", "rain", "crop"], ["Ayr", 1.5, 20], ["Bath", "", 35], ["Cork", 0.1, 31]]


def stata(frame=FRAME, **how):
    out = io.BytesIO()
    frame.to_stata(out, write_index=False, **how)
    return out.getvalue()


def written(folder, write, frame, **how):
    write(frame, folder / "file", **how)
    return (folder / "file").read_bytes()


def spss(folder, frame=FRAME, **how):
    return written(folder, pyreadstat.write_sav, frame, **how)


def r_file(folder, write, value, **how):
    write(folder / "file", value, **how)
    return (folder / "file").read_bytes()


FILES = {
    "xlsx": lambda _: xlsx(Data=ROWS),
    "csv opened in one column": lambda _: xlsx(Data=[[line] for line in CLEAN.splitlines()]),
    "xls": lambda _: Path(__file__).with_name("harvest.xls").read_bytes(),
    "ods": lambda _: ods(ROWS),
    "old stata": lambda _: stata(version=114),
    "stata": lambda _: stata(version=118),
    "spss": spss,
    "compressed spss": lambda folder: spss(folder, compress=True),
    "sas": lambda folder: written(folder, pyreadstat.write_sas7bdat, FRAME),
    "compressed sas": lambda folder: written(folder, pyreadstat.write_sas7bdat, FRAME, row_compress=True),
    "sas transport 5": lambda folder: written(folder, pyreadstat.write_xport, FRAME, file_format_version=5),
    "sas transport 8": lambda folder: written(folder, pyreadstat.write_xport, FRAME),
    "rda": lambda folder: r_file(folder, rdata.write_rda, {"harvest": FRAME}),
    "rda in bzip2": lambda folder: r_file(folder, rdata.write_rda, {"harvest": FRAME}, compression="bzip2"),
    "rds": lambda folder: r_file(folder, rdata.write_rds, FRAME),
    "zipped workbook": lambda _: zipped({"harvest.xlsx": xlsx(Data=ROWS)}),
    "gzip": lambda _: gzip.compress(CLEAN.encode()),
    "xz": lambda _: lzma.compress(CLEAN.encode()),
    "zip": lambda _: zipped({"harvest.csv": CLEAN}),
}


@pytest.mark.parametrize("kind", FILES)
def test_every_format_gives_the_same_table(kind, tmp_path):
    assert as_csv(FILES[kind](tmp_path)) == CLEAN


@pytest.mark.parametrize("kind", FILES)
def test_a_truncated_file_says_so(kind, tmp_path):
    data = FILES[kind](tmp_path)
    with pytest.raises(DataError, match="cut short"):
        read(data[: len(data) * 2 // 3])


def test_a_sheet_with_a_title_units_side_sums_and_a_total():
    rows = [[], [None, "Harvest 2020"], [], [None, *ROWS[0]], [None, None, "mm", "t"]]
    rows += [
        [None, *ROWS[1], None, "mean", 28.7],
        *([None, *row] for row in ROWS[2:]),
        [None, "Total", 1.6, 86],
    ]
    assert as_csv(xlsx(Data=rows)) == CLEAN
    assert read(xlsx(Data=rows)).resolved.header_row == 4


def test_cells_keep_their_types():
    day = datetime.date(2024, 1, 31)
    table = read(
        xlsx(Data=[["day", "ok", 2020], [day, True, "1,5"], [datetime.datetime(2024, 2, 1, 6), False, 2]])
    )
    assert cells(table, "day") == ["2024-01-31", "2024-02-01T06:00:00"]
    assert (cells(table, "ok"), cells(table, "2020")) == (["TRUE", "FALSE"], ["1.5", "2"])


def test_a_workbook_opens_on_the_sheet_with_the_data():
    output = [
        ["SUMMARY OUTPUT"],
        ["R Square", 0.5],
        [],
        ["Observation", "Residual"],
        *([n, n / 7] for n in range(30)),
    ]
    data = xlsx(About=[["Read me"]], Blank=[], Output=output, Data=ROWS, Small=[["a"], [1]])
    table = read(data)
    assert (table.resolved.sheet, len(table.sheets)) == ("Data", 5)
    assert "Read the sheet “Data”" in notes(table)
    assert as_csv(data, sheet="Small") == "a\n1\n"
    with pytest.raises(DataError, match="“Blank” is empty"):
        read(data, sheet="Blank")
    with pytest.raises(DataError, match="no sheet named “Other”"):
        read(data, sheet="Other")


def test_variable_labels_become_titles(tmp_path):
    assert read(stata(variable_labels={"rain": "Rainfall"})).column("rain").title == "Rainfall"
    assert read(spss(tmp_path, column_labels={"rain": "Rainfall"})).column("rain").title == "Rainfall"


def test_stata_dates_and_labelled_values():
    frame = pd.DataFrame(
        {"day": pd.to_datetime(["2024-01-31", "2024-02-01"]), "sex": pd.Categorical(["f", "m"])}
    )
    assert as_csv(stata(frame, convert_dates={"day": "td"})) == "day,sex\n2024-01-31,f\n2024-02-01,m\n"


def test_an_r_file_offers_its_data_frames_and_keeps_row_names(tmp_path):
    named = pd.DataFrame({"a": [1.0, 2.0]}, index=pd.Index(["p", "q"], dtype=object))
    data = r_file(tmp_path, rdata.write_rda, {"named": named, "n": 3, "harvest": FRAME})
    assert (read(data).sheets, as_csv(data)) == (("named", "harvest"), CLEAN)
    assert as_csv(data, sheet="named") == "Column 1,a\np,1\nq,2\n"
    with pytest.raises(DataError, match="no data frame"):
        read(r_file(tmp_path, rdata.write_rda, {"n": 3}))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf", "empty"),
        (" \n\n,,\n", "empty"),
        ("x,y\n", "no rows of data"),
        ("name,town\nAnn,Ayr\nBo,Ely\n", "No column holds numbers"),
        ("Dear class,\nthe data will follow.\nRegards\n", "No column holds numbers"),
        (bytes(range(256)) * 8, "binary"),
        (bytes(500), "binary"),
        (b"%PDF-1.7\n1 0 obj", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "an image"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "workbook is damaged"),
        ("\n<!DOCTYPE html>\n<p>1,2</p>", "web page"),
        ('[{"x": 1, "y": 2}]', "JSON"),
        (zipped({"a.csv": CLEAN, "b.csv": CLEAN}), "zip archive"),
        ("x,y\n1,5,2,5\n3,5,4,25\n", "2 names, but the rows have 4 cells"),
        ("x,y\n1,2,5\n2,4,25\n", "2 names, but the rows have 3 cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "bytes",
)
def test_a_refusal_names_the_cause_in_one_line(content, cause):
    with pytest.raises(DataError, match=cause) as refusal:
        read(content)
    assert "\n" not in str(refusal.value)


def test_a_workbooks_times_are_durations():
    times = [
        datetime.time(0, 20, 7),
        datetime.timedelta(hours=26, seconds=1.25),
        datetime.timedelta(hours=-1),
    ]
    rows = Workbook(xlsx(Data=[[time] for time in times])).rows("Data")
    assert list(rows) == [["00:20:07"], ["26:00:01.25"], ["-1:00:00"]]


@pytest.mark.parametrize("write", [pyreadstat.write_sas7bdat, pyreadstat.write_xport])
def test_sas_dates_and_titles(write, tmp_path):
    frame = pd.DataFrame({"day": [23406, None], "moment": [86460, -1], "cost": [5, 7.5]})
    shown = {"day": "YYMMDD10.", "moment": "DATETIME20.", "cost": "DOLLAR8.2"}
    data = written(tmp_path, write, frame, variable_format=shown, column_labels={"cost": "Coût"})
    assert as_csv(data) == "day,moment,cost\n2024-01-31,1960-01-02T00:01:00,5\n,1959-12-31T23:59:59,7.5\n"
    assert read(data).column("cost").title == "Coût"


def test_a_sas_transport_file_from_windows(tmp_path):
    data = written(tmp_path, pyreadstat.write_xport, FRAME).replace(b"Cork", "Köln".encode("cp1252"))
    assert cells(read(data), "town") == ["Ayr", "Bath", "Köln"]


def test_spss_dates_and_missing_codes(tmp_path):
    days = [datetime.date(2024, 1, 31), datetime.date(1950, 6, 1)]
    frame = pd.DataFrame({"day": days, "age": [99, 41]})
    data = written(tmp_path, pyreadstat.write_sav, frame, missing_ranges={"age": [99]})
    assert as_csv(data) == "day,age\n2024-01-31,\n1950-06-01,41\n"


def test_a_large_file_is_read_a_few_columns_at_a_time(tmp_path, monkeypatch):
    monkeypatch.setattr(packages, "_CELLS_AT_ONCE", 8)
    assert table_csv(read_in_process(spss(tmp_path))) == CLEAN
