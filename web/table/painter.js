// Draws one frame of the table.

import { cornerOf, drawIndex } from "../art/faces.js";
import { drawMark, drawPath, drawSignpost } from "../art/marks.js";
import { drawBadges, drawLaneNumbers, drawSlots, drawThickness } from "../art/slots.js";
import { say } from "../base/words.js";
import { SPREAD_ORDER } from "../layout/layout.js";
import { Atlas, BLANK } from "./atlas.js";

/** @import {Art} from "../art/faces.js" */
/** @import {TableView} from "#protocol" */
/** @import {Arrow, Mark} from "../art/marks.js" */
/** @import {Layout} from "../layout/layout.js" */
/** @import {Sprite} from "./sprites.js" */

/**
 * @typedef {object} Scene
 * @property {TableView} view
 * @property {Layout} layout
 * @property {Sprite[]} sprites from the bottom up
 * @property {Map<string | number, Mark>} marks by card, or by pile if it is empty
 * @property {Arrow | null} arrow
 */

export class Painter {
  #atlas = new Atlas();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @param {Scene} scene @param {Art} art @param {number} ratio */
  paint({ view, layout, sprites, marks, arrow }, art, ratio) {
    const { pen } = this;
    const reset = () => pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    const depths = sprites.map((sprite, index) =>
      uncoveredDepth(sprite, sprites[index + 1], art.size.height),
    );
    const pictures = sprites.map((sprite, index) => pictureOf(sprite, depths[index], art));
    this.#atlas.prepare(art, ratio, pictures);
    reset();
    pen.clearRect(0, 0, pen.canvas.width / ratio, pen.canvas.height / ratio);
    drawSlots(pen, view, layout, art, say);
    if (arrow && "depth" in arrow) drawPath(pen, arrow, art);
    for (const { id, kind, slot, zone } of layout.piles) {
      // Only the cards that lie there now count, and not those that are on their way.
      const isHere = (/** @type {Sprite} */ { x, y }) => x === slot.x && y === slot.y;
      if (kind === "stock" || kind === "foundation")
        drawThickness(pen, slot, sprites.filter(isHere).length, art);
      const mark = marks.get(id);
      if (mark) drawMark(pen, mark, { ...slot, height: Math.min(slot.height, zone.height) }, art);
    }

    let [badged, shaded] = [false, !layout.spread];
    const addBadges = () => {
      reset();
      drawBadges(pen, view, layout, art, say);
      badged = true;
    };
    sprites.forEach((sprite, index) => {
      if (!badged && (sprite.aloft || sprite.order >= SPREAD_ORDER)) addBadges();
      if (!shaded && sprite.order >= SPREAD_ORDER) {
        reset();
        pen.fillStyle = "rgb(0 0 0 / 0.62)";
        pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
        drawLaneNumbers(pen, layout, art);
        shaded = true;
      }
      if (depths[index])
        this.#drawCard(sprite, depths[index], marks.get(sprite.place.key), art, ratio);
    });
    if (!badged) addBadges();
    reset();
    if (arrow && "at" in arrow) drawSignpost(pen, arrow.at, arrow.towards, art);
  }

  /**
   * @param {Sprite} sprite
   * @param {number} depth
   * @param {Mark | undefined} mark
   * @param {Art} art
   * @param {number} ratio
   */
  #drawCard(sprite, depth, mark, art, ratio) {
    const { face, x, y, shows, faceUp, angle, aloft, scale = 1 } = sprite;
    const { pen } = this;
    const { width, height } = art.size;
    // On whole device pixels, or the copy from the atlas would blur.
    pen.setTransform(ratio, 0, 0, ratio, Math.round(x * ratio), Math.round(y * ratio));
    if (angle || scale !== 1 || (faceUp > 0 && faceUp < 1)) {
      pen.translate(width / 2, height / 2);
      pen.rotate(angle);
      pen.scale(Math.max(0.02, Math.abs(Math.cos(faceUp * Math.PI))) * scale, scale);
      pen.translate(-width / 2, -height / 2);
    }
    const rect = { x: 0, y: 0, width, height: Math.min(height, depth + 2 * cornerOf(art.size)) };
    if (aloft) {
      pen.beginPath();
      pen.roundRect(width * 0.03, width * 0.06, width, Math.min(height, depth), cornerOf(art.size));
      pen.fillStyle = "rgb(0 0 0 / 0.22)";
      pen.fill();
    }
    const picture = pictureOf(sprite, depth, art);
    this.#atlas.stamp(pen, picture, depth + 2 * cornerOf(art.size));
    if (face && picture && shows > 3) drawIndex(pen, face, shows, art, picture !== BLANK);
    if (mark) drawMark(pen, mark, rect, art);
  }
}

/**
 * A sliver of a picture under the index is only noise, so a card that is mostly covered is blank.
 * @param {Sprite} sprite
 * @param {number} depth
 * @param {Art} art
 */
function pictureOf({ face, faceUp }, depth, { size }) {
  if (faceUp <= 0.5) return null;
  return depth < size.height * 0.6 ? BLANK : face;
}

/**
 * How far down a card needs drawing, given the one that is drawn next.
 * @param {Sprite} sprite
 * @param {Sprite | undefined} next
 * @param {number} height
 */
function uncoveredDepth(sprite, next, height) {
  const flat = next && !next.angle && !sprite.angle && next.faceUp % 1 === 0;
  return flat && next.x === sprite.x && next.y >= sprite.y
    ? Math.min(height, next.y - sprite.y)
    : height;
}
