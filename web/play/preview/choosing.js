// Choosing what to show until Python answers.

import { KEYS, PREPARED_LEVELS, SAVES } from "#protocol";
import { today } from "../../base/days.js";
import { site } from "../../base/site.js";
import { local } from "../../storage/local.js";
import { levelOf } from "../../storage/settings.js";
import { readSummary } from "../../storage/summary.js";
import { cachedView } from "../../storage/views.js";
import { fetchFirstDeals } from "./files.js";
import { GlimpsePreview, glimpsedVariant } from "./glimpse.js";
import { Preview } from "./preview.js";
import { RecordedPreview, storedMoves } from "./recorded.js";

/** @import {Address} from "../address.js" */

/**
 * Take the last visit's cards, or those of a shared link, or some that the build dealt. Failing all,
 * take the shape of the table, with every card face down.
 * @param {Address} address
 * @param {boolean} pythonIsUp then only a first deal is worth fetching
 * @returns {Promise<Preview>}
 */
export async function previewOf({ page, query, fragment }, pythonIsUp) {
  // Any other part of a query was added on the way, as by a tracker.
  const asked = query
    .split("&")
    .filter((part) => /^(deal|daily|rules|next|puzzle|lesson|step|drill|rush)\b/.test(part))
    .join("&");
  const isGame = page in site.names;
  const isFirst = isGame && !asked && takesPreparedDeal(page);
  if (pythonIsUp && !isFirst) return new Preview();

  const path = `${page}/${asked ? `?${asked}` : ""}`.replace("=today", `=${today()}`);
  const cached = !fragment && cachedView(path);
  if (cached) return new RecordedPreview(cached.view, cached.recording);

  const glimpsed = glimpsedVariant(`${query}#${fragment}`) ?? "";
  const variant = isGame ? page : glimpsed;
  const built = Object.hasOwn(site.names, variant) && (await fetchFirstDeals(variant));
  if (!built) return new Preview();
  const { views, rule } = built;
  const glimpse =
    glimpsed === variant && GlimpsePreview.read(`${query}#${fragment}`, views[0], rule);
  if (glimpse || !isGame) return glimpse || new Preview();

  if (isFirst) {
    const begun = views.find(({ deal }) => deal === storedMoves(views[0])?.deal);
    return new RecordedPreview(begun ?? views[Math.floor(Math.random() * views.length)]);
  }
  const piles = views[0].piles.map((pile) => ({
    ...pile,
    cards: pile.cards.map(({ key }) => ({ key })),
  }));
  return Object.assign(new Preview(), {
    rule: [rule],
    faceDown: { piles, marked: [], won: false },
  });
}

/** A player who has a rating waits for a deal that suits it, and that they have not met. @param {string} page */
const takesPreparedDeal = (page) =>
  !hasSaves(page) &&
  !local.read(KEYS.dealt + page) &&
  !readSummary()?.ratings.length &&
  PREPARED_LEVELS.includes(levelOf(page));

/** @param {string} page */
const hasSaves = (page) =>
  local.readAll((key) => SAVES[page].some((start) => key.startsWith(start))).size > 0;
