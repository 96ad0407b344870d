/** The dialog in which two lists of numbers become a data set. datasets/reading/lists.py reads them. */

import { addActions } from "../core/actions.js";
import { all } from "../core/dom.js";
import { ask } from "../core/engine.js";
import { closeMenus } from "../core/menus.js";
import { openLists } from "../opening/open.js";
import { attempt, refusal, useAnswer } from "./answer.js";

const { createElement: h, useEffect, useRef, useState } = React;

export function TwoLists() {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  // The text outlasts the dialog, so that a slip can be mended.
  const [text, setText] = useState("");
  const [refused, refuse] = useState("");
  const { answer } = useAnswer("lists", text.trim() ? { text } : null);

  useEffect(() => {
    addActions({
      "type-lists"() {
        // The dialog hands the keys back to whatever had them, which must still be in sight.
        closeMenus();
        ref.current?.showModal();
        if (ref.current) all("textarea", ref.current)[0].focus();
      },
    });
  }, []);

  const close = () => ref.current?.close();
  async function use() {
    await openLists(await ask("command/lists", { args: { text } }));
    close();
  }
  /** @param {React.ChangeEvent<HTMLTextAreaElement>} event */
  function onChange({ target }) {
    setText(target.value);
    refuse("");
  }
  /** @param {string[]} cells @param {number} key */
  const line = ([name, ...values], key) =>
    h("tr", { key }, h("th", { scope: "row" }, name), ...values.map((value) => h("td", {}, value)));
  const read = text.trim() && answer?.rows;
  const region = { className: "read", role: "group", tabIndex: 0, "aria-label": "The lists as read" };

  return h(
    "dialog",
    { ref, id: "two-lists", "aria-label": "Type two lists" },
    h(
      "div",
      { className: "row" },
      h("h2", {}, "Type two lists"),
      h("button", { type: "button", className: "close", "aria-label": "Close", onClick: close }),
    ),
    h(
      "p",
      { className: "help" },
      "x on one line and y on the next, with commas or spaces. Names are optional.",
    ),
    h("textarea", {
      value: text,
      onChange,
      rows: 4,
      placeholder: "x = 2, 4, 6, 8\ny = 14, 18, 23, 25",
      spellCheck: false,
      autoCapitalize: "off",
      "aria-label": "Two lists of numbers",
    }),
    h(
      "div",
      { className: "verdict" },
      refusal(refused) ??
        (read && h("div", region, h("table", { className: "numbers" }, h("tbody", {}, read.map(line))))),
    ),
    h(
      "div",
      { className: "row" },
      h("span", { className: "help", role: "status" }, read ? answer.read : ""),
      h(
        "button",
        { type: "button", className: "button primary", onClick: () => attempt(use, refuse) },
        "Plot them",
      ),
    ),
  );
}
