/** Starts the page. */

import { inTurn, listenToKeys } from "./core/actions.js";
import { listenToControls } from "./core/controls.js";
import { listenToFields } from "./core/fields.js";
import { listenToHistory } from "./model/history.js";
import { listenToMenus } from "./core/menus.js";
import { listenToStage } from "./shell/stage.js";
import { listenForFiles } from "./opening/open.js";
import "./pages/data/guesses.js";
import "./model/pairs.js";
import "./exports/actions.js";
// Most visits start here, so its script loads with the rest and not after Dash.
import "./pages/explore/page.js";
import "./saving/actions.js";
import "./worksheet/actions.js";
import { joinDash } from "./shell/dash.js";
import { fetchLaterScripts } from "./shell/later.js";
import { start } from "./shell/start.js";
import { joinFrameAndTab } from "./shell/tab.js";
import { resumeAnswering } from "./worksheet/play/actions.js";

joinDash();
listenToControls();
listenToFields();
listenToKeys();
listenToMenus();
listenToHistory();
listenToStage();
listenForFiles();
inTurn(start).then(fetchLaterScripts);
resumeAnswering();
joinFrameAndTab();
