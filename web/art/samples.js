// The small pictures from which the player chooses backs, faces and suits.

import { cardSize } from "../layout/layout.js";
import { drawBack } from "./backs.js";
import { drawFace, drawIndex } from "./faces.js";

/** @import {Art} from "./faces.js" */

/** What each setting shows, and how wide its cards are. Null is a back. @type {Record<string, [(string | null)[], number]>} */
const SAMPLES = {
  back: [[null], 44],
  face: [["QH", "7S"], 66],
  deck: [["AH", "AD", "AS", "AC"], 40],
};
const GAP = 3;

/** @param {HTMLCanvasElement} canvas @param {string} setting @param {Art["palette"]} palette @param {Art["courts"]} courts */
export function drawSample(canvas, setting, palette, courts) {
  const [cards, width] = SAMPLES[setting];
  const [art, ratio] = [{ size: cardSize(width), palette, courts }, Math.max(2, devicePixelRatio)];
  const across = cards.length * (width + GAP) - GAP;
  Object.assign(canvas, { width: across * ratio, height: art.size.height * ratio });
  canvas.style.width = `${across}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const [index, card] of cards.entries()) {
    pen.setTransform(ratio, 0, 0, ratio, index * (width + GAP) * ratio, 0);
    if (!card) return drawBack(pen, art);
    drawFace(pen, card, art);
    drawIndex(pen, card, art.size.height, art, true);
  }
}
