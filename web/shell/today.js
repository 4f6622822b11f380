// What depends on the date and the log: the mark on the Daily button, and those on the home page.

import { local } from "../storage/local.js";
import { counted, dayOf } from "./format.js";

/** @import {Log} from "../storage/log.js" */

/** @param {() => void} watcher called after midnight, or on return to a page that slept through it */
export function onNewDay(watcher) {
  let day = dayOf();
  let timer = 0;
  const check = () => {
    const midnight = new Date().setHours(24, 0, 1, 0);
    clearTimeout(timer);
    timer = window.setTimeout(check, midnight - Date.now());
    if (day === dayOf()) return;
    day = dayOf();
    watcher();
  };
  document.addEventListener("visibilitychange", check);
  check();
}

/** @param {Log} log */
export async function markToday(log) {
  const overview = await log.ask("overview", { saves: local.saves() });
  for (const mark of document.querySelectorAll("[data-daily-of]")) {
    const game = mark.getAttribute("data-daily-of") || document.body.dataset.game;
    const won = Boolean(game && overview[game].dailyWon);
    mark.classList.toggle("done", won);
    const words = mark.querySelector(".words");
    if (words) words.textContent = won ? "Daily won" : "Today’s daily";
  }
  for (const mark of document.querySelectorAll("[data-progress-of]")) {
    const { moves } = overview[mark.getAttribute("data-progress-of") ?? ""];
    mark.textContent = moves === null ? "" : `In progress: ${counted(moves, "move")}`;
  }
}
