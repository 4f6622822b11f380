// The player's own date.

import { twoDigits } from "./format.js";

const MORNING = 5; // o'clock

/** Write a date as YYYY-MM-DD. @param {Date} time */
function dateOf(time) {
  const year = String(time.getFullYear()).padStart(4, "0");
  return `${year}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;
}

export const today = () => dateOf(new Date());

/** Give the date of the latest morning. Drills wait for it, so that a night lies between two tries. */
export function lastMorning() {
  const time = new Date();
  if (time.getHours() < MORNING) time.setDate(time.getDate() - 1);
  return dateOf(time);
}

/**
 * @param {(wasAway: boolean) => unknown} watcher called after midnight and in the morning, or on
 *   return to a page that slept through them
 */
export function onNewDay(watcher) {
  let days = today() + lastMorning();
  let timer = 0;
  const check = (/** @type {boolean} */ wasAway) => {
    const next = new Date().setHours(today() === lastMorning() ? 24 : MORNING, 0, 1, 0);
    clearTimeout(timer);
    timer = window.setTimeout(() => check(document.hidden), next - Date.now());
    if (days === today() + lastMorning()) return;
    days = today() + lastMorning();
    watcher(wasAway);
  };
  document.addEventListener("visibilitychange", () => check(true));
  check(false);
}
