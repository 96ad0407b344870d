// Pointer input for the plain Dash peer. It keeps one request in flight and then sends the newest
// position: Dash drops a reply when its callback fires again, so sending every move would starve it.
const page = document.documentElement;
const plots = () => [...document.querySelectorAll(".js-plotly-plot")];
const drawn = new Map();
let from = null;
let waiting = null;
let move = 0;

function dataAt(event) {
  const [scatter] = plots();
  const { xaxis, yaxis } = scatter._fullLayout;
  const { left, top } = scatter.getBoundingClientRect();
  return [xaxis.p2d(event.clientX - left - xaxis._offset), yaxis.p2d(event.clientY - top - yaxis._offset)];
}

function send() {
  if (!waiting || page.hasAttribute("data-busy")) return;
  page.setAttribute("data-busy", "");
  window.dash_clientside.set_props("drag", { data: { ...waiting, move: ++move } });
  waiting = null;
}

function afterPlot(plot) {
  const { meta } = plot.layout;
  drawn.set(plot, meta?.move);
  if ([...drawn.values()].filter((each) => each === move).length < 3) return;
  document.querySelector("[data-stat=slope]").setAttribute("data-value", meta.slope);
  page.removeAttribute("data-busy");
  send();
}

addEventListener("pointerdown", (event) => (from = dataAt(event)), true);
addEventListener("pointerup", () => (from = null), true);
addEventListener(
  "pointermove",
  (event) => {
    if (!from) return;
    waiting = { from, to: dataAt(event) };
    send();
  },
  true,
);

(function connect() {
  const ready = plots().filter((plot) => plot.layout?.meta && plot.on);
  if (ready.length < 3) {
    requestAnimationFrame(connect);
    return;
  }
  for (const plot of ready) {
    plot.on("plotly_afterplot", () => afterPlot(plot));
    afterPlot(plot);
  }
})();
