/** The dialog that adds, edits and removes new columns. See `new_columns_dialog` in components/ui/toolbar.py. */

import { addActions } from "../core/actions.js";
import { all } from "../core/dom.js";
import { closeMenus } from "../core/menus.js";
import { useStored } from "../core/picker.js";
import { defineColumn } from "../model/pairs.js";
import { attempt, refusal, useAnswer } from "./answer.js";
import { ExpressionForm } from "./expression.js";

const { createElement: h, useEffect, useRef, useState } = React;

/** @type {Record<string, string>} The button's words, by the menu that the dialog was opened from. */
const VERBS = { x: "Add as x", y: "Add as y", hold: "Add and hold fixed" };

/** @typedef {{name: string, definition: string}} Defined */

export function NewColumns() {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [opened, setOpened] = useState(/** @type {{use: string | null} | null} */ (null));
  const [editing, setEditing] = useState(/** @type {Defined | null} */ (null));
  const [refused, refuse] = useState("");
  // What is typed outlasts closing the dialog, but not being used.
  const [added, setAdded] = useState(0);
  const basis = ["source.hash", "source.name", "model.new"].map(useStored);
  const { answer } = useAnswer("new-columns", opened && {}, basis);
  const focusField = () => void (ref.current?.open && all("input", ref.current)[0].focus());

  useEffect(() => {
    addActions({
      "new-column"(use) {
        // The dialog hands the keys back to whatever had them, which must still be in sight.
        closeMenus();
        setOpened({ use });
        ref.current?.showModal();
        focusField();
      },
    });
  }, []);
  useEffect(focusField, [editing]);

  const close = () => ref.current?.close();
  /** @param {string} definition @param {string | null} use */
  async function define(definition, use) {
    await defineColumn(editing ? { definition, replacing: editing.name } : { definition, use });
    close();
    setAdded(added + 1);
  }
  /** @param {string} name */
  async function remove(name) {
    await defineColumn({ replacing: name });
    if (editing?.name === name) setEditing(null);
    focusField();
  }

  /** @param {string} words @param {string} name @param {() => unknown} onClick */
  const link = (words, name, onClick) =>
    h("button", { type: "button", className: "link", "aria-label": `${words} ${name}`, onClick }, words);
  /** @type {Defined[]} */
  const defined = answer?.columns ?? [];
  const lines = defined.map((one) =>
    h(
      "li",
      { key: one.name },
      h("code", { title: one.definition }, one.definition),
      link("Edit", one.name, () => setEditing(one)),
      link("Remove", one.name, () => attempt(() => remove(one.name), refuse)),
    ),
  );
  const use = editing ? null : (opened?.use ?? null);
  function onClose() {
    setOpened(null);
    setEditing(null);
    refuse("");
  }
  return h(
    "dialog",
    { ref, id: "new-columns", "aria-label": "New column", onClose },
    h(
      "div",
      { className: "row" },
      h("h2", {}, editing ? `Edit ${editing.name}` : "New column"),
      h("button", { type: "button", className: "close", "aria-label": "Close", onClick: close }),
    ),
    h("p", { className: "help" }, "Type a name, then =, then how to work it out. A comparison gives 1 or 0."),
    h(ExpressionForm, {
      key: JSON.stringify([added, editing?.name]),
      label: "Name = expression",
      about: { kind: "column", replacing: editing?.name },
      given: editing?.definition ?? "",
      example: answer?.example ?? "",
      verb: editing ? "Change" : (use && VERBS[use]) || "Add",
      submit: (definition) => define(definition, use),
      otherwise: use ? { verb: "Just add", submit: (definition) => define(definition, null) } : undefined,
    }),
    lines.length > 0 && h("h3", {}, "Made so far"),
    lines.length > 0 && h("ul", {}, lines),
    refusal(refused),
  );
}
