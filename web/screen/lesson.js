// Shows a new player the Yukon move, once, the first time that the table offers one.

import { toast } from "../notices/notices.js";
import { lessonTaught } from "../storage/notes.js";

/** @import {View} from "#protocol" */
/** @import {Table} from "../table/table.js" */

/** @param {Table} table @param {View} view */
export function teachTheYukonMove(table, view) {
  if (lessonTaught.read()) return;
  for (const { cards } of view.piles) {
    const lifted = cards.find(
      ({ moves }, index) => moves?.length && cards[index + 1]?.in_order === false,
    );
    if (!lifted?.moves || cards.length > 15) continue; // A long column would hide the point.
    lessonTaught.write();
    toast(
      `Any face-up card can move, and takes every card on it along. Tap or drag the ${lifted.name}.`,
      20_000,
      () => table.light({ advice: null }),
    );
    table.light({ advice: { card: lifted.key, pile: lifted.moves[0].to } });
    return;
  }
}
