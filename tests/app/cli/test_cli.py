import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import pytest

from regression_explorer.cli import main, output
from regression_explorer.datasets.options import ColumnOptions, ReadOptions
from tests.app.servers import CSV, PROGRAM, SAVED_WORK, long_csv
from tests.stats.cases import R_REFERENCE, ROOT

NORRIS = ROOT / "tests/reference/nist-norris.csv"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run the command beside a.csv, and give its exit status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments, file=CSV):
        (tmp_path / "a.csv").write_bytes(file)
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return command


@pytest.mark.parametrize("name", [name for name in R_REFERENCE if (ROOT / "datasets/csv" / name).exists()])
def test_fit_agrees_with_r(run, name):
    expected = R_REFERENCE[name]
    status, out, _ = run(
        "fit", ROOT / "datasets/csv" / name, "--x", expected["x"], "--y", expected["y"], "--json"
    )
    assert status == 0
    for key in ("n", "slope", "intercept", "slope_p", "slope_ci95", "r2", "cooks_d", "flagged_rows_1_based"):
        assert json.loads(out)[key] == pytest.approx(expected[key], rel=1e-9), key


def test_fit_agrees_with_nist(run):
    got = json.loads(run("fit", NORRIS, "--x", "x", "--y", "y", "--json")[1])
    assert [got["intercept"], got["slope"]] == pytest.approx(
        [-0.262323073774029, 1.00211681802045], rel=1e-11
    )


def test_fit_counts_missing_rows_apart_from_its_output(run):
    status, out, err = run("fit", "a.csv", "--x", "dose", "--y", "response", file=CSV + b"5,\n6,12\n")
    assert (status, out.splitlines()[0]) == (0, "response on dose, 5 rows")
    assert "1 row" in err


def test_read_prints_a_clean_file_as_it_is(run):
    assert pd.read_csv(io.StringIO(run("read", NORRIS)[1])).equals(pd.read_csv(NORRIS))


@pytest.mark.parametrize(
    ("file", "flags", "before", "after"),
    [
        (b"town,x,y\nA,1,2\nB,2,5\nC,4,6\nTotal,7,13\n", "--keep-totals", "C,4,6", "Total,7,13"),
        (b"day,y\n01/02/2024,1\n03/04/2024,2\n", "--date-order dmy", "2024-03-04,2", "2024-04-03,2"),
        (b"x\ty\n1\t1,234\n2\t2,345\n", "--decimal comma", "2,2345", "2,2.345"),
    ],
)
def test_a_note_names_the_flags_that_give_the_other_reading(run, file, flags, before, after):
    _, out, err = run("read", "a.csv", file=file)
    assert out.splitlines()[-1] == before
    assert f": {flags}\n" in err
    assert run("read", "a.csv", *flags.split(), file=file)[1].splitlines()[-1] == after


@pytest.mark.parametrize("spelling", [";", "semicolon"])
def test_a_separator_is_a_sign_or_a_word(run, spelling):
    assert run("read", "a.csv", "--separator", spelling, file=b"a;b\n1;2\n")[1] == "a,b\n1,2\n"


@pytest.mark.parametrize("command", ["read", "fit"])
def test_every_reading_option_has_a_documented_flag(run, command):
    manual, words = (ROOT / "docs/commands.md").read_text(encoding="utf-8"), run(command, "--help")[1]
    by_column = [f"column_{field}" for field in ColumnOptions.model_fields if field != "column"]
    for field in {*ReadOptions.model_fields, *by_column} - {"column_settings"}:
        assert f"--{field.replace('_', '-')}" in words
        assert f"--{field.replace('_', '-')}" in manual


@pytest.mark.parametrize(
    ("arguments", "file", "cause"),
    [
        ("read missing.csv", CSV, "Cannot read missing.csv"),
        ("read .", CSV, "Cannot read ."),
        ("read a.csv", b"", "empty"),
        ("read a.csv -o missing/b.csv", CSV, "Cannot write"),
        ("read a.csv -o .", CSV, "Cannot write"),
        ("fit a.csv --header-row 2", SAVED_WORK, "saved work"),
        ("a.csv --port 0", SAVED_WORK, "damaged"),
        ("a.csv --x-scale ln --port 0", CSV, "Choose from log"),
        ("a.csv --new twice=2*dse --port 0", CSV, "dse"),
        ("a.csv --where dose>1000 --port 0", CSV, "keeps no rows"),
        (". --hold dose --port 0", CSV, "need a FILE"),
        ("read a.csv", b"%PDF-1.7", "PDF"),
        ("read a.csv --header-row -1", CSV, "--header-row"),
        ("read a.csv --encoding runes", CSV, "--encoding"),
        ("fit a.csv --x dose", CSV, "--y"),
        ("fit a.csv --x dose --y height", CSV, "'height'"),
        ("fit a.csv --x b --y a", b"a,b\nred,1\nblue,2\n", "holds text"),
        ("missing.csv --port 0", CSV, "Cannot read missing.csv"),
        ("a.csv --port 0", b"", "empty"),
        ("a.csv --x height --port 0", CSV, "'height'"),
        ("--x dose --port 0", CSV, "need a FILE"),
        ("--port 70000", CSV, "65535"),
        ("--host= --port 0", CSV, "needs an address"),
        ("--debug", CSV, "--debug"),
    ],
)
def test_a_refusal_is_one_line(run, arguments, file, cause):
    status, out, err = run(*arguments.split(), file=file)
    assert status
    assert (out, len(err.splitlines())) == ("", 1)
    assert cause in err


