/** A lesson that needs no script of its own. */

import { Lesson } from "../lessons/lesson.js";

/** @param {import("../core/live.js").Live} live */
export const attach = (live) => new Lesson(live);
