// The win: the cards stream out into a turning wreath, under falling suits, and come to rest there.

import { drawSuit } from "../art/suits.js";
import { easeOut } from "./sprites.js";

/** @import {CardSize, Rect} from "../layout/layout.js" */
/** @import {Sprite} from "./sprites.js" */

const DURATION = 5600;
const [STAGGER, FLIGHT] = [22, 700];
const CONFETTI_COLOURS = ["#ffc933", "#fffdf7", "#ff6b6b", "#7fd4ff"];

export class Celebration {
  #confetti = Array.from({ length: 70 }, (_, index) => ({
    across: Math.random(),
    delay: Math.random() * 1900,
    fall: 2200 + Math.random() * 1500,
    sway: Math.random() * 6,
    suit: "CSHD"[index % 4],
    colour: CONFETTI_COLOURS[(index >> 2) % 4],
  }));

  /** When it began. Until then, and once it is skipped, the wreath lies at rest. */
  start = -Infinity;

  /** @param {() => DOMRect} room gives the part of the screen that it may fill */
  constructor(room) {
    this.room = room;
  }

  /** @param {number} now */
  isOver(now) {
    return now - this.start > DURATION;
  }

  /**
   * @param {Sprite[]} sprites at rest, from the bottom up
   * @param {number} now
   * @param {Rect} area
   * @param {CardSize} card
   * @returns {Sprite[]}
   */
  pose(sprites, now, area, card) {
    // The cards shrink where the wreath would leave no room for the prize inside it.
    const scale = Math.min(1, (Math.min(area.width, area.height) * 0.22) / card.height);
    const reach = (/** @type {number} */ side) => (side * 0.95 - card.height * scale) / 2;
    const [across, down] = [
      Math.min(area.width, area.height * 1.45),
      Math.min(area.height, area.width * 1.2),
    ].map(reach);
    const time = Math.min(now - this.start, DURATION);
    const progress = (/** @type {number} */ part) => easeOut(Math.max(0, Math.min(1, part)));
    const unrest = 1 - progress(time / DURATION);
    return sprites.map((sprite, index) => {
      const out = progress((time - (sprites.length - index) * STAGGER) / FLIGHT);
      // A gap after the last card leaves the first one in view.
      const around = ((index + 2.5) / (sprites.length + 3) - unrest) * 2 * Math.PI;
      const ripple = 1 - 0.1 * unrest * (1 + Math.sin(around * 5 - time / 260));
      const x = area.x + (area.width - card.width) / 2 + across * ripple * Math.sin(around);
      const y = area.y + (area.height - card.height) / 2 - down * ripple * Math.cos(around);
      return {
        ...sprite,
        x: sprite.x + (x - sprite.x) * out,
        y: sprite.y + (y - sprite.y) * out,
        shows: card.height,
        scale: 1 + (scale - 1) * out,
        angle: around * out,
      };
    });
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} now @param {Rect} area @param {CardSize} card */
  drawConfetti(pen, now, area, card) {
    const size = 9 + card.width * 0.12;
    for (const { across, delay, fall, sway, suit, colour } of this.#confetti) {
      const part = (now - this.start - delay) / fall;
      if (part < 0 || part > 1) continue;
      const swing = Math.sin(part * 9 + sway);
      const y = part * (area.y + area.height + 2 * size) - size;
      pen.fillStyle = colour;
      drawSuit(pen, suit, area.x + across * area.width + swing * size, y, size, swing * 40);
    }
  }
}
