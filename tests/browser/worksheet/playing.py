"""Worksheets to present and to answer."""

import csv
from importlib.resources import files

import numpy as np
import pytest

from regression_explorer.datasets.gallery import load_gallery
from regression_explorer.model.document import Document, Source
from regression_explorer.model.edits import gallery_model
from regression_explorer.model.pair import Pair
from tests.app.worksheets import packed_worksheet, pin


def gallery_pin(number, data="stopping-distance", page="", heading="", question="", **options):
    source, model = Source(kind="gallery", name=data).read_as(load_gallery(data)), gallery_model(data)
    document = Document(source=source, pair=Pair(x=model.x, y=model.y), model=model, **options)
    words = {"heading": heading or f"Heading {number}", "question": question}
    return pin(number, document.model_dump(mode="json"), page, **words)


def slope_of(data):
    """By numpy, from the gallery's own file."""
    model = gallery_model(data)
    path = files("regression_explorer.datasets") / "csv" / f"{data}.csv"
    rows = list(csv.DictReader(path.read_text("utf-8").splitlines()))
    x, y = ([float(row[name]) for row in rows] for name in (model.x, model.y))
    return pytest.approx(np.polyfit(x, y, 1)[0])


def open_set(page, folder, pins):
    """As a student does, and so at its first question."""
    path = folder / "week-3.regression"
    path.write_bytes(packed_worksheet(pins))
    page.upload(path)
    page.until(lambda: page.find("#answer-panel").is_displayed())
    return page.rest()


def present(page, folder, pins):
    if open_set(page, folder, pins).find("#answer-fold").is_displayed():
        page.click("#answer-fold")
    page.click("#answer-close").click("#present")
    page.until(lambda: page.find("#show-place").is_displayed())
    return page.rest()
