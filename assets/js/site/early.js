/**
 * Starts Python while the page's other scripts run. The page has the network to itself until Plotly, its
 * largest part, has arrived.
 */

import { address } from "../core/dom.js";
import { launch } from "../core/launch.js";
import { python } from "./python.js";

new PerformanceObserver((entries, observer) => {
  if (!entries.getEntriesByName(location.origin + address(launch.plotly)).length) return;
  observer.disconnect();
  python.start();
}).observe({ type: "resource", buffered: true });
