import gzip
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from regression_explorer.datasets.options import ReadOptions
from regression_explorer.datasets.reader import read_table
from regression_explorer.datasets.reading.guard import Cancelled
from regression_explorer.datasets.table import DataError
from regression_explorer.engine import cache as tables
from regression_explorer.engine.cache import NotCached, Tables
from regression_explorer.model.document import Source, content_hash
from tests.app.servers import CSV, PATIENCE, long_csv


def source(file, **options):
    return Source(kind="file", hash=content_hash(file), options=ReadOptions(**options))


def test_the_least_recently_used_table_makes_room():
    cache = Tables(most_bytes=40_000)
    first, second, third = (long_csv(1000, slope) for slope in (1, 2, 3))
    for file in (first, second, first, third):
        cache.find(source(file), file)
    assert [cache.find(source(file)).column("y").values[7] for file in (first, third)] == [7, 21]
    with pytest.raises(NotCached):
        cache.find(source(second))


def test_text_counts_towards_the_limit():
    file = b"name,x,y\n" + b"".join(b"%s %d,%d,1\n" % (b"long" * 50, row, row) for row in range(200))
    with pytest.raises(DataError, match="needs more than"):
        Tables(most_bytes=40_000).find(source(file), file)


def test_nobody_can_plant_a_table_under_anothers_hash():
    cache = Tables()
    with pytest.raises(DataError, match="has changed"):
        cache.find(source(CSV), long_csv(5))
    assert cache.find(source(CSV), CSV).x == "dose"


def test_each_reading_is_cached_apart():
    cache = Tables()
    assert [cache.find(source(CSV, header_row=row), CSV).n_rows for row in (1, 2)] == [4, 3]


def test_a_file_sent_twice_at_once_is_parsed_once_and_delays_no_small_one(monkeypatch):
    large, parsed = long_csv(40_000), []
    hashed, begun, release = threading.Barrier(2), threading.Event(), threading.Event()

    def hash_together(file):
        if file is large:
            hashed.wait(PATIENCE)
        return content_hash(file)

    def held(file, options, _, resolved):
        parsed.append(file)
        if file is large:
            begun.set()
            assert release.wait(PATIENCE)
        return read_table(file, options)

    monkeypatch.setattr(tables, "content_hash", hash_together)
    monkeypatch.setattr(tables, "read_table", held)
    cache = Tables()
    with ThreadPoolExecutor() as pool:
        first, second = (pool.submit(cache.find, source(large), large) for _ in range(2))
        assert begun.wait(PATIENCE)
        assert cache.find(source(CSV), CSV).n_rows == 4
        release.set()
    assert first.result() is second.result()
    assert parsed == [large, CSV]


def test_a_slow_file_however_small_delays_no_other(monkeypatch):
    slow, other = gzip.compress(long_csv(9)), gzip.compress(CSV)
    begun, release = threading.Event(), threading.Event()

    def held(file, options, _, resolved):
        if file is slow:
            begun.set()
            assert release.wait(PATIENCE)
            raise DataError("Too slow.")
        return read_table(file, options)

    monkeypatch.setattr(tables, "read_table", held)
    cache = Tables()
    with ThreadPoolExecutor() as pool:
        refused = pool.submit(cache.find, source(slow), slow)
        assert begun.wait(PATIENCE)
        assert [cache.find(source(file), file).n_rows for file in (CSV, other)] == [4, 4]
        release.set()
    assert str(refused.exception()) == "Too slow."
    monkeypatch.undo()
    assert cache.find(source(slow), slow).n_rows == 9


def test_each_student_can_give_up_on_a_shared_reading_without_the_others(monkeypatch):
    file, begun = gzip.compress(CSV), threading.Event()
    cancels = [threading.Event() for _ in range(3)]

    def held(file, options, cancel, resolved):
        if cancel is not cancels[0]:
            return read_table(file, options)
        begun.set()
        assert cancel.wait(PATIENCE)
        raise Cancelled

    monkeypatch.setattr(tables, "read_table", held)
    cache = Tables()
    with ThreadPoolExecutor() as pool:
        began = pool.submit(cache.find, source(file), file, cancels[0])
        assert begun.wait(PATIENCE)
        leaves, stays = (pool.submit(cache.find, source(file), file, cancel) for cancel in cancels[1:])
        cancels[1].set()
        assert isinstance(leaves.exception(PATIENCE), Cancelled)
        assert not began.done()
        cancels[0].set()
    assert isinstance(began.exception(), Cancelled)
    assert stays.result().n_rows == 4


def test_a_grid_is_cached_beside_its_table_and_counts_towards_the_limit():
    cache = Tables(most_bytes=40_000)
    assert cache.find(source(CSV), CSV).n_rows == 4
    with pytest.raises(NotCached):
        cache.grid(source(CSV))
    assert cache.grid(source(CSV), CSV) is cache.grid(source(CSV))
    assert cache.grid(source(CSV)).window().lines[0].cells == ("dose", "response")
    assert cache.find(source(CSV)).n_rows == 4
    with pytest.raises(DataError, match="needs more than"):
        cache.grid(source(long_csv(9_000)), long_csv(9_000))


def test_those_who_wait_for_a_reading_share_its_refusal(monkeypatch):
    parsed, waiting = [], threading.Event()

    def refused(file, *_, resolved):
        parsed.append(file)
        assert waiting.wait(PATIENCE)
        raise DataError("Too slow.")

    monkeypatch.setattr(tables, "read_table", refused)
    monkeypatch.setattr(tables, "wait", lambda *_: waiting.set())
    cache = Tables()
    with ThreadPoolExecutor() as pool:
        refusals = [pool.submit(cache.find, source(CSV), CSV) for _ in range(2)]
    assert [repr(one.exception()) for one in refusals] == ["DataError('Too slow.')"] * 2
    assert parsed == [CSV]
