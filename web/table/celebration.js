// The win: the cards stream out into a turning wreath, under falling suits, and then go home.

import { drawSuit } from "../art/suits.js";
import { easeOut } from "./sprites.js";

/** @import {CardSize} from "../layout/layout.js" */
/** @import {Sprite} from "./sprites.js" */

const DURATION = 7000;
const [STAGGER, FLIGHT] = [22, 700];
const CONFETTI_COLOURS = ["#ffc933", "#fffdf7", "#ff6b6b", "#7fd4ff"];

export class Celebration {
  #confetti = Array.from({ length: 70 }, (_, index) => ({
    across: Math.random(),
    delay: Math.random() * 3200,
    fall: 2200 + Math.random() * 1500,
    sway: Math.random() * 6,
    suit: "CSHD"[index % 4],
    colour: CONFETTI_COLOURS[(index >> 2) % 4],
  }));

  /** @param {number} start @param {{width: number, height: number}} table @param {CardSize} card */
  constructor(start, table, card) {
    this.start = start;
    this.table = table;
    this.card = card;
  }

  /** @param {number} now */
  isOver(now) {
    return now - this.start > DURATION;
  }

  /** @param {Sprite[]} sprites at rest, from the bottom up @param {number} now @returns {Sprite[]} */
  pose(sprites, now) {
    const { table, card } = this;
    const time = now - this.start;
    const progress = (/** @type {number} */ part) => easeOut(Math.max(0, Math.min(1, part)));
    return sprites.map((sprite, index) => {
      const leaves = (sprites.length - index) * STAGGER;
      const returns = DURATION - FLIGHT - leaves;
      const out = progress((time - leaves) / FLIGHT) - progress((time - returns) / FLIGHT);
      const around = (index / sprites.length) * 2 * Math.PI + time / 1500;
      const ripple = 0.95 + 0.05 * Math.sin(around * 5 - time / 260);
      const x =
        (table.width - card.width) / 2 +
        ((table.width - card.height) / 2) * ripple * Math.sin(around);
      const y = ((table.height - card.height) / 2) * (1 - ripple * Math.cos(around));
      return {
        ...sprite,
        x: sprite.x + (x - sprite.x) * out,
        y: sprite.y + (y - sprite.y) * out,
        shows: card.height,
        angle:
          (around -
            2 * Math.PI * Math.round(index / sprites.length + (time < DURATION / 2 ? 0 : 0.7))) *
          out,
      };
    });
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} now */
  drawConfetti(pen, now) {
    const size = 9 + this.card.width * 0.12;
    for (const { across, delay, fall, sway, suit, colour } of this.#confetti) {
      const part = (now - this.start - delay) / fall;
      if (part < 0 || part > 1) continue;
      const swing = Math.sin(part * 9 + sway);
      const y = part * (this.table.height + 2 * size) - size;
      pen.fillStyle = colour;
      drawSuit(pen, suit, across * this.table.width + swing * size, y, size, swing * 40);
    }
  }
}
