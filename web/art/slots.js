// What is printed on the felt where a pile lies, and the stock's count of draws and passes.

import { headingHeight } from "../layout/layout.js";
import { cornerOf, INDEX_FONT } from "./faces.js";
import { drawSuit } from "./suits.js";

/** @import {Message, TableView} from "#protocol" */
/** @import {Layout, Rect} from "../layout/layout.js" */
/** @import {Art} from "./faces.js" */

/** @typedef {(message: Message) => string} Say the build draws with no catalogue of its own */

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {TableView} view
 * @param {Layout} layout
 * @param {Art} art
 * @param {Say} say
 */
export function drawSlots(pen, view, layout, { size, palette }, say) {
  pen.save();
  for (const { x, y, width, height } of layout.trays) {
    pen.beginPath();
    pen.roundRect(x, y, width, height, cornerOf(size) * 1.8);
    pen.fillStyle = "rgb(0 0 0 / 0.3)";
    pen.fill();
  }
  pen.strokeStyle = pen.fillStyle = palette.onFelt;
  pen.lineWidth = 1 + size.width * 0.006;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const { id, slot, zone } of layout.piles) {
    const { kind, suit, sign, heading } = view.piles.find((pile) => pile.id === id) ?? {};
    const height = (suit || sign) && zone.height < slot.height ? zone.height - 2 : slot.height;
    pen.beginPath();
    pen.roundRect(slot.x + 1, slot.y + 1, slot.width - 2, height - 2, cornerOf(size));
    pen.globalAlpha = 0.05;
    pen.fill();
    pen.globalAlpha = 0.3;
    pen.stroke();
    if (suit) drawSuit(pen, suit, slot.x + slot.width / 2, slot.y + height / 2, slot.width * 0.46);
    // A column's sign is a rank, and is printed as a foundation's suit is.
    const isRank = kind === "column";
    pen.font = `700 ${isRank ? size.width * 0.5 : 4 + size.width * 0.2}px ${INDEX_FONT}`;
    pen.globalAlpha = isRank ? 0.35 : 0.6;
    if (sign) pen.fillText(say(sign), slot.x + slot.width / 2, slot.y + height / 2, slot.width - 6);
    pen.globalAlpha = 0.9;
    if (heading)
      pen.fillText(
        say(heading),
        slot.x + slot.width / 2,
        slot.y - headingHeight(size) / 2,
        slot.width,
      );
  }
  pen.restore();
}

/** Show the edges of the cards under a pile's top one. @param {CanvasRenderingContext2D} pen @param {Rect} slot @param {number} count @param {Art} art */
export function drawThickness(pen, { x, y, width, height }, count, { size, palette }) {
  pen.save();
  Object.assign(pen, {
    fillStyle: palette.shade,
    strokeStyle: palette.edge,
    lineWidth: 0.6,
  });
  for (let edge = Math.min(3, Math.ceil((count - 1) / 5)); edge > 0; edge--) {
    pen.beginPath();
    pen.roundRect(x + 0.5, y + edge * (1 + width * 0.008), width - 1, height - 0.5, cornerOf(size));
    pen.fill();
    pen.stroke();
  }
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {TableView} view
 * @param {Layout} layout
 * @param {Art} art
 * @param {Say} say
 */
export function drawBadges(pen, view, layout, art, say) {
  for (const { id, slot } of layout.piles) {
    const { badge, caption } = view.piles.find((pile) => pile.id === id) ?? {};
    const foot = caption ? 8 + slot.width * 0.14 : 0;
    if (badge)
      drawBadge(pen, { ...slot, height: slot.height - foot }, [badge[0], say(badge[1])], art);
    if (caption)
      drawCaption(
        pen,
        { ...slot, y: slot.y + slot.height - foot, height: foot },
        say(caption),
        art,
      );
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Rect} band
 * @param {string} caption
 * @param {Art} art
 */
function drawCaption(pen, { x, y, width, height }, caption, { palette, size }) {
  pen.save();
  pen.beginPath();
  pen.roundRect(x, y, width, height, [0, 0, cornerOf(size), cornerOf(size)]);
  pen.fillStyle = palette.paper;
  pen.fill();
  pen.fillStyle = palette.inks.S;
  pen.textAlign = "center";
  pen.font = `700 ${height * 0.7}px ${INDEX_FONT}`;
  pen.fillText(caption, x + width / 2, y + height * 0.75, width - 4);
  pen.restore();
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
  pen.fillText(unit, x, y + radius * 0.63, radius * 1.45);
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
