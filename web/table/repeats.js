// Tells the later clicks of a double or triple click from a new tap.

/** @import {Point} from "../layout/layout.js" */

const SAME_SPOT = 10; // pixels
// Milliseconds between clicks. Systems allow half a second for a double click. Anything quicker
// than HURRIED is the same gesture however long it goes on.
const [DOUBLE_CLICK, HURRIED] = [500, 250];
const STOCK_DOUBLE_CLICK = 150; // Drawing twice on purpose is quick too, but not this quick.

export class Repeats {
  /** @type {(Point & {time: number, count: number, shown: number}) | null} */
  #last = null;

  /**
   * Note a tap that has been acted on.
   * @param {Point} point
   * @param {number} time
   * @param {number} shown the count of views that the table will have shown once it is answered
   */
  note({ x, y }, time, shown) {
    this.#last = { x, y, time, count: 1, shown };
  }

  forget() {
    this.#last = null;
  }

  /**
   * Say whether a tap only repeats the last, and so must not play the card that it uncovered.
   * @param {Point} point
   * @param {number} time
   * @param {number} shown
   * @param {boolean} onStock
   */
  isRepeat({ x, y }, time, shown, onStock) {
    const last = this.#last;
    if (!last || shown > last.shown || Math.hypot(x - last.x, y - last.y) > SAME_SPOT) return false;
    const limit = last.count < 3 ? DOUBLE_CLICK : HURRIED;
    const gap = time - last.time;
    if (gap > (onStock ? STOCK_DOUBLE_CLICK : limit)) return false;
    this.#last = { ...last, time, count: last.count + 1 };
    return true;
  }
}
