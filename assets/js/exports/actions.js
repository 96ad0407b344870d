/** The Export menu's actions. What makes the files loads only when one is asked for. */

import { addActions } from "../core/actions.js";
import { busy } from "../core/busy.js";
import { around } from "../core/dom.js";
import { report } from "../core/notices.js";
import { offerPagePlots } from "./menu.js";

addActions({
  // Not awaited, so that a long export does not hold up the edits that follow it.
  export: (request) => void busy(import("./files.js").then(({ save }) => save(request))).catch(report),
  "show-code": async ({ language }) => (await import("./code.js")).showCode(language),
});

// Enter and Space on a summary come as clicks too.
document.addEventListener("click", (event) => around(event, "#export") && offerPagePlots());
