// The player's own date.

import { twoDigits } from "./format.js";

/** Write today's date as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  const year = String(now.getFullYear()).padStart(4, "0");
  return `${year}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** @param {() => unknown} watcher called after midnight, or on return to a page that slept through it */
export function onNewDay(watcher) {
  let day = today();
  let timer = 0;
  const check = () => {
    const midnight = new Date().setHours(24, 0, 1, 0);
    clearTimeout(timer);
    timer = window.setTimeout(check, midnight - Date.now());
    if (day === today()) return;
    day = today();
    watcher();
  };
  document.addEventListener("visibilitychange", check);
  check();
}
