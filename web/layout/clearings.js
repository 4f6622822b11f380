// Where a notice can lie without covering a card. Pure, like the layout itself.

import { overlap, SPREAD_ORDER } from "./layout.js";

/** @import {Layout, Rect} from "./layout.js" */

/** @typedef {{left: number, right: number}} Clearing how far it keeps from each side of the felt */

const NARROWEST = 150; // pixels

/** List what a notice should not cover. While a column is spread, that is only its cards. @param {Layout} layout @returns {Rect[]} */
function obstaclesOf({ card, places, piles, trays, spread }) {
  const shown = places.filter(({ order }) => !spread || order >= SPREAD_ORDER);
  const cards = shown.map(({ x, y, shows }) => ({ x, y, width: card.width, height: shows }));
  return spread ? cards : [...cards, ...piles.map(({ slot }) => slot), ...trays];
}

/** Find the widest stretch of the felt that none of these reaches into. @param {Rect[]} rects @param {number} width */
function widestGap(rects, width) {
  let [edge, widest] = [0, { from: 0, to: 0 }];
  for (const rect of [...rects, { x: width, width: 0 }].sort((a, b) => a.x - b.x)) {
    if (rect.x - edge > widest.to - widest.from) widest = { from: edge, to: rect.x };
    edge = Math.max(edge, rect.x + rect.width);
  }
  return widest;
}

/**
 * Choose the widest place at the foot of the felt where a notice covers nothing, or else the one
 * where it covers least.
 * @param {Layout} layout
 * @param {{width: number, height: number}} felt
 * @param {(clearing: Clearing) => Rect} measure lays the notice there, and gives its rectangle
 * @returns {Clearing}
 */
export function clearingFor(layout, felt, measure) {
  const obstacles = obstaclesOf(layout);
  const bottomOf = (/** @type {Rect} */ { y, height }) => y + height;
  const lowestFirst = [...new Set(obstacles.map(bottomOf))].sort((a, b) => b - a);
  let [best, least, tried] = [{ left: 0, right: 0 }, Number.POSITIVE_INFINITY, Number.NaN];
  // Each round keeps clear of one more pile, and so is narrower and has more height.
  for (const bottom of lowestFirst) {
    const lower = obstacles.filter((rect) => bottomOf(rect) > bottom);
    const { from, to } = widestGap(lower, felt.width);
    if (to - from < NARROWEST) break;
    if (to - from === tried) continue;
    tried = to - from;
    const clearing = { left: from, right: felt.width - to };
    const notice = measure(clearing);
    const covered = obstacles.reduce((sum, rect) => sum + overlap(rect, notice), 0);
    if (!covered) return clearing;
    if (covered < least) [best, least] = [clearing, covered];
  }
  return best;
}
