"""The parts of a build that need no network: its folder, its checks on what it fetches, and its refusals."""

import hashlib
import json
import sys
from pathlib import Path

import pandas as pd
import pytest

from regression_explorer.cli import main
from regression_explorer.datasets.reader import read_in_process
from regression_explorer.datasets.reading.formats import read_ahead
from regression_explorer.datasets.table import DataError
from regression_explorer.datasets.writer import table_csv
from regression_explorer.engine import answer
from regression_explorer.hosting.file_sets import files_in
from regression_explorer.hosting.launch import Launch, launch_on
from regression_explorer.hosting.site import build, fetching
from regression_explorer.hosting.site.course import course_of
from regression_explorer.hosting.site.folder import RECORD, publish
from regression_explorer.hosting.site.opening import opening_answers
from tests.saved.make_samples import FOLDER

FIRST = {"assets-1/js/a.js": b"1", "index.html": b"first"}
SECOND = {"assets-2/js/a.js": b"2", "index.html": b"second"}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    (tmp_path / "cache").mkdir()
    monkeypatch.setattr(fetching, "cache_folder", lambda: tmp_path / "cache")
    # Nothing here may reach a registry.
    monkeypatch.setattr("shutil.which", lambda _: None)


def test_a_rebuild_replaces_its_own_files_and_keeps_the_users(tmp_path):
    out = tmp_path / "out"
    publish(out, FIRST)
    (out / "CNAME").write_bytes(b"mine")
    publish(out, SECOND)
    assert sorted(path.name for path in out.iterdir()) == ["CNAME", "assets-2", "index.html", RECORD]
    assert files_in(out).items() >= (SECOND | {"CNAME": b"mine"}).items()
    with pytest.raises(DataError, match="CNAME is in the way"):
        publish(out, SECOND | {"CNAME": b"theirs"})


@pytest.mark.parametrize("record", [None, "[]", '{"files": ["../thesis.tex"]}'])
def test_a_folder_that_it_did_not_make_is_refused_first(tmp_path, capsys, record):
    out = tmp_path / "out"
    out.mkdir()
    (out / "index.html").write_text("mine")
    if record:
        (out / RECORD).write_text(record)
    before = files_in(tmp_path)
    assert main(["site", str(out)]) == 1
    assert "is not a site that this command made" in capsys.readouterr().err
    assert files_in(tmp_path) == before


def test_a_full_disk_leaves_the_old_site_whole(tmp_path, monkeypatch):
    publish(tmp_path / "out", FIRST)
    before, write = files_in(tmp_path), Path.write_bytes

    def filling(path, content):
        if content == b"second":
            raise OSError(28, "No space left on device")
        write(path, content)

    monkeypatch.setattr(Path, "write_bytes", filling)
    for name in ("out", "new"):
        with pytest.raises(OSError, match="No space"):
            publish(tmp_path / name, SECOND)
    assert files_in(tmp_path) == before
    assert not (tmp_path / "new").exists()


def test_a_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(build, "site_files", lambda *_: FIRST)
    (tmp_path / "file").touch()
    assert main(["site", str(tmp_path / "file/out")]) == 1
    assert f"Cannot write the site to {tmp_path / 'file/out'}: " in capsys.readouterr().err


def test_a_missing_tool_is_named_with_where_to_get_it(tmp_path, capsys):
    assert main(["site", str(tmp_path / "out")]) == 1
    assert "needs npm. Install Node.js" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_only_the_pinned_file_is_used_and_it_is_fetched_once(monkeypatch):
    def registry_gives(text):
        script = f"import sys, pathlib; pathlib.Path(sys.argv[-1], 'a.whl').write_text({text!r})"
        monkeypatch.setattr(fetching, "pip", lambda: [sys.executable, "-c", script])

    pin, said = fetching.Pin("pip", "a", "1", hashlib.sha256(b"right").hexdigest()), []
    registry_gives("wrong")
    with pytest.raises(DataError, match="not the pinned file"):
        fetching.fetch([pin], print)
    assert not pin.path.exists()
    registry_gives("right")
    pin.path.write_text("damaged")
    fetching.fetch([pin], said.append)
    fetching.fetch([pin], said.append)
    assert (pin.path.read_text(), said) == ("right", ["Fetching a 1 with pip (1 of 1)"])


def test_it_says_which_files_become_public(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(build, "site_files", lambda *_: FIRST)
    (tmp_path / "marks.csv").write_text("x,y\n1,2\n")
    assert main(["site", str(tmp_path / "out"), str(tmp_path)]) == 0
    assert "become public, for anyone who can reach the site: marks.csv." in capsys.readouterr().out


def test_a_stata_file_is_read_ahead_and_another_says_what_to_do(tmp_path, monkeypatch):
    frame = pd.DataFrame({"x": [1, 2, 4], "y": [3.5, 1, 2], "g": pd.Categorical(["b", "a", "b"], ["b", "a"])})
    frame.to_stata(tmp_path / "a.dta", write_index=False)
    file, course = (tmp_path / "a.dta").read_bytes(), course_of(launch_on(tmp_path))
    served = read_in_process(file)
    monkeypatch.setattr(sys, "platform", "emscripten")
    with pytest.raises(DataError, match=r"cannot read Stata files by itself\. Save the data as CSV"):
        read_in_process(file)
    ((key, path),) = course.frames.items()
    monkeypatch.setitem(read_ahead.FRAMES, key, lambda: course.files[path])
    table = read_in_process(file)
    assert (table_csv(table), table.column("g").levels) == (table_csv(served), ("b", "a"))


def test_a_frame_that_a_browser_kept_from_an_earlier_release_unpacks():
    x, group = read_ahead.unpacked((FOLDER / "frame-1.npz").read_bytes()).variables
    assert (x.name, x.title, x.cells.text(0), x.cells.text(1)) == ("x", "Größe", "1.5", "")
    assert (group.name, group.cells.numbers.tolist(), group.levels) == ("g", [1, 0], {0: "no", 1: "yes"})


def opening_names(launch):
    return [known["name"] for known in json.loads(opening_answers(launch))]


def test_the_opening_picture_is_of_the_sample_or_of_the_opening_file(tmp_path):
    frames = ["frame/explore", "frame/explore-pickers", "frame/guesses"]
    assert opening_names(Launch()) == ["command/open", *frames]
    (tmp_path / "a.csv").write_text("a,b\n1,2\n2,5\n4,6\n")
    launch = launch_on(tmp_path / "a.csv", {"x": "b", "y": "a"})
    assert opening_names(launch) == ["command/open", "command/use-names", *frames]
    (tmp_path / "a.csv").write_text("")
    assert opening_names(launch) == []


@pytest.mark.parametrize("squares", [False, True])
def test_saved_work_has_a_picture_unless_that_depends_on_its_shape(tmp_path, squares):
    document = json.loads(
        answer("command/open", b'{"args": {"source": {"kind": "gallery", "name": "penguins"}}}')
    )
    document["explore"]["squares"] = squares
    header = json.dumps({"format": "regression-explorer", **document}, separators=(",", ":"))
    (tmp_path / "a.regression").write_text(f"{header}\n")
    names = opening_names(launch_on(tmp_path / "a.regression"))
    assert (names[0], "frame/explore" in names) == ("command/restore", not squares)
