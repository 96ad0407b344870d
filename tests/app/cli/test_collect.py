"""`collect`, and `fit` on a worksheet."""

import csv
import io
import json
import random
from dataclasses import replace
from functools import reduce
from operator import getitem

import numpy as np
import pandas as pd
import pytest
from statsmodels.formula.api import ols

from regression_explorer.cli import main
from regression_explorer.engine import cache
from regression_explorer.exports.pinned import lesson_work
from regression_explorer.hosting.work import open_work
from regression_explorer.lessons.catalogue import LESSONS
from regression_explorer.model.document import content_hash
from tests.app.asking import Asker
from tests.app.worksheets import packed_worksheet, pin
from tests.saved.make_samples import FITTED, FOLDER, MARKS, packed
from tests.stats.cases import ROOT

asker = Asker()
CARS = asker.gallery("stopping-distance")
OWN = asker.file(MARKS, x="hours", y="score")
ROWS = pd.read_csv(ROOT / "datasets/csv/stopping-distance.csv")


def edited(document, **edits):
    return document | {"pair": document["pair"] | edits}


def kept(number, document, page="", **fields):
    return pin(number, CARS, kept={"page": page, "document": document}, **fields)


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Writes the files, runs the command, and gives its exit status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def command(files, *arguments):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content)
        try:
            status = main(arguments or ["collect", "."])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return command


def lines_in(out):
    return list(csv.DictReader(io.StringIO(out)))


def collected(run, pins, files=(), **fields):
    status, out, err = run({"a.regression": packed_worksheet(pins, files, **fields)})
    assert (status, err) == (0, "")
    return lines_in(out)


def figures(line):
    return [float(line[name] or "nan") for name in ("n", "slope", "slope_se", "r2")]


def expected(formula, rows, **options):
    fit = ols(formula, rows).fit(**options)
    return pytest.approx([fit.nobs, fit.params.iloc[1], fit.bse.iloc[1], fit.rsquared])


def test_each_pin_has_its_answer_and_the_fit_of_the_view_that_was_kept(run):
    changed = edited(CARS, placed=[{"row": 2, "x": 5, "y": 30}, {"row": 51, "x": 9, "y": 1}], deleted=[7])
    modelled = asker.named(CARS, y_scale="sqrt", where="speed > 10", se="hc3")
    pins = [
        kept(1, edited(changed, left_out=[49, 23, 48]), heading="Refit", question="*Why?*", answer="So."),
        kept(2, modelled, answer="Roots."),
        pin(3, OWN, question="Skipped", draft={"document": changed}),
    ]
    first, second, third = collected(run, pins, [MARKS.encode()], student="Zoë Ng")
    assert (
        ",".join(first)
        == "file,name,question,answer,model,n,slope,slope_se,r2,edits,data,worksheet,pin,notes"
    )
    assert list(first.values())[:5] == ["a.regression", "Zoë Ng", "Refit: *Why?*", "So.", "dist on speed"]
    rows = ROWS.astype(float)
    rows.loc[1], rows.loc[50] = (5, 30), (9, 1)
    assert figures(first) == expected("dist ~ speed", rows.drop([6, 22, 47, 48]))
    assert first["edits"] == "1 row added: 51; 1 row moved: 2; 1 row deleted: 7; 3 rows left out: 23, 48–49"
    assert (first["worksheet"], first["pin"], first["notes"]) == ("Week 3", "1", "")

    assert figures(second) == expected("np.sqrt(dist) ~ speed", ROWS.query("speed > 10"), cov_type="HC3")
    assert "HC3" in second["model"]
    assert second["edits"] == "only the rows where speed > 10"

    assert third["notes"] == "no answer; no view kept, so this is the view as set"
    assert (third["n"], third["data"]) == ("6", f"data.csv ({content_hash(MARKS.encode())[:8]})")


def test_rows_that_were_dropped_in_the_reading_are_declared(run):
    skipping = asker.ask("command/reread", OWN, args={"change": {"skip_lines": "3"}}, file=MARKS.encode())
    (line,) = collected(run, [kept(1, skipping["document"])], [MARKS.encode()])
    assert (line["n"], line["edits"]) == ("5", 'read with skip_lines = "3"')


