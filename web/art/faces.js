// A card's face, drawn from its top left corner. The index is apart, as it shrinks with its strip.

import { drawSuit } from "./suits.js";

/** @import {CardSize, Rect} from "../layout/layout.js" */
/** @import {Palette} from "./palette.js" */

/**
 * @typedef {object} Court half a figure, in a box of 1300 by 2000
 * @property {{ink: string, stroke: number, path: string}[]} layers
 * @property {{x: number, y: number, size: number, degrees: number}[]} trimmings
 * @property {boolean} mirrored
 * @property {boolean} pipOnLeft
 */

/** @typedef {{size: CardSize, palette: Palette, courts: Record<string, Court>}} Art */

export const INDEX_FONT = '"Roboto Slab", Georgia, serif';
const CAPITAL_HEIGHT = 0.711; // of the font's size
const ROOM_FOR_PIPS = 64; // a narrower card has one large pip

/** @type {Record<string, string>} */
const COURT_INKS = { gold: "#e9b949", red: "#c4161c", blue: "#25407a", black: "#16181d" };

// The pips of each number card: how far down those of the side pair lie, and those of the middle.
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

export const cornerOf = (/** @type {CardSize} */ size) => size.width * 0.07 + 1;

/** @param {CanvasRenderingContext2D} pen @param {Art} art */
export function drawBlank(pen, { size, palette }) {
  pen.beginPath();
  pen.roundRect(0.4, 0.4, size.width - 0.8, size.height - 0.8, cornerOf(size));
  // The light falls from above, so the foot of a card is a little darker.
  const shading = pen.createLinearGradient(0, size.height * 0.3, 0, size.height);
  shading.addColorStop(0, palette.paper);
  shading.addColorStop(1, palette.shade);
  pen.fillStyle = shading;
  pen.fill();
  pen.strokeStyle = palette.edge;
  pen.lineWidth = 0.8;
  pen.stroke();
}

/** @param {CanvasRenderingContext2D} pen @param {string} card @param {Art} art */
export function drawFace(pen, card, art) {
  const { width, height, strip } = art.size;
  const [rank, suit] = card;
  const margin = width * 0.06;
  const corner = classicCorner(art.size);
  const side = margin + corner.width;
  const [x, y] = art.palette.classic ? [side, height * 0.08] : [margin, strip + 1];
  const body = {
    x,
    y,
    width: width - 2 * x,
    height: height - y - (art.palette.classic ? y : margin),
  };
  drawBlank(pen, art);
  pen.fillStyle = art.palette.inks[suit];
  const hasRoomForOneCorner = width < ROOM_FOR_PIPS || corner.width > width * 0.22;
  if (art.palette.classic && hasRoomForOneCorner) {
    drawSuit(pen, suit, width * 0.66, height * 0.74, width * 0.48);
    drawClassicCorner(pen, card, art);
    return;
  }
  if (art.courts[card]) {
    drawCourt(pen, art.courts[card], suit, body);
  } else if (PIPS[rank] && width >= ROOM_FOR_PIPS) {
    drawPips(pen, PIPS[rank], suit, body);
  } else {
    const pip = Math.min(body.height * 0.8, width * (art.palette.classic ? 0.36 : 0.6));
    drawSuit(pen, suit, width / 2, body.y + body.height * 0.49, pip);
  }
  if (!art.palette.classic) return;
  for (const upsideDown of [false, true]) {
    pen.save();
    if (upsideDown) pen.transform(-1, 0, 0, -1, width, height);
    drawClassicCorner(pen, card, art);
    pen.restore();
  }
}

/** The height of a rank. It is the same on a covered card as on the last. @param {number} strip */
const capitalIn = (strip) => strip * 0.62 + 1.3;

/** @param {CardSize} size */
function classicCorner({ width, strip }) {
  const capital = capitalIn(strip);
  return { capital, width: Math.max(capital * 0.82, width * 0.15) };
}

/** Draw the rank over the suit. @param {CanvasRenderingContext2D} pen @param {string} card @param {Art} art */
function drawClassicCorner(pen, [rank, suit], { size, palette }) {
  const { capital, width } = classicCorner(size);
  const [middle, top] = [size.width * 0.045 + width / 2, 2.5 + size.width * 0.03];
  pen.fillStyle = palette.inks[suit];
  if (palette.banded.includes(suit)) {
    pen.beginPath();
    pen.roundRect(1, 1, 2 * middle - 1, top + capital * 2.15, cornerOf(size) - 1);
    pen.fill();
    pen.fillStyle = palette.paper;
  }
  pen.textAlign = "center";
  pen.font = `700 ${capital / CAPITAL_HEIGHT}px ${INDEX_FONT}`;
  pen.fillText(rank === "T" ? "10" : rank, middle, top + capital, width * 1.12);
  drawSuit(pen, suit, middle, top + capital * 1.6, capital * 0.8);
}

