"""Python collects cycles by their number, so one that holds a file's cells could stay for hours."""

import gc
import gzip
import tracemalloc
from contextlib import contextmanager

import pytest

from regression_explorer import create_app
from regression_explorer.engine.cache import Tables
from tests.app.servers import BINARY, body, long_csv

pytestmark = pytest.mark.slow

NUMBERS = long_csv(40_000)
EVERY_TYPE = b"name,day,took,price,group\n" + b"".join(
    b"n%d,2020-01-%02d,%d:20,$%d.5,%c\n" % (row, row % 28 + 1, row % 50, row, 97 + row % 3)
    for row in range(4_000)
)
NO_HEADER = {"header_row": 900_000}


@contextmanager
def nothing_collected():
    gc.disable()
    tracemalloc.start()
    try:
        yield
    finally:
        tracemalloc.stop()
        gc.enable()


@pytest.mark.parametrize(
    ("file", "options", "status"),
    [
        pytest.param(NUMBERS, {}, 200, id="numbers"),
        pytest.param(EVERY_TYPE, {}, 200, id="every type"),
        pytest.param(NUMBERS, NO_HEADER, 400, id="refused early"),
        pytest.param(
            EVERY_TYPE, {"column_settings": [{"column": 1, "type": "date"}]}, 400, id="refused late"
        ),
        pytest.param(gzip.compress(NUMBERS), NO_HEADER, 400, id="refused in a child"),
    ],
)
def test_a_file_leaves_no_large_garbage(file, options, status):
    sent, tables = body({"args": {"source": {"kind": "file", "options": options}}}, file), Tables()
    client = create_app(tables=tables).server.test_client()

    def held_after_one():
        assert client.post("/api/command/open", data=sent, headers=BINARY).status_code == status
        tables._cache.clear()
        return tracemalloc.get_traced_memory()[0]

    held_after_one()
    with nothing_collected():
        first, second = held_after_one(), held_after_one()
    assert second - first < len(file) / 3
