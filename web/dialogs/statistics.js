// The statistics of one variant or of all, the recent games, and reset.

import { button, element, fill, find, onCommand } from "../base/dom.js";
import { tolerate } from "../base/failures.js";
import { duration, NONE } from "../base/format.js";
import { partsOf } from "../base/site.js";
import { nameOf, percent, say } from "../base/words.js";
import { eraseResults } from "../play/records.js";
import { Crash } from "../python/process.js";
import { NoDatabase } from "../storage/database.js";
import { replayAt } from "../storage/replays.js";
import { setUpBackups, tell } from "./backup.js";
import { timesChart, winChart } from "./charts.js";
import { openDialog } from "./dialog.js";
import { medalSign } from "./medals.js";

/** @import {GameRow, LevelRow, RecentGame, Replay} from "#protocol" */
/** @import {Session} from "../play/session.js" */

/**
 * @typedef {object} Actions
 * @property {(game: RecentGame) => unknown} playAgain
 * @property {(game: RecentGame, replay: Replay["game"]) => unknown} review
 * @property {() => unknown} changed
 */

/** @param {Session} session @param {Actions} actions */
export function setUpStatisticsDialog(session, actions) {
  const scope = find("#statistics select", HTMLSelectElement);

  /** A variant with house rules is listed once it has been played. @param {string} variant */
  function offer(variant) {
    const optionOf = (/** @type {string} */ value) =>
      [...scope.options].find((each) => each.value === value);
    if (!optionOf(variant))
      optionOf(partsOf(variant).game)?.after(new Option(nameOf(variant), variant));
  }

  async function refresh() {
    const figures = await session.ask("progress.statistics", { variant: scope.value || null });
    const stat = (/** @type {string} */ name) => find(`[data-stat="${name}"]`);
    for (const [name, count] of Object.entries(figures.counts))
      fill(stat(name), String(count ?? NONE));
    for (const [name, seconds] of Object.entries(figures.seconds))
      fill(stat(name), duration(seconds));
    fill(stat("win-rate"), percent(figures.win_rate));
    find("#by-game").hidden = !figures.games.length;
    fill(find("#by-game tbody"), ...figures.games.map(gameRow));
    for (const { variant } of figures.games) if (variant) offer(variant);
    find("#no-games").hidden = Boolean(figures.counts.played);
    // A figure that could only be zero is left out.
    for (const part of document.querySelectorAll("#statistics [data-needs]"))
      part.toggleAttribute("hidden", !figures.counts[part.getAttribute("data-needs") ?? ""]);
    find("#levels").hidden = find("#recent-title").hidden = !figures.recent.length;
    fill(find("#levels tbody"), ...figures.levels.map(levelRow));
    const { trend, times } = figures;
    fill(find("#charts"), trend && winChart(trend), times && timesChart(times));
    fill(find("#recent"), ...(await Promise.all(figures.recent.map(row))));
  }

  /** @param {RecentGame} game */
  async function row(game) {
    const replay = await replayAt(game.replay_key);
    const details = [
      say("day", { day: game.day }),
      duration(game.seconds),
      say("moves", { count: game.moves }),
      game.accuracy !== null && say("accuracy-of", { accuracy: game.accuracy }),
      game.clean && say("clean"),
    ];
    const spoken = (/** @type {string} */ label) => ({ "data-closes": true, "aria-label": label });
    return element(
      "li",
      {},
      element(
        "span",
        {},
        element(
          "b",
          { class: `outcome ${game.outcome}` },
          say("outcome", { outcome: game.outcome }),
        ),
        " ",
        medalSign(game.medal),
        game.medal ? ` ${say(game.name)}` : say(game.name),
        element("small", {}, details.filter(Boolean).join(" · ")),
      ),
      element(
        "div",
        { class: "choices" },
        replay &&
          button(
            say("review"),
            () => actions.review(game, replay),
            spoken(say("review-game", { game: game.name })),
          ),
        button(
          say("play-again"),
          () => actions.playAgain(game),
          spoken(say("play-game-again", { game: game.name })),
        ),
      ),
    );
  }

  const changed = () => Promise.all([refresh(), actions.changed()]);
  scope.addEventListener("change", refresh);
  onCommand("statistics", async () => {
    offer(session.variant);
    scope.value = session.variant;
    tell("");
    await refresh();
    openDialog("statistics");
  });
  onCommand("ask-reset", () => {
    find("#reset-scope").textContent = scope.value
      ? say("reset-one-game", { variant: scope.value })
      : say("reset-all-games");
    openDialog("reset");
  });
  onCommand("reset", async () => {
    const done = await eraseResults(session, scope.value || null).then(
      () => true,
      tolerate(NoDatabase, Crash),
    );
    await changed();
    tell(done ? say("reset-done") : say("reset-refused"));
  });
  setUpBackups(session, changed);
}

/** @param {LevelRow} level */
function levelRow({ name, won, win_rate, best_time }) {
  return tableRow(say(name), [say(won), percent(win_rate), duration(best_time)]);
}

/** @param {GameRow} game */
function gameRow({ variant, played, won, win_rate, seconds }) {
  const all = Math.round(seconds / 60);
  const time = say("total-time", { hours: Math.floor(all / 60), minutes: all % 60 });
  return tableRow(variant ? nameOf(variant) : say("total"), [played, won, percent(win_rate), time]);
}

/** @param {string} name @param {(string | number)[]} figures */
function tableRow(name, figures) {
  const cells = figures.map((figure) => element("td", {}, String(figure)));
  return element("tr", {}, element("th", { scope: "row" }, name), ...cells);
}
