// The back of a card.

import { cornerOf, drawBlank } from "./faces.js";

/** @import {Art} from "./faces.js" */

/** Each traces one tile, from -1 to 1. @type {Record<string, (pen: CanvasRenderingContext2D) => void>} */
const PATTERNS = {
  lattice(pen) {
    for (const reach of [1, 0.3]) {
      pen.moveTo(0, -reach);
      for (const [x, y] of [
        [reach, 0],
        [0, reach],
        [-reach, 0],
        [0, -reach],
      ])
        pen.lineTo(x, y);
    }
  },
  scales(pen) {
    pen.moveTo(1, -1);
    pen.arc(0, -1, 1, 0, Math.PI);
    pen.moveTo(2, 0);
    pen.arc(1, 0, 1, 0, Math.PI);
  },
  peaks(pen) {
    for (const y of [0, 1]) {
      pen.moveTo(-1, y);
      pen.lineTo(0, y - 1);
      pen.lineTo(1, y);
    }
  },
};

/** @param {CanvasRenderingContext2D} pen @param {Art} art */
export function drawBack(pen, art) {
  const { width, height } = art.size;
  const { field, lines, pattern } = art.palette.back;
  const border = 0.5 + width * 0.008; // thin, so that even a sliver of a back shows its colour
  const tile = 3 + width * 0.04;
  drawBlank(pen, art);
  pen.save();
  pen.beginPath();
  pen.roundRect(
    border,
    border,
    width - 2 * border,
    height - 2 * border,
    cornerOf(art.size) - border / 2,
  );
  pen.fillStyle = field;
  pen.fill();
  pen.clip();
  pen.strokeStyle = lines;
  pen.globalAlpha = 0.6;
  pen.lineWidth = 0.13;
  const reach = Math.ceil(height / tile / 4) + 1;
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      pen.save();
      pen.translate(width / 2 + 2 * column * tile, height / 2 + 2 * row * tile);
      pen.scale(tile, tile);
      pen.beginPath();
      PATTERNS[pattern](pen);
      pen.stroke();
      pen.restore();
    }
  }
  pen.restore();
}
