"""Work of format 1 opens on the table that it was saved on.

version-1-tables.jsonl holds small files, each with the table that the first release read in it, and
version-1-gallery.json a checksum of each column that it bundled. If a change to the reader or the gallery
fails here, it would move people's edits: make up for it in model/format_1/.
"""

import base64
import json
import subprocess
import sys
import zlib

import numpy as np
import pandas as pd
import pyreadstat
import pytest
import rdata

from regression_explorer.datasets.gallery import load_gallery
from regression_explorer.datasets.options import ReadOptions
from regression_explorer.datasets.reader import read_table
from regression_explorer.datasets.snapshots import snapshot
from regression_explorer.model.columns import full_table
from regression_explorer.model.document import content_hash
from regression_explorer.model.format_1.pairs import migrated
from regression_explorer.model.format_1.reading import old_reading
from tests.app.asking import Asker
from tests.saved.make_samples import FOLDER, MARKS, packed

CASES = list(map(json.loads, (FOLDER / "version-1-tables.jsonl").read_text().splitlines()))
BUNDLED = json.loads((FOLDER / "version-1-gallery.json").read_text())
CALIBRATION = FOLDER / "version-1-calibration.regression"


@pytest.fixture(scope="module")
def asker():
    return Asker()


def restored(asker, work):
    header, _, file = work.partition(b"\n")
    return asker.ask("command/restore", args={"header": header.decode()}, file=file)["document"]


def work_on(file, rows, **pair):
    source = {"kind": "file", "name": "a", "hash": content_hash(file), "rows": rows}
    return packed({"version": 1, "source": source, "pair": {"x": "x", "y": "y"} | pair}, file=file)


def fit(asker, document):
    stats = asker.frame(document)["stats"]
    return stats["n"][0], pytest.approx(stats["slope"][0], abs=1e-9)


def cells(column):
    if column.kind == "text":
        return list(map(column.cell, range(len(column.values))))
    return [None if np.isnan(value) else value for value in column.values.tolist()]


@pytest.mark.parametrize("case", CASES, ids=range(1, len(CASES) + 1))
def test_a_file_gives_the_first_releases_rows_names_and_values(case):
    file = case["text"].encode() if "text" in case else base64.b64decode(case["base64"])
    n_rows, plotted = len(case["columns"][case["x"]]), {case["x"], case["y"]}
    resolved = old_reading(file, ReadOptions(**case["options"]), n_rows, plotted).resolved
    assert resolved.exact
    table = read_table(file, ReadOptions.model_validate_json(resolved.model_dump_json()))
    assert [(column.name, cells(column)) for column in table.columns] == list(case["columns"].items())


@pytest.mark.parametrize("stem", BUNDLED)
def test_a_gallery_set_keeps_its_rows_since_saved_work_holds_only_its_name(stem):
    def checksum(column):
        texts = cells(column) if column.kind == "text" else (f"{value:.10g}" for value in column.values)
        return zlib.crc32("\n".join(texts).encode())

    source = {"kind": "gallery", "name": stem}
    model = migrated({"source": source, "pair": {"x": "x", "y": "y"}})["model"]
    table = full_table(load_gallery(stem), model)
    assert {name: checksum(table.column(name)) for name in BUNDLED[stem]} == BUNDLED[stem]


@pytest.mark.parametrize(
    ("name", "n", "slope"),
    [("calibration", 4, 0.006989011), ("mammals", 62, 0.717499487), ("two-subsets", 112, 0.651982686)],
)
def test_a_sample_has_its_numbers_and_keeps_them_when_saved_again(asker, name, n, slope):
    work = (FOLDER / f"version-1-{name}.regression").read_bytes()
    document = restored(asker, work)
    assert fit(asker, document) == (n, slope)
    elsewhere = Asker()
    assert fit(elsewhere, restored(elsewhere, packed(document, file=work.partition(b"\n")[2]))) == (n, slope)


