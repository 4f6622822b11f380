// The statistics of one game or of all, the recent games, and reset.

import { button, element, fill, find, onCommand } from "../shell/dom.js";
import { counted, duration, NONE, percent, shortDay } from "../shell/format.js";
import { site } from "../shell/site.js";
import { local } from "../storage/local.js";
import { replayOf } from "../storage/replays.js";
import { setUpBackups, tell } from "./backup.js";
import { timesChart, trendChart } from "./charts.js";
import { openDialog } from "./dialog.js";

/** @import {Log} from "../storage/log.js" */
/** @import {Reply, Result} from "../types.js" */

/** @typedef {{playAgain: (result: Result) => unknown, review: (replay: Reply) => unknown, changed: () => unknown}} Actions */

/** @type {Record<string, string>} */
const OUTCOMES = { won: "Won", lost: "Lost", shown: "Solver" };

/** @param {Log} log @param {Actions} actions */
export function setUpStatisticsDialog(log, actions) {
  const scope = find("#statistics select", HTMLSelectElement);

  async function refresh() {
    const figures = await log.ask("statistics", {
      game: scope.value || null,
      saves: local.saves(),
    });
    for (const [name, value] of Object.entries(wordsFor(figures))) {
      find(`[data-stat="${name}"]`).textContent = String(value ?? NONE);
    }
    find("#in-progress").textContent = figures.in_progress
      ? `Played includes ${counted(figures.in_progress, "game")} in progress.`
      : "";
    find("#no-games").hidden = figures.recent.length > 0;
    fill(find("#charts"), trendChart(figures.trend), timesChart(figures.times));
    fill(find("#recent"), ...(await Promise.all(figures.recent.map(recentGame))));
  }

  /** @param {Result} result */
  async function recentGame(result) {
    const replay = await replayOf(result);
    const name = `${site.names[result.game]} ${result.daily ? `daily, ${shortDay(result.daily)}` : `#${result.deal}`}`;
    const details = [
      shortDay(result.dealt),
      duration(result.seconds),
      counted(result.moves, "move"),
      result.clean && "clean",
    ];
    const action = (/** @type {string} */ label, /** @type {() => unknown} */ run) =>
      button(label, run, { "data-closes": true, "aria-label": `${label}: ${name}` });
    return element(
      "li",
      {},
      element("b", { class: `outcome ${result.outcome}` }, OUTCOMES[result.outcome]),
      element("span", {}, name, element("small", {}, details.filter(Boolean).join(" · "))),
      replay && action("Review", () => actions.review(replay)),
      action("Play again", () => actions.playAgain(result)),
    );
  }

  const changed = () => Promise.all([refresh(), actions.changed()]);
  scope.addEventListener("change", refresh);
  onCommand("statistics", async () => {
    scope.value = document.body.dataset.game ?? "";
    tell("");
    await refresh();
    openDialog("statistics");
  });
  onCommand("ask-reset", () => {
    find("#reset-scope").textContent = site.names[scope.value] ?? "all games";
    openDialog("reset");
  });
  onCommand("reset", async () => {
    const done = await log.reset(scope.value || null).then(
      () => true,
      () => false,
    );
    await changed();
    tell(done ? "The results have been erased." : "The browser refused, so nothing was erased.");
  });
  setUpBackups(log, changed);
}

/** By `data-stat`. @param {Reply} figures */
function wordsFor({ played, win_rate, current_streak, best_streak, wins, clean, daily }) {
  /** @param {string} prefix @param {Reply} bests */
  const timed = (prefix, bests) => ({
    [`${prefix}best-time`]: duration(bests.best_time),
    [`${prefix}average-time`]: duration(bests.average_time),
    [`${prefix}fewest-moves`]: bests.fewest_moves,
  });
  return {
    played,
    won: wins.won,
    "win-rate": percent(win_rate),
    "current-streak": current_streak,
    "best-streak": best_streak,
    "clean-wins": clean.won,
    ...timed("", wins),
    ...timed("clean-", clean),
    "dailies-won": daily.won,
    "daily-streak": daily.current_streak,
    "best-daily-streak": daily.best_streak,
  };
}
