// Mouse, pen and touch, as one pointer at a time.

import { spotAt } from "../layout/layout.js";
import { spotOf } from "./elements.js";

/** @import {Spot} from "../layout/layout.js" */
/** @import {Table} from "./table.js" */

const TAP_DRIFT = 10; // pixels that a press may move and still be a tap
const DOUBLE_CLICK = 350; // milliseconds
const [HOLD, HOVER] = [500, 650];

/**
 * @param {Table} table
 * @param {(card: number, hovering: boolean) => void} showRelatives
 */
export function listenToPointer(table, showRelatives) {
  const { root } = table;
  /** @type {{id: number, x: number, y: number, spot: Spot | null, grip: {x: number, y: number} | null, spent: boolean} | null} */
  let press = null;
  let lastTap = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY, moved: false };
  /** @type {number | null} */
  let hovered = null;
  let dwell = 0;

  const pointOf = (/** @type {MouseEvent} */ event) => {
    const { left, top } = root.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const spotUnder = (/** @type {MouseEvent} */ event) =>
    table.layout && spotAt(table.layout, pointOf(event));

  /** @param {number | null} card */
  function hover(card) {
    if (card === hovered) return;
    clearTimeout(dwell);
    if (hovered) table.light({ relatives: null });
    hovered = card;
    if (card) dwell = window.setTimeout(() => showRelatives(card, true), HOVER);
  }

  root.addEventListener("pointerdown", (event) => {
    if (press || event.button === 1 || event.button > 2) return;
    hover(null);
    root.setPointerCapture(event.pointerId);
    const pressed = {
      id: event.pointerId,
      ...pointOf(event),
      spot: spotUnder(event),
      grip: null,
      spent: false,
    };
    press = pressed;
    const card = pressed.spot?.card;
    if (!card || event.button) return;
    dwell = window.setTimeout(() => {
      pressed.spent = true;
      showRelatives(card, false);
    }, HOLD);
  });

  root.addEventListener("pointermove", (event) => {
    if (!press && event.pointerType === "mouse") hover(spotUnder(event)?.card ?? null);
    if (press?.id !== event.pointerId) return;
    const { x, y } = pointOf(event);
    if (!press.grip && Math.hypot(x - press.x, y - press.y) > TAP_DRIFT) {
      clearTimeout(dwell);
      press.spent = Boolean(press.spot?.card);
      const place = table.layout?.places.find(({ key }) => key === press?.spot?.card);
      if (!place || event.buttons !== 1) return;
      press.grip = { x: press.x - place.x, y: press.y - place.y };
      table.lift(place.key);
    }
    if (press.grip) table.carry(x - press.grip.x, y - press.grip.y);
  });

  root.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { spot, grip, spent } = press;
    const { x, y } = pointOf(event);
    const strayed =
      Math.hypot(x - press.x, y - press.y) > TAP_DRIFT && spotUnder(event)?.pile !== spot?.pile;
    press = null;
    clearTimeout(dwell);
    if (grip) return table.release(x - grip.x, y - grip.y);
    if (spent || strayed) return table.light({ relatives: null });
    if (event.button === 2) return table.sendHome(spot?.card ?? null);
    // The second half of a double click must not move the card that the first uncovered.
    const again =
      event.timeStamp - lastTap.time < DOUBLE_CLICK &&
      Math.hypot(x - lastTap.x, y - lastTap.y) <= TAP_DRIFT;
    if (again && lastTap.moved) lastTap.time = Number.NEGATIVE_INFINITY;
    else lastTap = { x, y, time: event.timeStamp, moved: table.tap(spot, { insist: again }) };
  });

  const interrupted = () => {
    clearTimeout(dwell);
    if (press) table.cancel();
    press = null;
  };
  root.addEventListener(
    "pointercancel",
    ({ pointerId }) => pointerId === press?.id && interrupted(),
  );
  addEventListener("blur", interrupted);
  root.addEventListener("pointerleave", () => hover(null));
  root.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader may click with no pointer at all.
  root.addEventListener("click", (event) => {
    const byPointer = event.detail > 0 || event.timeStamp - lastTap.time < DOUBLE_CLICK;
    if (!byPointer) table.tap(spotOf(event.target), { exact: true });
  });
}
