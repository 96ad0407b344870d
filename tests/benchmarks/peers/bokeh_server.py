"""The same three plots on a Bokeh server, refitted on every Pan event."""

from functools import partial
from pathlib import Path

from bokeh.events import DocumentReady, Pan, PanStart
from bokeh.layouts import column, row
from bokeh.models import ColumnDataSource, CustomJS, Slope
from bokeh.plotting import figure
from bokeh.server.server import Server

from tests.benchmarks.peers.refit import nearest_row, normal_quantiles, padded_range, read_arguments, refit
from tests.benchmarks.servers import HOST


def fill_document(loaded_x, loaded_y, document):
    x, y = loaded_x.copy(), loaded_y.copy()
    slope, intercept, columns = refit(x, y)
    points = ColumnDataSource({"x": x, "y": y})
    diagnostics = ColumnDataSource(columns | {"quantile": normal_quantiles(len(x))})
    line = Slope(gradient=slope, y_intercept=intercept)

    plot = partial(figure, tools="", toolbar_location=None)
    scatter = plot(width=800, height=640, x_range=padded_range(x), y_range=padded_range(y))
    scatter.scatter("x", "y", source=points)
    scatter.add_layout(line)
    residuals, qq = plot(width=480, height=320), plot(width=480, height=320)
    residuals.scatter("fitted", "residual", source=diagnostics)
    qq.scatter("quantile", "ordered", source=diagnostics)
    held = 0

    def pick(event):
        nonlocal held
        held = nearest_row(x, y, event.x, event.y)

    def move(event):
        # Only what changed is sent: one point, the line, and three columns as binary arrays.
        points.patch({"x": [(held, event.x)], "y": [(held, event.y)]})
        slope, intercept, columns = refit(points.data["x"], points.data["y"])
        line.update(gradient=slope, y_intercept=intercept)
        diagnostics.data.update(columns)

    scatter.on_event(PanStart, pick)
    scatter.on_event(Pan, move)
    document.add_root(row(scatter, column(residuals, qq)))
    report = CustomJS(
        args={"plots": [scatter, residuals, qq], "line": line, "diagnostics": diagnostics},
        code=Path(__file__).with_suffix(".js").read_text(encoding="utf-8"),
        module=True,
    )
    document.js_on_event(DocumentReady, report)


if __name__ == "__main__":
    x, y, port = read_arguments()
    server = Server(
        partial(fill_document, x, y), address=HOST, port=port, allow_websocket_origin=[f"{HOST}:{port}"]
    )
    server.run_until_shutdown()
