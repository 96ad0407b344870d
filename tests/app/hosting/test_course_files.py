"""A course's files arrive whole under gunicorn, which sends a file by its descriptor."""

import pytest
import requests

from regression_explorer.hosting.addresses import LOCAL
from tests.app.servers import PATIENCE, gunicorn

pytestmark = pytest.mark.slow


def test_files_shorter_and_longer_than_a_buffer_arrive_whole(tmp_path):
    course = tmp_path / "course"
    course.mkdir()
    for n_rows in (3, 30_000):
        (course / f"{n_rows}.csv").write_text("x,y\n" + "".join(f"{x},{x**2}\n" for x in range(n_rows)))
    with gunicorn(tmp_path / "log", REGRESSION_EXPLORER_FILES=str(course)) as master:
        address = f"http://{LOCAL}:{master.port}/api/course"
        for file in course.iterdir():
            assert requests.get(address, {"name": file.name}, timeout=PATIENCE).content == file.read_bytes()
