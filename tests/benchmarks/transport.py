"""One frame's round trip by the app's own route, beside the same frame by a Dash callback."""

import sys
from statistics import median

from tests.benchmarks.harness import open_page
from tests.benchmarks.servers import serve

ROUND_TRIPS = """
const main = document.querySelector("script[src$='/js/main.js']").src;
const { ask } = await import(new URL("core/engine.js", main));
const { state } = await import(new URL("model/store.js", main));
const byCallback = (turn) => new Promise((resolve) => {
  dash_clientside.benchmark = { receive: (answer) => void resolve(JSON.parse(answer.frame)) };
  dash_clientside.set_props("question", { data: { turn, question: { document: state.doc } } });
});
const times = [[], []];
for (let turn = 0; turn < 100; turn++) {
  for (const [index, trip] of [() => ask("frame/explore"), byCallback].entries()) {
    const began = performance.now();
    await trip(turn);
    times[index].push(performance.now() - began);
  }
}
return times;
"""


def run():
    with serve([sys.executable, "-m", "tests.benchmarks.peers.transports"]) as url, open_page() as page:
        page.visit(url)
        page.rest()
        route, callback = map(median, page.driver.execute_script(f"return (async () => {{{ROUND_TRIPS}}})()"))
    return [("n = 50", f"route {route:.1f} ms, Dash callback {callback:.1f} ms: {callback / route:.1f}x")]
