/** Decides what the page opens on. */

import { launch } from "../core/launch.js";
import { report } from "../core/notices.js";
import { adopt, documentForCourseFile, documentForName } from "./open.js";

const SAMPLE = "stopping-distance";

export async function start() {
  const named = new URLSearchParams(location.search).get("data");
  try {
    if (named) return adopt(await documentForName(named));
    if (launch.opens) return adopt(await documentForCourseFile(0, launch.opens));
  } catch (error) {
    report(error);
  }
  adopt(await documentForName(SAMPLE));
}