def test_read_writes_a_utf8_file(run, tmp_path):
    file = "größe;y\n1;2\n2;5\n4;6\nTotal;13\n".encode("utf-16")
    _, printed, notes = run("read", "a.csv", file=file)
    assert printed.startswith("größe,y\n")
    for flag in ("-o", "--output"):
        assert run("read", "a.csv", flag, "b.csv", file=file) == (0, "", notes)
        assert (tmp_path / "b.csv").read_bytes() == printed.encode()
    assert sorted(os.listdir(tmp_path)) == ["a.csv", "b.csv"]


def test_the_output_is_never_the_input_under_any_name(run, tmp_path):
    (tmp_path / "a.csv").touch()
    (tmp_path / "twin.csv").hardlink_to(tmp_path / "a.csv")
    for name in ("a.csv", tmp_path / "a.csv", "twin.csv", "missing/../a.csv"):
        status, _, err = run("read", "a.csv", "-o", name, file=b"x;y\n1;2\n")
        assert (status, (tmp_path / "a.csv").read_bytes()) == (1, b"x;y\n1;2\n")
        assert "is the file being read" in err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes, and links need leave")
def test_an_earlier_output_keeps_its_mode_and_its_links(run, tmp_path):
    (tmp_path / "private.csv").touch(0o600)
    (tmp_path / "link.csv").symlink_to("private.csv")
    assert run("read", "a.csv", "-o", "link.csv")[0] == 0
    assert (tmp_path / "private.csv").read_bytes() == CSV
    assert (tmp_path / "private.csv").stat().st_mode & 0o777 == 0o600


def test_a_failure_leaves_the_earlier_output_whole(run, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "b.csv").write_text("earlier")
    assert run("read", "a.csv", "-o", "b.csv", file=b"")[0] == 1
    monkeypatch.setattr(Path, "replace", full)
    assert "Cannot write b.csv: No space left" in run("read", "a.csv", "-o", "b.csv")[2]
    assert (tmp_path / "b.csv").read_text() == "earlier"
    assert sorted(os.listdir(tmp_path)) == ["a.csv", "b.csv"]


@pytest.mark.parametrize("command", ["read a.csv", "fit a.csv --x dose --y response"])
@pytest.mark.parametrize(("platform", "expected"), [("win32", (0, False)), ("linux", (1, True))])
def test_on_windows_a_closed_pipe_is_an_invalid_argument(run, monkeypatch, command, platform, expected):
    def write(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(output, "sys", SimpleNamespace(platform=platform))
    with open(os.devnull, "w") as sink, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", SimpleNamespace(write=write, fileno=sink.fileno))
        status, _, err = run(*command.split())
    assert (status, bool(err)) == expected


def test_output_is_utf8_and_survives_a_closed_pipe(tmp_path):
    (tmp_path / "a.csv").write_bytes(long_csv(30_000).replace(b"x", "größe".encode()))
    options = {
        "stdout": subprocess.PIPE,
        "stderr": subprocess.PIPE,
        "env": os.environ | {"PYTHONIOENCODING": "ascii"},
    }
    with subprocess.Popen([PROGRAM, "read", tmp_path / "a.csv"], **options) as process:
        assert process.stdout.readline().decode().strip() == "größe,y"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("script", "unwanted"),
    [
        ("from regression_explorer import explore", {"dash", "numpy", "pandas", "pydantic"}),
        ("from regression_explorer import create_app; create_app()", {"pandas", "scipy.special"}),
        ("cli.main(['read', sys.argv[1]])", {"dash", "flask", "scipy"}),
        ("cli.main(['fit', sys.argv[1], '--x', 'x', '--y', 'y'])", {"dash", "flask", "pandas"}),
    ],
)
def test_only_what_is_needed_is_imported(script, unwanted):
    start = "from regression_explorer import cli; " if "cli" in script else ""
    code = f"import sys; {start}{script}; print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", code, NORRIS], capture_output=True, check=True)
    assert unwanted.isdisjoint(done.stderr.decode().split())
