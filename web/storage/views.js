// The last view of each variant's game, so that its cards can be drawn before Python is up.

import { KEYS } from "#protocol";
import { parseJson } from "../base/failures.js";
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
    const text = stored.slice(stored.indexOf(" ") + 1);
    /** A damaged one is replaced when its game is next opened. @type {Cached | undefined} */
    const cached = parseJson(text);
    const isTrue = cached?.view?.keys && stored.startsWith(`${checkOf(cached.view, text)} `);
    if (isTrue && cached.view.opened_by.includes(address)) return cached;
  }
  return null;
}

/** Tie a view to its save and to this release, and show up any damage to it. @param {View} view @param {string} text */
function checkOf(view, text) {
  return hashOf(site.assets.worker + local.read(view.keys.save) + text);
}
