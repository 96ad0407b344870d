"""A scatter matrix as Plotly's guide would have it: a callback returns plotly.express.scatter_matrix."""

import argparse

import pandas as pd
import plotly.express as px
import waitress
from dash import Dash, Input, Output, dcc, html

from tests.benchmarks.servers import HOST


def make_app(frame):
    app = Dash(__name__, update_title=None, enable_mcp=False, shared_storage=None)
    # The empty graph loads plotly.js before the click, as a first page with a plot on it would.
    app.layout = [
        dcc.Location(id="address"),
        dcc.Link("Matrix", href="/matrix"),
        html.Div(dcc.Graph(), id="page"),
    ]

    @app.callback(Output("page", "children"), Input("address", "pathname"))
    def show(pathname):
        if pathname != "/matrix":
            return dcc.Graph(id="scatter")
        figure = px.scatter_matrix(frame, width=1000, height=650)
        return dcc.Graph(id="matrix", figure=figure, config={"displayModeBar": False})

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("file")
    parser.add_argument("--port", type=int, required=True)
    arguments = parser.parse_args()
    waitress.serve(make_app(pd.read_csv(arguments.file)).server, host=HOST, port=arguments.port)
