// Draws one frame of the table.

import { cornerOf, drawIndex } from "../art/faces.js";
import { drawBadges, drawSlots } from "../art/slots.js";
import { SPREAD_ORDER } from "../layout/layout.js";
import { Atlas, BLANK } from "./atlas.js";

/** @import {Art} from "../art/faces.js" */
/** @import {TableView} from "#protocol" */
/** @import {Layout, Rect} from "../layout/layout.js" */
/** @import {Sprite} from "./sprites.js" */

/** @typedef {"last" | "movable" | "lit" | "child" | "dim"} Mark */

/**
 * @typedef {object} Scene
 * @property {TableView} view
 * @property {Layout} layout
 * @property {Sprite[]} sprites from the bottom up
 * @property {Map<string | number, Mark>} marks by card, or by pile if it is empty
 * @property {{from: Rect, to: Rect} | null} arrow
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
    drawSlots(pen, view, layout, art);
    for (const { id, slot, zone } of layout.piles) {
      const mark = marks.get(id);
      if (mark) drawMark(pen, mark, { ...slot, height: Math.min(slot.height, zone.height) }, art);
    }

    let [badged, shaded] = [false, !layout.spread];
    const addBadges = () => {
      reset();
      drawBadges(pen, view, layout, art);
      badged = true;
    };
    sprites.forEach((sprite, index) => {
      if (!badged && (sprite.aloft || sprite.order >= SPREAD_ORDER)) addBadges();
      if (!shaded && sprite.order >= SPREAD_ORDER) {
        reset();
        pen.fillStyle = "rgb(0 0 0 / 0.62)";
        pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
        shaded = true;
      }
      if (depths[index])
        this.#drawCard(sprite, depths[index], marks.get(sprite.place.key), art, ratio);
    });
    if (!badged) addBadges();
    reset();
    if (arrow) drawArrow(pen, arrow.from, arrow.to, art);
  }

  /**
   * @param {Sprite} sprite
   * @param {number} depth
   * @param {Mark | undefined} mark
   * @param {Art} art
   * @param {number} ratio
   */
  #drawCard(sprite, depth, mark, art, ratio) {
    const { face, x, y, shows, faceUp, angle, aloft } = sprite;
    const { pen } = this;
    const { width, height } = art.size;
    // On whole device pixels, or the copy from the atlas would blur.
    pen.setTransform(ratio, 0, 0, ratio, Math.round(x * ratio), Math.round(y * ratio));
    if (angle || (faceUp > 0 && faceUp < 1)) {
      pen.translate(width / 2, height / 2);
      pen.rotate(angle);
      pen.scale(Math.max(0.02, Math.abs(Math.cos(faceUp * Math.PI))), 1);
      pen.translate(-width / 2, -height / 2);
    }
    const rect = { x: 0, y: 0, width, height: Math.min(height, depth + 2 * cornerOf(art.size)) };
    if (aloft) {
      pen.beginPath();
      pen.roundRect(width * 0.03, width * 0.06, width, Math.min(height, depth), cornerOf(art.size));
      pen.fillStyle = "rgb(0 0 0 / 0.22)";
      pen.fill();
    }
    this.#atlas.stamp(pen, pictureOf(sprite, depth, art), depth + 2 * cornerOf(art.size));
    if (face && faceUp > 0.5 && shows > 3) drawIndex(pen, face, shows, art);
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

/** @param {CanvasRenderingContext2D} pen @param {Mark} mark @param {Rect} rect @param {Art} art */
function drawMark(pen, mark, { x, y, width, height }, { size, palette }) {
  const line = 1.6 + size.width * 0.018;
  const { colour, tint, outline } = {
    last: { colour: palette.light, tint: 0.2, outline: 0.5 },
    movable: { colour: palette.second, tint: 0.17, outline: 0 },
    lit: { colour: palette.light, tint: 0.3, outline: 1 },
    child: { colour: palette.second, tint: 0.22, outline: 1 },
    dim: { colour: "#000", tint: 0.38, outline: 0 },
  }[mark];
  pen.save();
  pen.beginPath();
  const inset = (line * outline) / 2;
  pen.roundRect(
    x + inset,
    y + inset,
    width - 2 * inset,
    height - 2 * inset,
    cornerOf(size) - inset,
  );
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = line * outline;
  if (outline) pen.stroke();
  pen.globalAlpha = tint;
  if (mark !== "dim") pen.globalCompositeOperation = "multiply";
  pen.fill();
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {Rect} from @param {Rect} to @param {Art} art */
function drawArrow(pen, from, to, { size, palette }) {
  const start = { x: from.x + from.width / 2, y: from.y + Math.min(from.height, size.strip * 1.1) };
  const end = { x: to.x + to.width / 2, y: to.y + to.height * 0.62 };
  const bend = { x: (start.x + end.x) / 2, y: Math.max(start.y, end.y) + size.height * 0.45 };
  const heading = Math.atan2(end.y - bend.y, end.x - bend.x);
  const thickness = 2.5 + size.width * 0.035;
  pen.save();
  pen.beginPath();
  pen.moveTo(start.x, start.y);
  pen.quadraticCurveTo(bend.x, bend.y, end.x, end.y);
  for (const turn of [0.55, -0.55]) {
    pen.moveTo(end.x, end.y);
    pen.lineTo(
      end.x - 3 * thickness * Math.cos(heading + turn),
      end.y - 3 * thickness * Math.sin(heading + turn),
    );
  }
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = "rgb(0 0 0 / 0.65)";
  pen.lineWidth = thickness + 2.5;
  pen.stroke();
  pen.strokeStyle = palette.light;
  pen.lineWidth = thickness;
  pen.stroke();
  pen.restore();
}
