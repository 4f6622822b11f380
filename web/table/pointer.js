// Mouse, pen and touch. Each finger is followed by itself, so one that rests blocks no other.

import { holds, spotAt } from "../layout/layout.js";
import { spotOf } from "./elements.js";
import { Repeats } from "./repeats.js";

/** @import {Point, Rect, Spot} from "../layout/layout.js" */
/** @import {Hand} from "./hand.js" */

/**
 * @typedef {object} Press
 * @property {Point} start
 * @property {Spot | null} spot
 * @property {Rect | null} card the part of the pressed card that showed
 * @property {number} time
 * @property {number} farthest from the start
 * @property {"pressing" | "holding" | "dragging" | "spent"} state a spent press does nothing more
 * @property {number} timer
 */

const TAP_DRIFT = 10; // pixels that a press may move before it lifts its card
const [HOLD, HOVER] = [500, 650]; // milliseconds

/** @param {Hand} hand */
export function listenToPointer(hand) {
  const { table } = hand;
  const { root } = table;
  /** By pointer. @type {Map<number, Press>} */
  const presses = new Map();
  const repeats = new Repeats();
  /** @type {number | null} */
  let hovered = null;
  let hoverTimer = 0;
  let releasedAt = Number.NEGATIVE_INFINITY;

  const pointOf = (/** @type {MouseEvent} */ event) => {
    const { left, top } = root.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const spotUnder = (/** @type {Point} */ point) => table.layout && spotAt(table.layout, point);
  const isDragging = () => [...presses.values()].some(({ state }) => state === "dragging");

  /** @param {number | null} card */
  function hover(card) {
    if (card === hovered) return;
    clearTimeout(hoverTimer);
    if (table.highlights.relatives) table.highlight({ relatives: null });
    hovered = card;
    if (card) hoverTimer = window.setTimeout(() => hand.player.explain(card, true), HOVER);
  }

  /** Once one finger has acted, the others were only resting. @param {Press} acting */
  function spendOthers(acting) {
    for (const press of presses.values()) {
      clearTimeout(press.timer);
      if (press !== acting) press.state = "spent";
    }
  }

  /** Find where the pressed card's corner is carried to. @param {Press} press @param {Point} point */
  function cornerAt({ card, start }, { x, y }) {
    return { x: (card?.x ?? 0) + x - start.x, y: (card?.y ?? 0) + y - start.y };
  }

  root.addEventListener("pointerdown", (event) => {
    if (event.button === 1 || event.button > 2 || isDragging()) return;
    hover(null);
    root.setPointerCapture(event.pointerId);
    const start = pointOf(event);
    const spot = spotUnder(start);
    const place = table.place(spot?.card ?? null);
    const width = table.layout?.card.width ?? 0;
    const card = place ? { x: place.x, y: place.y, width, height: place.shows } : null;
    /** @type {Press} */
    const press = {
      start,
      spot,
      card,
      time: event.timeStamp,
      farthest: 0,
      state: "pressing",
      timer: 0,
    };
    presses.set(event.pointerId, press);
    if (!place || event.button) return;
    press.timer = window.setTimeout(() => {
      press.state = "holding";
      hand.player.explain(place.key, false);
    }, HOLD);
  });

  root.addEventListener("pointermove", (event) => {
    const [press, point] = [presses.get(event.pointerId), pointOf(event)];
    if (!press) return event.pointerType === "mouse" && hover(spotUnder(point)?.card ?? null);
    const before = press.farthest;
    press.farthest = Math.max(before, Math.hypot(point.x - press.start.x, point.y - press.start.y));
    // A card that has been held to see where it goes can still be dragged there.
    const mayLift = press.state === "pressing" || press.state === "holding";
    const begins = before <= TAP_DRIFT && press.farthest > TAP_DRIFT && event.buttons === 1;
    if (begins && press.spot && mayLift && !isDragging()) {
      clearTimeout(press.timer);
      if (hand.lift(press.spot)) {
        press.state = "dragging";
        spendOthers(press);
      } else if (table.pile(press.spot.pile)?.locked) {
        press.state = "spent";
      }
    }
    if (press.state === "dragging")
      hand.carry(cornerAt(press, point), press.farthest > (press.card?.width ?? 0));
    return undefined;
  });

  root.addEventListener("pointerup", (event) => {
    const [press, point] = [presses.get(event.pointerId), pointOf(event)];
    if (!press) return;
    presses.delete(event.pointerId);
    clearTimeout(press.timer);
    releasedAt = event.timeStamp;
    if (press.state === "dragging") {
      const { card, farthest } = press;
      const slipped = card && holds(card, point) && farthest < card.width;
      if (hand.release(cornerAt(press, point)) === "put back" && slipped) tap(press, event);
      else repeats.forget();
    } else if (press.state === "pressing" && isTap(press, event)) {
      spendOthers(press);
      tap(press, event);
    } else if (table.highlights.relatives && !isDragging()) {
      table.highlight({ relatives: null });
    }
  });

  /** @param {Press} press @param {PointerEvent} event */
  function isTap({ spot, card, farthest, time }, event) {
    const isButton = card || table.pile(spot?.pile ?? "")?.tap;
    if (!isButton && event.pointerType === "touch" && event.timeStamp - time > HOLD) return false;
    return farthest <= TAP_DRIFT || (!card && spotUnder(pointOf(event))?.pile === spot?.pile);
  }

  /** @param {Press} press @param {PointerEvent} event */
  function tap({ start, spot, time }, event) {
    const { tap: draws, deals_rows } = table.pile(spot?.pile ?? "") ?? {};
    if (draws && !deals_rows) {
      if (!repeats.isDoubleDraw(start, time, event.timeStamp)) hand.tap(spot);
      return;
    }
    if (repeats.isRepeat(start, time, table.shown)) return;
    const wasSpread = table.highlights.spread;
    const moves = event.button === 2 ? hand.sendHome(spot?.card ?? null) : hand.tap(spot);
    // A second tap must not play what a move or a spread has put under it, nor close a choice.
    const { card, spread } = table.highlights;
    if (moves || card || (spread && !wasSpread))
      repeats.note(start, event.timeStamp, table.shown + Number(moves));
    else repeats.forget();
  }

  /** @param {number} id */
  function interrupt(id) {
    clearTimeout(presses.get(id)?.timer);
    if (presses.get(id)?.state === "dragging") table.select();
    presses.delete(id);
  }
  root.addEventListener("pointercancel", ({ pointerId }) => interrupt(pointerId));
  addEventListener("blur", () => [...presses.keys()].forEach(interrupt));
  root.addEventListener("pointerleave", () => hover(null));
  root.addEventListener("contextmenu", (event) => event.preventDefault());
  // Chromium would take a flick for a scroll, and the next tap for stopping it.
  root.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  // A screen reader may click with no pointer at all.
  root.addEventListener("click", (event) => {
    const byPointer = event.detail > 0 || event.timeStamp - releasedAt < HOLD;
    if (!byPointer) hand.tap(spotOf(event.target), true);
  });
}
