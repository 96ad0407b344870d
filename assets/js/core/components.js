/** The React halves of the Dash components in components/ui/elements.py. */

import { Plot, plotlyLoaded } from "../paint/plot.js";
import { busy } from "./busy.js";
import { syncControl } from "./controls.js";
import { address, currentPage, go } from "./dom.js";
import { showHistory } from "../model/history.js";
import { Live } from "./live.js";
import { Choices, Picker } from "./picker.js";
import { TwoLists } from "../menus/lists.js";
import { NewColumns } from "../menus/new-columns.js";
import { RowsMenu } from "../menus/rows.js";

const { createElement, useEffect, useRef, useState } = React;

/** @type {Set<Live>} Those now on the page. */
export const regions = new Set();

/**
 * Run `start` on an element for as long as it is on the page.
 * @param {(element: HTMLElement, signal: AbortSignal) => void} start
 */
function useElement(start) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const leaving = new AbortController();
    if (ref.current) start(ref.current, leaving.signal);
    return () => leaving.abort();
  }, []);
  return ref;
}

export const components = {
  /** @param {{view: string, watch: string[], script?: string, className: string, children: any}} props */
  Live({ view, watch, script, className, children }) {
    const ref = useElement((root, signal) => {
      const live = new Live(root, view, watch, signal);
      regions.add(live);
      signal.addEventListener("abort", () => regions.delete(live));
      showHistory();
      // Nothing shows until it can be used, so that no early click is lost.
      const needs = [script && import(`../${script}.js`), root.querySelector(".plot") && plotlyLoaded];
      busy(
        Promise.all(needs).then(([page]) => {
          if (signal.aborted) return;
          if (page) page.attach(live);
          live.start();
        }),
      );
    });
    return createElement("div", { ref, className: `live ${className}` }, children);
  },

  /** @param {{script: string, className: string, children: any}} props */
  Scripted({ script, className, children }) {
    const ref = useElement((root, signal) =>
      busy(import(`../${script}.js`).then(({ attach }) => signal.aborted || attach(root, signal))),
    );
    return createElement("div", { ref, className }, children);
  },

  /** @param {{path: string, className: string, children: any}} props */
  Link({ path, className, children }) {
    const [page, setPage] = useState(currentPage);
    const ref = useElement((_, signal) =>
      addEventListener("popstate", () => setPage(currentPage), { signal }),
    );
    /** @param {React.MouseEvent} event */
    const onClick = (event) => {
      // With a key held, the browser opens a tab or a window.
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      go(path);
    };
    const current = className === "section" && page.split("/")[0] === path ? "page" : undefined;
    return createElement(
      "a",
      { ref, href: address(path), className, onClick, "aria-current": current },
      children,
    );
  },

  /** @param {{id: string, label: string, editable: boolean}} props */
  Plot({ id, label, editable }) {
    const ref = useElement((element, signal) => new Plot(element, signal));
    const role = editable ? { role: "application", tabIndex: 0 } : { role: "img" };
    return createElement("div", { ref, id, className: "plot", "aria-label": label, ...role });
  },

  /** @param {{attributes: object}} props */
  Control({ attributes }) {
    const ref = useRef(/** @type {HTMLElement | null} */ (null));
    useEffect(() => void (ref.current && syncControl(ref.current)));
    return createElement("input", { ref, ...attributes });
  },

  Picker,
  Choices,
  RowsMenu,
  NewColumns,
  TwoLists,
};
