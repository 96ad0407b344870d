"""The examples in docs/extending.md, run as they are written."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from dash import Dash, Input, Output, dcc, html

ROOT = Path(__file__).parents[3]
PANEL, ENGINE = re.findall(r"```python\n(.*?)```", (ROOT / "docs/extending.md").read_text("utf-8"), re.DOTALL)
CARS = pd.read_csv(ROOT / "datasets/csv/stopping-distance.csv")


def words(x, y):
    misses = y - np.polyval(np.polyfit(x, y, 1), x)
    return f"Half the residuals are within {np.median(np.abs(misses)):.2f} of zero."


@pytest.mark.server("It adds Dash callbacks, which run on a server.")
def test_the_panel_follows_each_finished_edit_and_no_move_of_a_drag(serve):
    assert len([line for line in PANEL.splitlines() if line]) <= 10
    example, documents = {}, []
    exec(PANEL.replace("app.run()", ""), example)
    app = example["app"]
    app.callback(Input("document", "data"))(documents.append)
    # What a Dash programmer adds next: a graph, and a callback that runs in the browser.
    app.layout.children += [
        dcc.Graph(id="own", figure={"data": [{"y": [1, 2]}]}, style={"height": 1}),
        html.P(id="name"),
    ]
    app.clientside_callback(
        "(doc) => doc?.source.name", Output("name", "children"), Input("document", "data")
    )
    Dash("another", requests_pathname_prefix="/elsewhere/")
    page = serve(app=app).visit()
    page.until(lambda: page.text("#typical-miss") == words(CARS.speed, CARS.dist))
    page.until(lambda: page.text("#name") == "stopping-distance")
    page.find("#own .js-plotly-plot .point")

    documents.clear()
    page.mouse.drag(page.at(24, 120), page.at(10, 100))
    page.until(lambda: documents)
    page.rest()
    ((point,),) = (document["pair"]["placed"] for document in documents)
    moved = CARS.astype(float)
    moved.loc[48, ["speed", "dist"]] = point["x"], point["y"]
    assert (point["x"], point["y"]) == pytest.approx((10, 100), abs=0.5)
    page.until(lambda: page.text("#typical-miss") == words(moved.speed, moved.dist))
    page.click("#undo").until(lambda: page.text("#typical-miss") == words(CARS.speed, CARS.dist))

    assert page.click("#pages [href='/lessons']").find(".lesson-cards [href='/lessons/sampling']")
    assert page.errors() == []


def test_the_engine_example_prints_the_slope(capsys):
    exec(ENGINE, {})
    assert float(capsys.readouterr().out) == pytest.approx(np.polyfit(CARS.speed, CARS.dist, 1)[0])
