// Still pictures: each game's opening, its link preview, the icons, and a table in miniature.

import { cardSize, layOut } from "../layout/layout.js";
import { drawBack } from "./backs.js";
import { drawBlank, drawFace, drawIndex, INDEX_FONT } from "./faces.js";
import { paletteFor } from "./palette.js";
import { drawBadges, drawSlots } from "./slots.js";
import { drawSuit } from "./suits.js";

/** @import {TableView} from "#protocol" */
/** @import {Art} from "./faces.js" */

const TABLE = { width: 640, height: 600 }; // tall enough to have its foundations on top
const MINIATURE = { width: 450, height: 300 };
const IN_PICTURE = 410; // of that height

/** @param {CanvasRenderingContext2D} pen @param {TableView} view @param {Art["courts"]} courts */
export function drawOpening(pen, view, courts) {
  drawFelt(pen);
  const scale = pen.canvas.width / (TABLE.width + 48);
  pen.scale(scale, scale);
  pen.translate(24, 6);
  drawTable(pen, view, courts);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {TableView} view
 * @param {string} name
 * @param {Art["courts"]} courts
 */
export function drawPreview(pen, view, name, courts) {
  drawFelt(pen);
  pen.fillStyle = "#fffdf7";
  pen.textAlign = "center";
  pen.font = `700 64px ${INDEX_FONT}`;
  pen.fillText(name, pen.canvas.width / 2, 84);
  pen.textAlign = "start";
  pen.translate(216, 116);
  pen.scale(1.2, 1.2);
  drawTable(pen, view, courts);
}

/**
 * Draw the table as it fills a screen.
 * @param {CanvasRenderingContext2D} pen
 * @param {TableView} view
 * @param {Art["courts"]} courts
 * @param {number} ratio device pixels for each CSS pixel
 */
export function drawScreen(pen, view, courts, ratio) {
  drawFelt(pen);
  pen.scale(ratio, ratio);
  const size = { width: pen.canvas.width / ratio, height: pen.canvas.height / ratio };
  drawTable(pen, view, courts, layOut(view, size));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {TableView} view
 * @param {Omit<Art, "size">} look
 * @param {Parameters<typeof drawSlots>[4]} say
 */
export function drawMiniature(canvas, view, look, say) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = pen.canvas.width / MINIATURE.width;
  pen.scale(scale, scale);
  drawTable(pen, view, look.courts, layOut(view, MINIATURE), look.palette, say);
}

/** @param {CanvasRenderingContext2D} pen @param {"rounded" | "square" | "maskable"} shape */
export function drawIcon(pen, shape) {
  const side = pen.canvas.width;
  if (shape === "rounded") {
    pen.beginPath();
    pen.roundRect(0, 0, side, side, side * 0.22);
    pen.clip();
  }
  pen.fillStyle = "#1a6a49";
  pen.fillRect(0, 0, side, side);
  // A maskable icon may be cut down to the middle 80%.
  const scale = (side / 220) * (shape === "maskable" ? 0.8 : 1);
  const art = { size: cardSize(100), palette: paletteFor(), courts: {} };
  pen.translate(side / 2, side / 2);
  pen.scale(scale, scale);
  for (const [suit, x, degrees] of /** @type {const} */ ([
    ["S", -26, -14],
    ["H", 20, 10],
  ])) {
    pen.save();
    pen.translate(x, 0);
    pen.rotate((degrees * Math.PI) / 180);
    pen.translate(-50, -70);
    drawBlank(pen, art);
    pen.fillStyle = art.palette.inks[suit];
    if (suit === "S") {
      drawSuit(pen, suit, 21, 24, 30);
    } else {
      pen.font = `700 52px ${INDEX_FONT}`;
      pen.fillText("Y", 8, 47);
      drawSuit(pen, suit, 57, 94, 62);
    }
    pen.restore();
  }
}

/** @param {CanvasRenderingContext2D} pen */
function drawFelt(pen) {
  const { width, height } = pen.canvas;
  const felt = pen.createRadialGradient(
    width / 2,
    height / 3,
    0,
    width / 2,
    height / 3,
    width * 0.7,
  );
  felt.addColorStop(0, "#21784f");
  felt.addColorStop(1, "#145238");
  pen.fillStyle = felt;
  pen.fillRect(0, 0, width, height);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {TableView} view
 * @param {Art["courts"]} courts
 * @param {Parameters<typeof drawSlots>[4]} [say] the build has put its views into words already
 */
function drawTable(
  pen,
  view,
  courts,
  layout = layOut(view, TABLE, { reserve: TABLE.height - IN_PICTURE }),
  palette = paletteFor(),
  say = String,
) {
  const art = { size: layout.card, palette, courts };
  drawSlots(pen, view, layout, art, say);
  for (const { face: card, x, y, shows } of layout.places) {
    pen.save();
    pen.translate(x, y);
    if (card) {
      if (shows < art.size.height) drawBlank(pen, art);
      else drawFace(pen, card, art);
      drawIndex(pen, card, shows, art, shows >= art.size.height);
    } else {
      drawBack(pen, art);
    }
    pen.restore();
  }
  drawBadges(pen, view, layout, art, say);
}
