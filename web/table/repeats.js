// Tells the later clicks of a double or triple click from a new tap.

/** @import {Point} from "../layout/layout.js" */

const SAME_SPOT = 10; // pixels
// Milliseconds between clicks. Systems allow half a second for a double click. Anything quicker
// than HURRIED is the same gesture however long it goes on.
const [DOUBLE_CLICK, HURRIED] = [500, 250];
const WASTE_DOUBLE_CLICK = 220; // Two draws on purpose are quick too, but not this quick.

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
   */
  isRepeat(point, time, shown) {
    const last = this.#lastAt(point);
    if (!last || shown > last.shown) return false;
    if (time - last.time > (last.count < 3 ? DOUBLE_CLICK : HURRIED)) return false;
    this.#last = { ...last, time, count: last.count + 1 };
    return true;
  }

  /**
   * Note a tap that turns a waste, and say whether it is the second half of a double click. A
   * third shows that the player is going through the waste, so it and all that follow count.
   * @param {Point} point
   * @param {number} pressed
   * @param {number} released
   */
  isDoubleDraw(point, pressed, released) {
    const last = this.#lastAt(point);
    const gap = last ? pressed - last.time : Number.POSITIVE_INFINITY;
    const count = last && gap <= DOUBLE_CLICK ? last.count + 1 : 1;
    this.#last = { ...point, time: released, count, shown: -1 };
    return count === 2 && gap <= WASTE_DOUBLE_CLICK;
  }

  /** @param {Point} point */
  #lastAt({ x, y }) {
    const last = this.#last;
    return last && Math.hypot(x - last.x, y - last.y) <= SAME_SPOT ? last : null;
  }
}