def test_the_new_reading_is_offered_only_where_it_differs_and_keeps_the_edits(asker):
    assert "afresh" not in json.dumps(
        asker.ask("frame/data", restored(asker, work_on(MARKS.encode(), 6, x="hours", y="score")))
    )
    work = CALIBRATION.read_bytes()
    file, document = work.partition(b"\n")[2], restored(asker, work)
    offer = read_table(file, resolved=ReadOptions(**document["source"]["resolved"])).guesses[0]
    assert "5 rows, not 4" in offer.text
    afresh = asker.ask("command/reread", document, args={"change": dict(offer.change)}, file=file)["document"]
    slope = np.polyfit([10, 20, 40, 100, 35], [0.102, 0.25, 0.396, 1.002, 0.2], 1)[0]
    assert (fit(asker, afresh), afresh["source"]["options"]) == ((5, slope), {})


@pytest.mark.parametrize("check_table", [True, False])
def test_an_autosave_is_asked_for_its_file_even_if_the_table_is_cached(asker, check_table):
    restored(asker, CALIBRATION.read_bytes())
    args = {"header": CALIBRATION.read_text().splitlines()[0], "check_table": check_table}
    assert asker.post("command/restore", args=args).status_code == 409


def test_the_works_rows_and_columns_tell_which_separator_it_was(asker):
    work = work_on(b"x,y,a;b;c\n1,2,3;4;5\n2,4,5;6;7\n4,8,9;1;2\n", 3)
    assert fit(asker, restored(asker, work)) == (3, 2)


def test_labelled_numbers_stay_numbers_and_a_filter_takes_its_values_label(asker, tmp_path):
    frame = pd.DataFrame({"x": [1, 2, 1, 2, 3, 3.0], "y": [2, 4, 9, 9, 6, 9.0], "sex": list("mmffmf")})
    labels = {"sex": {"m": "Male", "f": "Female"}, "x": {1: "low", 2: "middle", 3: "high"}}
    pyreadstat.write_sav(frame, tmp_path / "a.sav", variable_value_labels=labels)
    work = work_on((tmp_path / "a.sav").read_bytes(), 6, subset={"column": "sex", "value": "m"})
    assert fit(asker, restored(asker, work)) == (3, 2)


def test_the_works_rows_and_columns_tell_which_data_frame_it_was(asker, tmp_path):
    frames = {
        "a": pd.DataFrame(np.eye(5), columns=list("xyzuv")),
        "b": pd.DataFrame({"x": [1.0, 2, 4], "y": [3.0, 6, 12]}),
    }
    rdata.write_rda(tmp_path / "a.rda", frames)
    assert fit(asker, restored(asker, work_on((tmp_path / "a.rda").read_bytes(), 3))) == (3, 3)


def test_of_two_columns_of_one_name_in_an_r_file_the_last_is_read():
    file = (FOLDER.parent / "datasets" / "r" / "repeated-name.rds").read_bytes()
    table = read_table(file, old_reading(file, ReadOptions(), 2, {"x", "y"}).resolved)
    assert cells(table.column("y")) == cells(read_table(file).column("y (2)"))


def test_a_notebooks_snapshot_needs_no_reading(asker):
    document = restored(asker, work_on(snapshot(read_table(b"x,y\n1,2\n2,4\n5,10\n")), 3))
    assert (fit(asker, document), document["source"]["resolved"]) == ((3, 2), None)


def test_it_needs_no_library_that_a_browser_lacks():
    script = f"""
import sys
sys.modules["pandas"] = sys.modules["clevercsv"] = None
from regression_explorer.model.saved import read_saved
line, _, file = open({str(CALIBRATION)!r}, "rb").read().partition(b"\\n")
print(read_saved(line.decode(), file)[0].source.resolved.last_line)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "5"


@pytest.mark.parametrize(("n_rows", "site"), [(25_000, ""), (2_500, "-")])
def test_a_mark_was_blank_in_a_long_files_text_that_began_as_numbers(n_rows, site):
    def line(n):
        return f"{n},{n % 7}," + ("-,-" if n % 10 == 3 else f"{n % 4 if n < 200 else 'north'},{'ab'[n % 2]}")

    file = "\n".join(["x,y,site,kind", *map(line, range(n_rows))]).encode()
    table = read_table(file, old_reading(file, ReadOptions(), n_rows, {"x", "y"}).resolved)
    assert (table.column("site").cell(203), table.column("kind").cell(203)) == (site, "-")
