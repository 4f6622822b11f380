// The files that the build has prepared for a preview. Play can do without them.

import { fetchText, parseJson } from "../../base/failures.js";
import { site } from "../../base/site.js";

/** @import {Message, Recording, View} from "#protocol" */

/** @param {string} variant @returns {Promise<{views: View[], rule: Message} | undefined>} */
export const fetchFirstDeals = (variant) => fetchJson(`first-deals/${variant}.json`, 3000);

/** A recording is too large for the offline copy. @param {View} view @returns {Promise<Recording | undefined>} */
export const fetchRecording = ({ game, deal }) =>
  fetchJson(`recordings/${game.variant}-${deal}-${site.assets.rules}.json`, 20_000);

/** @param {string} path @param {number} milliseconds */
async function fetchJson(path, milliseconds) {
  return parseJson(
    await fetchText(site.address(path), { signal: AbortSignal.timeout(milliseconds) }),
  );
}
