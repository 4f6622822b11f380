// The win: the cards stream out into a turning wreath, under falling suits, and then go home.

import { drawSuit } from "../art/suits.js";
import { easeOut } from "./sprites.js";

/** @import {CardSize, Rect} from "../layout/layout.js" */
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

  /** @param {number} start @param {Rect} area @param {CardSize} card */
  constructor(start, area, card) {
    this.start = start;
    this.area = area;
    this.card = card;
  }

  /** @param {number} now */
  isOver(now) {
    return now - this.start > DURATION;
  }

  /** @param {Sprite[]} sprites at rest, from the bottom up @param {number} now @returns {Sprite[]} */
  pose(sprites, now) {
    const { area, card } = this;
    // The cards shrink where the wreath would leave no room for the medal inside it.
    const scale = Math.min(1, (Math.min(area.width, area.height) * 0.2) / card.height);
    const reach = (/** @type {number} */ side) => (side - card.height * scale) / 2;
    const [across, down] = [
      Math.min(area.width, area.height * 1.35),
      Math.min(area.height, area.width * 1.2),
    ].map(reach);
    const time = now - this.start;
    const progress = (/** @type {number} */ part) => easeOut(Math.max(0, Math.min(1, part)));
    return sprites.map((sprite, index) => {
      const leaves = (sprites.length - index) * STAGGER;
      const returns = DURATION - FLIGHT - leaves;
      const out = progress((time - leaves) / FLIGHT) - progress((time - returns) / FLIGHT);
      const around = (index / sprites.length) * 2 * Math.PI + time / 1500;
      const ripple = 0.95 + 0.05 * Math.sin(around * 5 - time / 260);
      const x = area.x + (area.width - card.width) / 2 + across * ripple * Math.sin(around);
      const y = area.y + (area.height - card.height) / 2 - down * ripple * Math.cos(around);
      return {
        ...sprite,
        x: sprite.x + (x - sprite.x) * out,
        y: sprite.y + (y - sprite.y) * out,
        shows: card.height,
        scale: 1 + (scale - 1) * out,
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
      const y = part * (this.area.y + this.area.height + 2 * size) - size;
      pen.fillStyle = colour;
      drawSuit(
        pen,
        suit,
        this.area.x + across * this.area.width + swing * size,
        y,
        size,
        swing * 40,
      );
    }
  }
}
