// The address bar and the browser's history, as far as they concern the game on the table.

import { today } from "../base/days.js";
import { site } from "../base/site.js";
import { lastAddress } from "../storage/notes.js";

/** @import {Update} from "#protocol" */

/**
 * @typedef {object} Address as the browser gives it. Python reads the query and the fragment.
 * @property {string} page
 * @property {string} query
 * @property {string} fragment
 * @property {string | null} shown the id of the game that this entry of the history last showed
 * @property {boolean} is_chosen the player has just pressed a link to it, within the site
 */

/** @param {string} page @returns {Address} */
export function currentAddress(page) {
  const { game, chosen } = history.state ?? {};
  const [query, fragment] = [location.search.slice(1), location.hash.slice(1)];
  const shown = typeof game === "string" ? game : null;
  return { page, query, fragment, shown, is_chosen: Boolean(chosen) };
}

/** Say whether the address bar stands for today's daily, and the table has an earlier one. */
export const isOutOfDate = () => history.state?.daily?.endsWith(today()) === false;

/**
 * Make a reload, or Back, return to this game and not to a link that has been left.
 * @param {Update} update
 */
export function showAddress({ view, follows_today }) {
  const [dated, game] = [site.link(view.address), view.game.id];
  const undated = dated.replace(/daily=.*/, "daily=today");
  const daily = follows_today || history.state?.daily === view.link ? view.link : undefined;
  const address = daily ? undated : dated;
  const isNoted = history.state?.game === game && history.state.daily === daily;
  if (location.href.split("#")[0] !== address || !isNoted)
    history.replaceState({ game, daily }, "", address);
  // The installed app has no bookmarks, so it moves on from today's daily however that was opened.
  lastAddress.write(dated.endsWith(today()) ? undated : address);
}
