// Animation is the difference between two layouts, so no kind of move has its own.

/** @import {Layout, Place} from "../layout/layout.js" */

/**
 * @typedef {object} Pose
 * @property {number} x
 * @property {number} y
 * @property {number} shows
 * @property {number} faceUp from 0 to 1, as it turns over
 */

/**
 * @typedef {Pose & {
 *   place: Place, face: string | null, order: number, angle: number, aloft: boolean, scale?: number,
 *   flight: {from: Pose, start: number, duration: number, travels: boolean} | null
 * }} Sprite
 */

const ALOFT = 20_000;
const [MOVE, FOLLOW, DEAL] = [230, 55, 12]; // milliseconds: a move, and the gaps between cards

export const easeOut = (/** @type {number} */ part) => 1 - (1 - part) ** 3;

export class Sprites {
  /** @type {Map<number, Sprite>} */
  #byKey = new Map();

  /** From the bottom up. */
  get inOrder() {
    const height = (/** @type {Sprite} */ each) => each.order + (each.aloft ? ALOFT : 0);
    return [...this.#byKey.values()].sort((one, other) => height(one) - height(other));
  }

  /**
   * Send every card to its place, from wherever it is now.
   * @param {Layout} layout
   * @param {number} now
   * @param {number} pace a multiple of the usual duration; 0 for no animation
   * @param {{dealing?: boolean, following?: number[]}} [how] `following` leave one after another
   */
  settle(layout, now, pace, { dealing = false, following = [] } = {}) {
    const [first] = layout.piles;
    const dealOrder = layout.places
      .filter(({ pile }) => first.kind !== "stock" || pile !== first.id)
      .sort((one, other) => one.y - other.y || one.x - other.x);
    // Another game may have more cards or fewer.
    if (dealing || this.#byKey.size !== layout.places.length) this.#byKey.clear();
    let dealt = 0;
    for (const place of layout.places) {
      const sprite = this.#byKey.get(place.key) ?? faceDownAt(first.slot, place);
      const leavesStock = first.kind === "stock" && sprite.place.pile === first.id && place.face;
      let delay = 0;
      if (dealing) delay = dealOrder.indexOf(place) * DEAL;
      else if (following.includes(place.key)) delay = MOVE + following.indexOf(place.key) * FOLLOW;
      else if (leavesStock) delay = dealt++ * FOLLOW * 0.6;
      sprite.face = place.face ?? sprite.face; // A card shows its face until it has turned down.
      this.#byKey.set(place.key, sprite);
      fly(sprite, place, now + delay * pace, MOVE * pace);
    }
    this.advance(now);
  }

  /**
   * Hold cards under the pointer.
   * @param {number[]} cards
   * @param {number} x the first one's corner
   * @param {number} y
   */
  hold(cards, x, y) {
    let down = y;
    for (const card of cards) {
      const sprite = this.#byKey.get(card);
      if (!sprite) continue;
      const { shows, order } = sprite.place;
      Object.assign(sprite, { x, y: down, shows, order, faceUp: 1, aloft: true, flight: null });
      down += shows;
    }
  }

  /**
   * Start cards towards a pile, ahead of the layout that will put them there.
   * @param {number[]} cards
   * @param {{x: number, y: number, pile: string}} goal of the first one
   * @param {number} now
   * @param {number} pace
   */
  send(cards, goal, now, pace) {
    let { y } = goal;
    for (const sprite of cards.flatMap((card) => this.#byKey.get(card) ?? [])) {
      fly(sprite, { ...sprite.place, ...goal, y }, now, MOVE * pace);
      y += sprite.place.shows;
    }
  }

  /**
   * @param {number} now
   * @returns {boolean} whether anything is still moving
   */
  advance(now) {
    let moving = false;
    for (const sprite of this.#byKey.values()) {
      if (!sprite.flight) continue;
      const { from, start, duration, travels } = sprite.flight;
      const { place } = sprite;
      const part = duration ? Math.min(1, (now - start) / duration) : 1;
      moving ||= part < 1;
      if (part < 0) continue;
      const eased = easeOut(part);
      sprite.x = from.x + (place.x - from.x) * eased;
      sprite.y = from.y + (place.y - from.y) * eased;
      sprite.shows = from.shows + (place.shows - from.shows) * eased;
      sprite.faceUp = from.faceUp + ((place.face ? 1 : 0) - from.faceUp) * part;
      sprite.order = place.order;
      sprite.aloft = travels && part < 1;
      if (part === 1) {
        sprite.flight = null;
        sprite.face = place.face;
      }
    }
    return moving;
  }
}

/** @param {{x: number, y: number}} corner @param {Place} place @returns {Sprite} */
function faceDownAt({ x, y }, place) {
  const pose = { x, y, shows: place.shows, faceUp: 0 };
  return { ...pose, place, face: null, order: 0, angle: 0, aloft: false, flight: null };
}

/** @param {Sprite} sprite @param {Place} place @param {number} start @param {number} duration */
function fly(sprite, place, start, duration) {
  const { x, y, shows, faceUp, flight, place: old } = sprite;
  const sameGoal = old.x === place.x && old.y === place.y && old.shows === place.shows;
  sprite.place = place;
  if (flight && sameGoal && old.face === place.face && duration) return;
  const still =
    x === place.x && y === place.y && shows === place.shows && faceUp === (place.face ? 1 : 0);
  const travels = sprite.aloft || old.pile !== place.pile || Math.abs(x - place.x) > 1;
  sprite.flight = { from: { x, y, shows, faceUp }, start, duration: still ? 0 : duration, travels };
}
