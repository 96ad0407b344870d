"""What students can fetch holds no answers."""

import codecs
import gzip
import json

import pytest

from regression_explorer.cli import main
from regression_explorer.datasets.table import DataError
from regression_explorer.hosting import start
from regression_explorer.hosting.dash_app import create_app
from regression_explorer.hosting.launch import launch_on
from regression_explorer.hosting.site.course import course_of
from regression_explorer.hosting.site.opening import opening_answers
from regression_explorer.model.document import content_hash
from regression_explorer.model.saved import read_work
from tests.app.worksheets import packed_worksheet, pin
from tests.saved.make_samples import FOLDER

SHOWN, PRIVATE = b"x,y\n1,2\n2,3\n3,5\n", b"x,y,SECRET\n1,2,3\n2,3,4\n3,5,6\n"


def on(file, **source):
    source = {"kind": "file", "name": "a.csv", "hash": content_hash(file), "rows": 3, **source}
    return {"source": source, "pair": {"x": "x", "y": "y"}}


def view(file, **source):
    return {"document": on(file, **source)}


PINS = [
    pin(1, on(SHOWN), question="Why?", answer="SECRET", kept=view(PRIVATE)),
    pin(2, on(PRIVATE), question="SECRET", withdrawn=True),
    pin(3, on(SHOWN), heading="Zoë", draft=view(PRIVATE)),
]
OWN = packed_worksheet(PINS, [PRIVATE, SHOWN], student="SECRET")
AS_SET = packed_worksheet([pin(1, on(SHOWN), question="Why?"), pin(3, on(SHOWN), heading="Zoë")], [SHOWN])


def fetched(launch):
    client = create_app(launch).server.test_client()
    with client.get("/api/course", query_string={"name": launch.files[0].name}) as response:
        return response.data


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("week-3-with-answers.regression", OWN),
        ("week-3.txt", OWN),
        ("notepad.regression", codecs.BOM_UTF8 + OWN),
        ("spaced.regression", OWN.replace(b'{"format":', b'{ "format": ')),
    ],
    ids=["saved", "renamed", "marked", "spaced"],
)
def test_a_server_and_a_site_give_out_a_worksheet_as_set(tmp_path, name, content):
    (path := tmp_path / name).write_bytes(content)
    for launch in launch_on(tmp_path), launch_on(path):
        (published,) = course_of(launch).files.values()
        assert published == fetched(launch)
        assert read_work(published) == read_work(AS_SET)
        assert b"SECRET" not in published + opening_answers(launch)
        assert launch.withheld() == [f"{name} is given out without its answers. Your own file keeps them."]
    assert path.read_bytes() == content


def test_answers_that_are_saved_over_a_served_file_stay_private(tmp_path):
    (path := tmp_path / "a.regression").write_bytes(AS_SET)
    launch = launch_on(tmp_path)
    assert (fetched(launch), launch.withheld()) == (AS_SET, [])
    path.write_bytes(OWN)
    assert read_work(fetched(launch)) == read_work(AS_SET)


@pytest.mark.parametrize(
    "content",
    [
        OWN[:-3],
        json.dumps(json.loads(OWN.split(b"\n")[0]), indent=1).encode(),
        OWN.decode().encode("utf-16"),
        b"Week 3\n" + OWN,
        OWN[5:],
        gzip.compress(OWN),
    ],
    ids=["cut", "tidied", "utf-16", "headed", "beheaded", "zipped"],
)
def test_a_damaged_worksheet_is_not_given_out(tmp_path, content):
    (tmp_path / "a.regression").write_bytes(content)
    assert b"damaged" in (refusal := fetched(launch_on(tmp_path)))
    assert b"SECRET" not in refusal
    with pytest.raises(DataError, match=r"a\.regression cannot go on the site"):
        course_of(launch_on(tmp_path))


def test_a_reading_that_only_an_answer_wrote_out_is_given_once(tmp_path):
    brief = on(SHOWN, reading="0" * 16)
    kept = view(SHOWN, reading="0" * 16, resolved={"decimal": ","})
    pins = [pin(1, brief, kept=kept), pin(2, brief)]
    (tmp_path / "a.regression").write_bytes(packed_worksheet(pins, [SHOWN]))
    given = fetched(launch_on(tmp_path))
    assert given.count(b"decimal") == 1
    assert [one.view.document.source.resolved.decimal for one in read_work(given)[0].worksheet.pins] == [
        ",",
        ",",
    ]


def test_other_saved_work_is_given_out_byte_for_byte():
    path = FOLDER / "version-1.regression"
    assert fetched(launch_on(path)) == path.read_bytes()


@pytest.mark.parametrize("flags", [[], ["--host", "0.0.0.0"], ["--allow-host", "stats.example.edu"]])
def test_the_command_shows_a_files_answers_only_while_it_is_not_shared(tmp_path, monkeypatch, flags):
    (path := tmp_path / "a.regression").write_bytes(OWN)
    launches = []
    monkeypatch.setattr(start, "serve", lambda launch, *_, **__: launches.append(launch))
    main([str(path), *flags])
    main([str(tmp_path), *flags])
    assert [b"SECRET" in fetched(launch) for launch in launches] == [not flags, False]


def test_collect_reads_the_lecturers_own_file(tmp_path, capsys):
    (tmp_path / "a.regression").write_bytes(OWN)
    fetched(launch_on(tmp_path))
    main(["collect", str(tmp_path)])
    assert "Why?,SECRET" in capsys.readouterr().out
