// The last view of each variant's game, so that its cards can be drawn before Python is up.

import { KEYS } from "#protocol";
import { hashOf } from "../base/hash.js";
import { site } from "../base/site.js";
import { local } from "./local.js";

/** @import {Recording, View} from "#protocol" */

/** @typedef {{view: View, recording: Recording | null}} Cached */

/** @param {View} view @param {Recording | null} [recording] of the next move or two */
export function cacheView(view, recording = null) {
  const text = JSON.stringify({ view, recording });
  local.cache(view.keys.cached_view, `${checkOf(view, text)} ${text}`);
}

/** @param {string} address @returns {Cached | null} only if it shows exactly what is saved */
export function cachedView(address) {
  for (const stored of local.readAll((key) => key.startsWith(KEYS.cachedViews)).values()) {
    if (!stored.includes(JSON.stringify(address))) continue;
    try {
      const text = stored.slice(stored.indexOf(" ") + 1);
      /** @type {Cached} */
      const cached = JSON.parse(text);
      const isTrue = stored.startsWith(`${checkOf(cached.view, text)} `);
      if (isTrue && cached.view.opened_by.includes(address)) return cached;
    } catch {
      // A damaged view is replaced when its game is next opened.
    }
  }
  return null;
}

/** Tie a view to its save and to this release, and show up any damage to it. @param {View} view @param {string} text */
function checkOf(view, text) {
  return hashOf(site.assets.worker + local.read(view.keys.save) + text);
}
