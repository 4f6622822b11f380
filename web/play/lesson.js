// Shows a new player the Yukon move, once, the first time that the table offers one.

import { toast } from "../shell/notices.js";
import { local } from "../storage/local.js";

/** @import {View} from "../types.js" */
/** @import {Game} from "./game.js" */

/** @param {Game} game @param {View} view */
export function teachTheYukonMove({ table }, view) {
  if (local.read("cache:taught")) return;
  for (const { cards } of view.columns) {
    const lifted = cards.find(
      ({ targets }, index) => targets.length && cards[index + 1]?.inOrder === false,
    );
    if (!lifted || cards.length > 15) continue; // a long column would hide the point
    local.cache("taught", "1");
    toast(
      `Any face-up card can move, and takes every card on it along. Tap or drag the ${lifted.name}.`,
      20_000,
      () => table.light({ advice: null }),
    );
    table.light({ advice: { card: lifted.card, pile: lifted.targets[0] } });
    return;
  }
}
