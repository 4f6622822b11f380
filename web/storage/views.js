// The last view of each variant's game, so that its cards can be drawn before Python is up.

import { KEYS } from "#protocol";
import { site } from "../base/site.js";
import { local } from "./local.js";

/** @import {View} from "#protocol" */

/** @param {View} view */
export function cacheView(view) {
  local.cache(view.keys.cached_view, JSON.stringify({ check: checkOf(view), view }));
}

/** @param {string} address @returns {View | null} only if it shows exactly what is saved */
export function cachedView(address) {
  for (const text of local.readAll((key) => key.startsWith(KEYS.cachedViews)).values()) {
    try {
      const { check, view } = text.includes(JSON.stringify(address)) && JSON.parse(text);
      if (view?.opened_by.includes(address) && check === checkOf(view)) return view;
    } catch {
      // A damaged view is replaced when its game is next opened.
    }
  }
  return null;
}

/** Tie a view to its save and to this release, and show up any damage to it. @param {View} view */
function checkOf(view) {
  const text = site.assets.app + local.read(view.keys.save) + JSON.stringify(view);
  let hash = 0;
  for (let index = 0; index < text.length; index++)
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}
