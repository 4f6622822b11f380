// What is printed on the felt where a pile lies, and the stock's count of deals.

import { cornerOf, INDEX_FONT } from "./faces.js";
import { drawSuit } from "./suits.js";

/** @import {Layout} from "../table/layout.js" */
/** @import {Rect, TableView} from "../types.js" */
/** @import {Art} from "./faces.js" */

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {TableView} view
 * @param {Layout} layout
 * @param {Art} art
 */
export function drawSlots(pen, view, layout, { size, palette }) {
  pen.save();
  pen.strokeStyle = pen.fillStyle = palette.onFelt;
  pen.lineWidth = 1 + size.width * 0.006;
  for (const { id, slot, zone } of layout.piles) {
    const foundation = id[0] === "f" && view.foundations[Number(id[1]) - 1];
    const height = foundation && zone.height < slot.height ? zone.height - 2 : slot.height;
    pen.beginPath();
    pen.roundRect(slot.x + 1, slot.y + 1, slot.width - 2, height - 2, cornerOf(size));
    pen.globalAlpha = 0.05;
    pen.fill();
    pen.globalAlpha = 0.3;
    pen.stroke();
    if (foundation) {
      drawSuit(
        pen,
        foundation.suit,
        slot.x + slot.width / 2,
        slot.y + height / 2,
        slot.width * 0.46,
      );
    }
  }
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Rect} slot
 * @param {number} deals
 * @param {Art} art
 */
export function drawDealsLeft(pen, slot, deals, { palette }) {
  const [x, y, radius] = [slot.x + slot.width / 2, slot.y + slot.height / 2, 7 + slot.width * 0.2];
  pen.save();
  pen.textAlign = "center";
  if (deals) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = palette.paper;
    pen.fill();
  } else {
    pen.globalAlpha = 0.55;
  }
  pen.fillStyle = deals ? palette.inks.S : palette.onFelt;
  pen.font = `700 ${radius * 1.1}px ${INDEX_FONT}`;
  pen.fillText(String(deals), x, y + radius * 0.14);
  pen.font = `700 ${radius * 0.48}px ${INDEX_FONT}`;
  pen.fillText(deals === 1 ? "deal" : "deals", x, y + radius * 0.63);
  pen.restore();
}
