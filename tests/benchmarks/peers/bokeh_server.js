// Tells the harness where the Bokeh peer's points are, and when a refit has been painted.
export default function ({ plots, line, diagnostics }) {
  const [scatter, ...others] = plots.map((plot) => window.Bokeh.index.get_one(plot));
  const readout = document.body.appendChild(document.createElement("output"));
  readout.dataset.stat = "slope";
  readout.dataset.value = line.gradient;

  // The diagnostics arrive after the point and the line, so their two plots are the last to be painted.
  let slope = line.gradient;
  let stale = new Set();
  diagnostics.properties.data.change.connect(() => {
    slope = line.gradient;
    stale = new Set(others);
  });
  for (const view of others) {
    view.repainted.connect(() => {
      if (stale.delete(view) && stale.size === 0) readout.dataset.value = slope;
    });
  }

  window.scatterPixel = (x, y) => {
    const { left, top } = scatter.el.getBoundingClientRect();
    return [left + scatter.frame.x_scale.compute(x), top + scatter.frame.y_scale.compute(y)];
  };
}
