/** What can be done with a worksheet from any page. The code for each loads when it is first needed. */

import { addActions, addKeys } from "../core/actions.js";
import { isEmbedded } from "../core/dom.js";
import { show } from "../opening/open.js";
import { bundledWorksheet } from "../shell/opening.js";
import { saveWorksheet } from "./files.js";
import { binder } from "./state.js";
import { canPin } from "./views.js";

const pin = async () => (await import("./pinning.js")).pinScreen();

addActions({
  pin,
  "open-worksheet": async (name) => show(await bundledWorksheet(name)),
  "save-worksheet": () => saveWorksheet(binder.sheet),
  "hand-in": async () => (await import("./handing-in.js")).offerHandIn(),
});
addKeys({ k: pin }, undefined, () => canPin() && !isEmbedded());
