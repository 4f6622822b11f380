// The address bar and the browser's history, as far as they concern the game on the table.

import { site } from "../base/site.js";
import { lastAddress } from "../storage/notes.js";

/** @import {View} from "#protocol" */

/**
 * @typedef {object} Address as the browser gives it. Python reads the query and the fragment.
 * @property {string} page
 * @property {string} query
 * @property {string} fragment
 * @property {string | null} shown the id of the game that this entry of the history last showed
 */

/** @param {string} page @returns {Address} */
export function currentAddress(page) {
  const shown = typeof history.state?.game === "string" ? history.state.game : null;
  return { page, query: location.search.slice(1), fragment: location.hash.slice(1), shown };
}

/** Make a reload, or Back, return to this game and not to a link that has been left. @param {View} view */
export function showAddress(view) {
  const [address, game] = [site.link(view.address), view.game.id];
  if (location.href.split("#")[0] !== address || history.state?.game !== game)
    history.replaceState({ game }, "", address);
  lastAddress.write(address);
}
