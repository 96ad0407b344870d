import csv
import io

import numpy as np

from regression_explorer.datasets import writer
from regression_explorer.datasets.table import Column, Table


def test_each_cell_is_written_as_it_would_be_alone(monkeypatch):
    monkeypatch.setattr(writer, "ROWS_AT_ONCE", 700)
    random = np.random.default_rng(0)
    edges = [0.0, -0.0, np.nan, 1e-4, 9.9e-5, 1e15, 1e16, 999999999999999.9, 5e-324, 100.0, 10.05]
    numbers = np.append(edges, random.normal(size=2_000) * 10.0 ** random.integers(-20, 20, 2_000))
    whole = np.where(np.isnan(numbers), np.nan, random.integers(3, size=numbers.size))
    columns = (
        Column("number", "number", numbers),
        Column("rounded", "number", numbers.round(1)),
        Column("date", "date", 19_000 + whole / 2, unit="day"),
        Column("text", "text", whole, ("null", 'a, "b"', "1.0,")),
    )
    _, *rows = csv.reader(io.StringIO(writer.table_csv(Table(columns, "number", "rounded"))))
    assert rows == [[column.cell(row) for column in columns] for row in range(numbers.size)]
