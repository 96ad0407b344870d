/** Starts the page. */

import { inTurn } from "./core/actions.js";
import { components } from "./core/components.js";
import { listenToControls } from "./core/controls.js";
import { listenToHistory } from "./core/history.js";
import { listenToMenus } from "./core/menus.js";
import { listenToStage } from "./core/stage.js";
import { listenForFiles } from "./data/open.js";
import "./data/pairs.js";
import "./exports/actions.js";
// Most visits start here, so its script loads with the rest and not after Dash.
import "./pages/explore.js";
import "./saving/actions.js";
import { start } from "./data/start.js";

listenToControls();
listenToMenus();
listenToHistory();
listenToStage();
listenForFiles();
inTurn(start);

// Dash finds components on the window, by their namespace.
Object.assign(window, { regression_explorer: components });
