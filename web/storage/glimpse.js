// The last view of each saved game, so that its cards can be drawn before Python is up.

import { site } from "../shell/site.js";
import { local } from "./local.js";

/** @import {View} from "../types.js" */

const VERSION = 1;

/** @param {View} view @param {number} milliseconds the clock, which may be ahead of the save */
export function keepGlimpse(view, milliseconds) {
  const shown = { ...view, milliseconds };
  local.cache(view.slot, JSON.stringify({ version: VERSION, check: checkOf(shown), view: shown }));
}

/** @param {string} slot @returns {View | null} only if it shows exactly what is saved there */
export function glimpseOf(slot) {
  try {
    const { version, check, view } = JSON.parse(local.read(`cache:${slot}`) ?? "");
    return version === VERSION && view.slot === slot && check === checkOf(view) ? view : null;
  } catch {
    return null;
  }
}

/** Ties a view to its save and to this release, and shows up any damage to it. @param {View} view */
function checkOf(view) {
  const text = site.assets.app + local.read(view.slot) + JSON.stringify(view);
  let hash = 0;
  for (let index = 0; index < text.length; index++)
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}
