"""The app as Dash's tutorial would have it: one callback returns three go.Figure."""

from pathlib import Path

import numpy as np
import plotly.graph_objects as go
import waitress
from dash import Dash, Input, Output, dcc, html

from tests.benchmarks.peers.refit import nearest_row, normal_quantiles, padded_range, read_arguments, refit
from tests.benchmarks.servers import HOST

PLOTS = {"scatter": (800, 640), "residuals": (480, 320), "qq": (480, 320)}


def make_app(loaded_x, loaded_y):
    app = Dash(__name__, update_title=None, enable_mcp=False, shared_storage=None)
    script = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    app.index_string = app.index_string.replace("</body>", f"<script>{script}</script></body>")
    scatter, residuals, qq = (
        dcc.Graph(id=name, style={"width": width, "height": height}, config={"displayModeBar": False})
        for name, (width, height) in PLOTS.items()
    )
    app.layout = [
        html.Div([scatter, html.Div([residuals, qq])], style={"display": "flex"}),
        html.Output(**{"data-stat": "slope"}),
        dcc.Store(id="drag"),
    ]
    quantiles = normal_quantiles(len(loaded_x))
    x_range, y_range = padded_range(loaded_x), padded_range(loaded_y)
    # Whichever is quicker at this size: from about 1,000 points that is WebGL, even without a GPU.
    points = go.Scattergl if len(loaded_x) >= 1000 else go.Scatter

    @app.callback([Output(name, "figure") for name in PLOTS], Input("drag", "data"))
    def draw(drag):
        x, y = loaded_x.copy(), loaded_y.copy()
        if drag:
            row = nearest_row(x, y, *drag["from"])
            x[row], y[row] = drag["to"]
        slope, intercept, columns = refit(x, y)
        line = go.Scatter(x=x_range, y=intercept + slope * np.array(x_range), mode="lines")
        layout = {
            "meta": {"slope": slope, "move": drag["move"] if drag else 0},
            "margin": {"l": 50, "r": 10, "t": 10, "b": 40},
            "showlegend": False,
            "dragmode": False,
            "hovermode": False,
        }
        still_axes = {"xaxis": {"range": x_range}, "yaxis": {"range": y_range}}
        return [
            go.Figure([points(x=x, y=y, mode="markers"), line], layout | still_axes),
            go.Figure(points(x=columns["fitted"], y=columns["residual"], mode="markers"), layout),
            go.Figure(points(x=quantiles, y=columns["ordered"], mode="markers"), layout),
        ]

    return app


if __name__ == "__main__":
    x, y, port = read_arguments()
    waitress.serve(make_app(x, y).server, host=HOST, port=port)