def test_a_figure_that_a_view_does_not_have_is_empty_and_a_note_says_why(run):
    mine = edited(CARS, left_out=[49])
    penguins = asker.named(asker.gallery("penguins"), by="species")
    pins = [
        kept(1, asker.named(CARS, degree="2")),
        kept(2, asker.blank([(1, 1)])),
        kept(3, mine, "matrix"),
        kept(4, mine, "lessons/sampling"),
        kept(5, mine | {"lessons": {"sampling": {"step": 1}}}, "lessons/sampling"),
        kept(6, mine, "lessons/influence"),
        kept(7, penguins, withdrawn=True),
    ]
    curve, point, matrix, simulated, own, influence, groups = collected(
        run, [one | {"answer": "a"} for one in pins]
    )
    assert (curve["slope"], curve["notes"]) == ("", "this model has no one slope")
    assert float(curve["r2"]) == pytest.approx(ols("dist ~ speed + I(speed**2)", ROWS).fit().rsquared)
    assert (point["n"], point["slope"], bool(point["notes"])) == ("1", "", True)
    for line in matrix, simulated, own:
        assert np.isnan(figures(line)).all()
        assert line["model"].startswith(("Matrix", "Lesson: "))
    assert (simulated["edits"], simulated["data"]) == ("", "")
    assert (own["edits"], own["data"]) == ("1 row left out: 49", "Stopping distance")
    assert figures(influence) == expected("dist ~ speed", ROWS)
    assert influence["edits"] == "1 row left out: 51; the outlier added: 51"
    assert groups["notes"] == "question withdrawn; the slope is for species = Adelie"


def test_what_is_remembered_of_a_lessons_step_is_what_its_frame_does():
    work, _ = open_work(packed(CARS))
    for lesson in LESSONS.values():
        first = getattr(work.header.lessons, lesson.key)
        for step in range(len(lesson.steps)):
            for change in {}, {"seed": 5, "data": "own"}, {"seed": 6}:
                known = {name: value for name, value in change.items() if hasattr(first, name)}
                options = first.moved(step, revealed=False).model_copy(update=known)
                lessons = work.header.lessons.model_copy(update={lesson.key: options})
                ask = work.ask(work.header.model_copy(update={"lessons": lessons}))
                fresh = replace(ask)
                lesson.frame(fresh)
                assert (lesson_work(ask, lesson) is ask) == fresh.has_used_table


@pytest.mark.parametrize("version", [1, 2])
def test_work_with_one_view_has_one_line(run, version):
    (line,) = lines_in(run({"a.regression": (FOLDER / f"version-{version}.regression").read_bytes()})[1])
    assert (line["model"], line["pin"], line["notes"]) == ("score on hours", "", "")
    assert figures(line) == expected("y ~ x", pd.DataFrame(FITTED, ["x", "y"]).T)


def test_students_text_stays_text(run):
    answers = {
        "=1+1": "'=1+1",
        " \t@SUM(A1)": "'@SUM(A1)",
        "- a\r\n- b": "'- a - b",
        'yes;=cmd|"x"': 'yes;\'=cmd|"x"',
        "3/4": "'3/4",
        "-0.067": "-0.067",
        "\x1b[2Jβ₁, “so”": "[2Jβ₁, “so”",
    }
    pins = [pin(number, CARS, answer=answer, heading="+x") for number, answer in enumerate(answers)]
    lines = collected(run, pins, student="=A1", title="@t")
    assert [line["answer"] for line in lines] == list(answers.values())
    assert [lines[0][name] for name in ("name", "question", "worksheet")] == ["'=A1", "'+x", "'@t"]


def test_a_course_systems_download_is_listed_and_all_that_is_not_is_named(run):
    good = packed_worksheet([pin(1, OWN, answer="a")], [MARKS.encode()])
    shorter = CARS | {"source": CARS["source"] | {"rows": 49}}
    files = {
        "week/Ada_1_file/w.regression": good,
        "week/Ada_1_file/extra/report.html": b"<p>",
        "week/bo_2_file/deep/w.regression (1).txt": good,
        "week/Cy_3_file/report.html": b"<p>",
        "week/Di_4_file/w.REGRESSION": good[:-5],
        "week/Ed_5_file/w.regression": b"",
        "week/Ed_5_file/w.zip": b"PK",
        "week/Flo_6_file/w.regression": packed_worksheet([pin(1, shorter, answer="still here")]),
        "week/Gus_7_file/w.regression": good.replace(b'"version":2', b'"version":2,"slope":9', 1),
        "__MACOSX/week/Ada_1_file/._w.regression": b"\0\5",
    }
    status, out, err = run(files)
    assert status == 0
    assert [(line["file"][5:8], line["answer"], line["n"]) for line in lines_in(out)] == [
        ("Ada", "a", "6"),
        ("bo_", "a", "6"),
        ("Flo", "still here", ""),
    ]
    named = [line.split(": ")[1].removeprefix("week/") for line in err.splitlines()]
    assert named == [
        "Ed_5_file/w.zip",
        "Cy_3_file",
        "Di_4_file/w.REGRESSION",
        *(f"{student}_file/w.regression" for student in ("Ed_5", "Flo_6", "Gus_7")),
    ]


