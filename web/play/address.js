// The address bar and the browser's history, as far as they concern the game on the table.

import { PREPARED_LEVELS, SAVES } from "#protocol";
import { today } from "../base/days.js";
import { site } from "../base/site.js";
import { local } from "../storage/local.js";
import { lastAddress } from "../storage/notes.js";
import { settings } from "../storage/settings.js";
import { cachedView } from "../storage/views.js";

/** @import {View} from "#protocol" */

/**
 * @typedef {object} Address
 * @property {string} variant
 * @property {string} path from the site's root
 * @property {string | null} deal
 * @property {string | null} daily
 * @property {string | null} game the id of the game that this entry of the history last showed
 */

/** @param {string} variant @returns {Address} */
export function readAddress(variant) {
  const query = new URLSearchParams(location.search);
  const [deal, daily] = [query.get("deal"), query.get("daily")];
  const asked = daily === null ? deal !== null && `?deal=${deal}` : `?daily=${daily}`;
  const game = typeof history.state?.game === "string" ? history.state.game : null;
  return { variant, path: `${variant}/${asked || ""}`, deal, daily, game };
}

/** Make a reload, or Back, return to this game and not to a link that has been left. @param {View} view */
export function showAddress(view) {
  const [address, game] = [site.address(view.address), view.table.id];
  if (location.href.split("#")[0] !== address || history.state?.game !== game)
    history.replaceState({ game }, "", address);
  lastAddress.write(address);
}

/**
 * Find cards to show until Python is up: those of the last visit, or some that the build dealt.
 * @param {Address} address
 * @param {boolean} preparedOnly Python is up, so only a first deal is worth fetching
 * @returns {Promise<{view: View, prepared: boolean} | null>}
 */
export async function earlyView({ variant, path, deal, daily }, preparedOnly) {
  const cached = !preparedOnly && cachedView(path.replace("=today", `=${today()}`));
  if (cached) return { view: cached, prepared: false };
  const saves = local.readAll((key) => SAVES[variant].some((start) => key.startsWith(start)));
  if (saves.size || deal !== null || daily !== null) return null;
  if (!PREPARED_LEVELS.includes(settings.get("difficulty"))) return null;
  try {
    const signal = AbortSignal.timeout(3000);
    /** @type {View[]} */
    const openings = await (
      await fetch(site.address(`openings/${variant}.json`), { signal })
    ).json();
    return { view: openings[Math.floor(Math.random() * openings.length)], prepared: true };
  } catch {
    return null;
  }
}