/**
 * Rank and suit side by side, as large as the strip allows.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} card
 * @param {number} shows the height that is not covered
 * @param {Art} art
 * @param {boolean} onFace the whole face is drawn beneath, not a blank card
 */
export function drawIndex(pen, [rank, suit], shows, { size, palette }, onFace) {
  if (palette.classic && onFace) return; // That face has its own corners.
  const strip = Math.min(shows, size.strip);
  const capital = capitalIn(strip);
  const top = (strip - capital) / 2 + 0.3;
  const margin = size.width * 0.06;
  pen.fillStyle = palette.inks[suit];
  if (palette.banded.includes(suit)) {
    const corner = cornerOf(size) - 1;
    pen.beginPath();
    pen.roundRect(1, 1, size.width - 2, strip - 1, [corner, corner, 0, 0]);
    pen.fill();
    pen.fillStyle = palette.paper;
  }
  const pip = Math.min(capital * 1.08, size.width * 0.4);
  // Whole half-pixels, so that an animation does not ask for a hundred sizes of the font.
  pen.font = `700 ${Math.round((2 * capital) / CAPITAL_HEIGHT) / 2}px ${INDEX_FONT}`;
  pen.fillText(rank === "T" ? "10" : rank, margin, top + capital, size.width - 3.2 * margin - pip);
  // In the corner: nearer the middle, it would be counted as one more pip.
  drawSuit(pen, suit, size.width - margin - pip / 2, top + capital / 2, pip);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[][]} pips
 * @param {string} suit
 * @param {Rect} body
 */
function drawPips(pen, [sides, middle], suit, body) {
  const size = Math.min(body.height * (sides.length > 3 ? 0.205 : 0.235), body.width * 0.36);
  const [top, span] = [body.y + body.height * 0.16, body.height * 0.7];
  const pip = (/** @type {number} */ across, /** @type {number} */ down) =>
    drawSuit(
      pen,
      suit,
      body.x + body.width * across,
      top + span * down,
      size,
      down > 0.5 ? 180 : 0,
    );
  for (const down of sides) for (const across of [0.23, 0.77]) pip(across, down);
  for (const down of middle) pip(0.5, down);
}

/**
 * The upper figure from the tip of its crown, as far down as the card has room for.
 * @param {CanvasRenderingContext2D} pen in the suit's colour
 * @param {Court} court
 * @param {string} suit
 * @param {Rect} body
 */
function drawCourt(pen, court, suit, body) {
  const suitInk = pen.fillStyle;
  // Past 1350 the other figure's chin would show; with nearly room for both, show both whole.
  const whole = body.height > body.width * 1.12;
  const down = whole ? body.height / 2000 : Math.max(body.height / 1350, body.width / 1300);
  const across = whole ? Math.min(body.width / 1300, down * 1.22) : down;
  const width = Math.min(body.width, across * 1300);
  pen.save();
  pen.beginPath();
  pen.roundRect(body.x + (body.width - width) / 2, body.y, width, body.height, width * 0.03);
  pen.strokeStyle = COURT_INKS.blue;
  pen.lineWidth = 0.6;
  pen.fillStyle = "#fffdf7";
  pen.fill();
  pen.stroke();
  pen.clip();
  pen.translate(body.x + body.width / 2, body.y + 1000 * down);
  pen.scale(across, down);

  /** @param {boolean} mirrored @param {() => void} draw */
  const bothWaysUp = (mirrored, draw) => {
    for (const way of [1, -1]) {
      pen.save();
      pen.scale(mirrored ? -way : way, way);
      pen.translate(-650, -1000);
      draw();
      pen.restore();
    }
  };
  pen.lineJoin = pen.lineCap = "round";
  for (const { ink, stroke, path } of court.layers) {
    const outline = new Path2D(path);
    pen.fillStyle = pen.strokeStyle = COURT_INKS[ink];
    pen.lineWidth = stroke * 1.3;
    bothWaysUp(court.mirrored, () => (stroke ? pen.stroke(outline) : pen.fill(outline)));
  }
  pen.fillStyle = suitInk;
  bothWaysUp(court.mirrored, () => {
    for (const { x, y, size, degrees } of court.trimmings)
      drawSuit(pen, suit, x, y, size * 0.8, degrees);
  });
  bothWaysUp(false, () => drawSuit(pen, suit, court.pipOnLeft ? 185 : 1115, 215, 290));
  pen.restore();
}
