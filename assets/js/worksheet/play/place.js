/** Which question this tab is answering, for a reload to return to. */

import { thisTab } from "../../saving/records.js";

const NAME = "answering";

/** @typedef {{key: string, id: string}} Place The worksheet's key in the storage, and the pin's id. */

/** @returns {Place | null} */
export const placeInWorksheet = () => JSON.parse(thisTab.get(NAME) ?? "null");

/** @param {Place | null} place */
export function notePlace(place) {
  try {
    thisTab.put(NAME, JSON.stringify(place));
  } catch {
    // The worksheet cannot be stored either, and the user has been told that.
  }
}