def test_a_file_that_the_class_shares_is_read_once(run, monkeypatch):
    read, readings = cache.read_table, []
    monkeypatch.setattr(
        cache, "read_table", lambda *given, **more: readings.append(1) or read(*given, **more)
    )
    work = packed_worksheet([pin(1, OWN), pin(2, OWN)], [MARKS.encode()])
    assert len(lines_in(run({f"{n}.regression": work for n in range(5)})[1])) == 10
    assert len(readings) == 1


def test_the_output_file_opens_in_a_spreadsheet_and_is_never_a_hand_in(run, tmp_path):
    work = packed_worksheet([pin(1, CARS)], student="Zoë")
    assert run({"a.regression": work}, "collect", ".", "-o", "marks.csv") == (0, "", "")
    assert (tmp_path / "marks.csv").read_text("utf-8") == "\ufeff" + run({})[1]
    assert run({}, "collect", ".", "-o", "a.regression")[0] == 1
    assert (tmp_path / "a.regression").read_bytes() == work


@pytest.mark.parametrize(
    ("files", "folder", "words"),
    [
        ({}, "gone", "not a folder"),
        ({"a.csv": b"x"}, ".", "no saved work"),
        ({"a.regression": b"{"}, ".", "None of"),
    ],
)
def test_with_nothing_to_list_it_refuses(run, files, folder, words):
    status, out, err = run(files, "collect", folder)
    assert (status, out) == (1, "")
    assert words in err.splitlines()[-1]


def test_fit_prints_each_pins_fit_or_the_one_that_is_named(run):
    pins = [kept(1, edited(CARS, left_out=[49]), heading="Refit"), pin(2, CARS, "matrix"), pin(3, OWN)]
    files = {"w.regression": packed_worksheet(pins, [MARKS.encode()]), "one.regression": packed(CARS)}
    status, out, _ = run(files, "fit", "w.regression")
    assert status == 0
    for words in "Pin 1, as kept: Refit", "49 rows", "1 row left out: 49", "of the matrix", "Pin 3, as set\n":
        assert words in out
    first, second, third = json.loads(run({}, "fit", "w.regression", "--json")[1])["pins"]
    assert (first["n"], second, third["n"]) == (49, None, 6)
    one = json.loads(run({}, "fit", "w.regression", "--pin", "1", "--y-scale", "log", "--json")[1])
    assert [one[name] for name in ("n", "slope", "slope_se", "r2")] == expected(
        "np.log(dist) ~ speed", ROWS.drop(48)
    )
    refused = {
        "w.regression --pin 4": 1,
        "w.regression --pin 2": 1,
        "w.regression --se hc1": 2,
        "one.regression --pin 1": 2,
    }
    for arguments, status in refused.items():
        assert run({}, "fit", *arguments.split())[:2] == (status, "")


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def test_no_damage_to_one_file_keeps_another_from_being_listed(run):
    mine = edited(OWN, placed=[{"row": 7, "x": 9, "y": 70}], left_out=[6], deleted=[1])
    pins = [kept(number, mine, page) for number, page in enumerate(["", "matrix", "lessons/influence"])]
    works = [packed_worksheet(pins, [MARKS.encode()]), (FOLDER / "version-1.regression").read_bytes()]
    values = [None, 0, 8, 999, -1, 1e100, "", "name", "file", [], [99], {}, True]
    chance, files = random.Random(1), {"whole.regression": packed(CARS)}
    for number in range(300):
        line, _, data = chance.choice(works).partition(b"\n")
        header = json.loads(line)
        *path, last = chance.choice(list(places(header)))
        reduce(getitem, path, header)[last] = chance.choice(values)
        files[f"{number}.regression"] = json.dumps(header).encode() + b"\n" + data
    status, out, err = run(files)
    listed = {line["file"] for line in lines_in(out)}
    assert (status, "whole.regression" in listed) == (0, True)
    assert listed | {line.split(": ")[1] for line in err.splitlines()} == files.keys()


def test_the_limit_on_a_data_file_leaves_room_for_the_work_around_it(run, monkeypatch):
    data = MARKS.encode()
    monkeypatch.setattr("regression_explorer.hosting.launch.MAX_BYTES", len(data))
    files = {"a.regression": packed_worksheet([pin(1, OWN, answer="Yes")], [data]), "b.csv": data + b"\n"}
    status, out, errors = run(files)
    assert (status, errors, [line["answer"] for line in lines_in(out)]) == (0, "", ["Yes"])
    assert run({}, "fit", "a.regression")[0] == 0
    assert "larger than the limit" in run({}, "read", "b.csv")[2]
