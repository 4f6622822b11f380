// What is printed on the felt where a pile lies, and the stock's count of deals.

import { cornerOf, INDEX_FONT } from "./faces.js";
import { drawSuit } from "./suits.js";

/** @import {TableView} from "#protocol" */
/** @import {Layout, Rect} from "../layout/layout.js" */
/** @import {Art} from "./faces.js" */

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {TableView} view
 * @param {Layout} layout
 * @param {Art} art
 */
export function drawSlots(pen, view, layout, { size, palette }) {
  pen.save();
  if (layout.tray) {
    const { x, y, width, height } = layout.tray;
    pen.beginPath();
    pen.roundRect(x, y, width, height, cornerOf(size) * 1.8);
    pen.fillStyle = "rgb(0 0 0 / 0.3)";
    pen.fill();
  }
  pen.strokeStyle = pen.fillStyle = palette.onFelt;
  pen.lineWidth = 1 + size.width * 0.006;
  for (const { id, slot, zone } of layout.piles) {
    const suit = view.piles.find((pile) => pile.id === id)?.suit;
    const height = suit && zone.height < slot.height ? zone.height - 2 : slot.height;
    pen.beginPath();
    pen.roundRect(slot.x + 1, slot.y + 1, slot.width - 2, height - 2, cornerOf(size));
    pen.globalAlpha = 0.05;
    pen.fill();
    pen.globalAlpha = 0.3;
    pen.stroke();
    if (suit) drawSuit(pen, suit, slot.x + slot.width / 2, slot.y + height / 2, slot.width * 0.46);
  }
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {TableView} view
 * @param {Layout} layout
 * @param {Art} art
 */
export function drawBadges(pen, view, layout, art) {
  for (const { id, slot } of layout.piles) {
    const badge = view.piles.find((pile) => pile.id === id)?.badge;
    if (badge) drawBadge(pen, slot, badge, art);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Rect} slot
 * @param {[number, string]} badge
 * @param {Art} art
 */
function drawBadge(pen, slot, [count, unit], { palette }) {
  const [x, y, radius] = [slot.x + slot.width / 2, slot.y + slot.height / 2, 7 + slot.width * 0.2];
  pen.save();
  pen.textAlign = "center";
  if (count) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = palette.paper;
    pen.fill();
  } else {
    pen.globalAlpha = 0.55;
  }
  pen.fillStyle = count ? palette.inks.S : palette.onFelt;
  pen.font = `700 ${radius * 1.1}px ${INDEX_FONT}`;
  pen.fillText(String(count), x, y + radius * 0.14);
  pen.font = `700 ${radius * 0.48}px ${INDEX_FONT}`;
  pen.fillText(unit, x, y + radius * 0.63);
  pen.restore();
}

/**
 * Number the lanes of a spread column, which is read down each in turn.
 * @param {CanvasRenderingContext2D} pen
 * @param {Layout} layout
 * @param {Art} art
 */
export function drawLaneNumbers(pen, { spread }, { palette }) {
  pen.save();
  pen.font = `700 13px ${INDEX_FONT}`;
  pen.textAlign = "center";
  for (const [index, { x, y, width }] of (spread ?? []).entries()) {
    pen.beginPath();
    pen.roundRect(x + width / 2 - 15, y - 19, 30, 17, 8.5);
    pen.fillStyle = palette.paper;
    pen.fill();
    pen.fillStyle = palette.inks.S;
    pen.fillText(`${index + 1}↓`, x + width / 2, y - 6);
  }
  pen.restore();
}
