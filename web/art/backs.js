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
  const border = 0.5 + width * 0.008; // Thin, so that even a sliver of a back shows its colour.
  /** @param {number} inset */
  const frame = (inset) => {
    const corner = Math.max(1, cornerOf(art.size) - inset / 2);
    pen.beginPath();
    pen.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, corner);
  };
  const shading = pen.createLinearGradient(0, 0, 0, height);
  for (const [index, colour] of field.entries())
    shading.addColorStop(index / (field.length - 1), colour);
  drawBlank(pen, art);
  pen.save();
  frame(border);
  pen.fillStyle = shading;
  pen.fill();
  frame(border + width * 0.05);
  pen.strokeStyle = lines;
  pen.lineWidth = 0.4 + width * 0.007;
  pen.stroke();
  pen.clip();
  if (PATTERNS[pattern]) {
    drawTiles(pen, PATTERNS[pattern], art);
    drawMedallion(pen, art);
  } else {
    drawMountains(pen, art);
  }
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {(typeof PATTERNS)[string]} trace @param {Art} art */
function drawTiles(pen, trace, { size: { width, height } }) {
  const tile = 2.5 + width * 0.035;
  const reach = Math.ceil(height / tile / 4) + 1;
  pen.save();
  pen.globalAlpha = 0.5;
  pen.lineWidth = 0.13;
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      pen.save();
      pen.translate(width / 2 + 2 * column * tile, height / 2 + 2 * row * tile);
      pen.scale(tile, tile);
      pen.beginPath();
      trace(pen);
      pen.stroke();
      pen.restore();
    }
  }
  pen.restore();
}

/** Draw a star of eight points in a ring. @param {CanvasRenderingContext2D} pen @param {Art} art */
function drawMedallion(pen, { size: { width, height }, palette: { back } }) {
  const radius = width * 0.27;
  pen.translate(width / 2, height / 2);
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fillStyle = back.field[1];
  pen.fill();
  pen.stroke();
  pen.beginPath();
  for (let point = 0; point < 16; point++) {
    const [angle, reach] = [(point * Math.PI) / 8, [0.85, 0.24, 0.55, 0.24][point % 4] * radius];
    pen.lineTo(Math.sin(angle) * reach, Math.cos(angle) * reach);
  }
  pen.fillStyle = back.lines;
  pen.fill();
}

/** Draw stars and a moon over two ridges. @param {CanvasRenderingContext2D} pen @param {Art} art */
function drawMountains(pen, { size: { width, height }, palette: { back } }) {
  pen.fillStyle = back.lines;
  for (let star = 1; star <= 22; star++) {
    const [x, y] = [(star * 0.618) % 1, ((star * 0.755) % 1) * 0.5];
    pen.beginPath();
    pen.arc(x * width, y * height, star === 6 ? width * 0.09 : 0.3 + width * 0.005, 0, 2 * Math.PI);
    pen.fill();
  }
  for (const [alpha, ridge] of /** @type {const} */ ([
    [0.35, [0.74, 0.6, 0.68, 0.52, 0.66, 0.61, 0.72]],
    [0.7, [0.78, 0.84, 0.7, 0.8, 0.86, 0.74, 0.82]],
  ])) {
    pen.beginPath();
    pen.moveTo(0, height);
    for (const [index, y] of ridge.entries()) pen.lineTo((width * index) / 6, y * height);
    pen.lineTo(width, height);
    pen.fillStyle = `rgb(10 14 40 / ${alpha})`;
    pen.fill();
  }
}
