// The address bar and the browser's history, as far as they concern the game on the table.

import { site } from "../base/site.js";
import { lastAddress } from "../storage/notes.js";

/** @import {View} from "#protocol" */

/**
 * @typedef {object} Address
 * @property {string} variant
 * @property {string} path from the site's root
 * @property {string | null} deal
 * @property {string | null} daily
 * @property {string} fragment it may carry a friend's challenge
 * @property {string | null} game the id of the game that this entry of the history last showed
 */

/** @param {string} variant @returns {Address} */
export function readAddress(variant) {
  const query = new URLSearchParams(location.search);
  const [deal, daily] = [query.get("deal"), query.get("daily")];
  const asked = daily === null ? deal !== null && `?deal=${deal}` : `?daily=${daily}`;
  const game = typeof history.state?.game === "string" ? history.state.game : null;
  return {
    variant,
    path: `${variant}/${asked || ""}`,
    deal,
    daily,
    fragment: location.hash.slice(1),
    game,
  };
}

/** Make a reload, or Back, return to this game and not to a link that has been left. @param {View} view */
export function showAddress(view) {
  const [address, game] = [site.address(view.address), view.game.id];
  if (location.href.split("#")[0] !== address || history.state?.game !== game)
    history.replaceState({ game }, "", address);
  lastAddress.write(address);
}
