// Every card's picture at the table's size, drawn once, on one canvas that is used again and again.

import { drawBack } from "../art/backs.js";
import { cornerOf, drawBlank, drawFace } from "../art/faces.js";

/** @import {Art} from "../art/faces.js" */

export const BLANK = "blank";
const [ACROSS, DOWN] = [9, 6];
const MARGIN = 5; // for the shadow
const MOST_PIXELS = 16_000_000; // iOS refuses a larger canvas

export class Atlas {
  #canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  /** @type {Map<string | null, {x: number, y: number}>} */
  #cells = new Map();
  #cell = { width: 0, height: 0, margin: 0, scale: 1 };
  /** @type {Art | null} */
  #art = null;

  /**
   * Draw the cards that are missing, all before the frame: a canvas that changes between two
   * copies from it is itself copied each time.
   * @param {Art} art
   * @param {number} ratio device pixels for each CSS pixel
   * @param {(string | null)[]} cards null is the back
   */
  prepare(art, ratio, cards) {
    if (art !== this.#art) this.#clear(art, ratio);
    const [pen, { width, height, margin, scale }] = [this.#pen, this.#cell];
    // The back comes first, since its shading is dithered differently in each cell.
    for (const card of [null, ...cards]) {
      if (this.#cells.has(card)) continue;
      const index = this.#cells.size;
      const cell = { x: (index % ACROSS) * width, y: Math.floor(index / ACROSS) * height };
      this.#cells.set(card, cell);
      pen.setTransform(scale, 0, 0, scale, cell.x + margin, cell.y + margin);
      pen.save();
      pen.shadowColor = "rgb(0 0 0 / 0.55)";
      pen.shadowBlur = 3.5 * scale;
      pen.shadowOffsetY = 0.5 * scale;
      pen.beginPath();
      pen.roundRect(1, 1, art.size.width - 2, art.size.height - 1.5, cornerOf(art.size));
      pen.fill();
      pen.restore();
      if (card === BLANK) drawBlank(pen, art);
      else if (card) drawFace(pen, card, art);
      else drawBack(pen, art);
    }
  }

  /**
   * Copy the top of a card to the pen's origin.
   * @param {CanvasRenderingContext2D} pen
   * @param {string | null} card
   * @param {number} depth how far down it needs drawing
   */
  stamp(pen, card, depth) {
    const { x, y } = this.#cells.get(card) ?? { x: 0, y: 0 };
    const { width, height, margin, scale } = this.#cell;
    const rows = Math.min(height, Math.ceil(depth * scale) + 2 * margin);
    const edge = -margin / scale;
    pen.drawImage(this.#canvas, x, y, width, rows, edge, edge, width / scale, rows / scale);
  }

  /** @param {Art} art @param {number} ratio */
  #clear(art, ratio) {
    const area = (art.size.width + 3 * MARGIN) * (art.size.height + 3 * MARGIN) * ACROSS * DOWN;
    const scale = Math.min(ratio, Math.sqrt(MOST_PIXELS / area));
    const margin = Math.ceil(MARGIN * scale);
    const width = Math.ceil(art.size.width * scale) + 2 * margin;
    const height = Math.ceil(art.size.height * scale) + 2 * margin;
    this.#art = art;
    this.#cell = { width, height, margin, scale };
    this.#cells.clear();
    this.#canvas.width = width * ACROSS;
    this.#canvas.height = height * DOWN;
  }
}
