// The win: the celebration, and this game against the player's bests.

import { element, fill, find, onCommand } from "../shell/dom.js";
import { counted, duration, shortDay } from "../shell/format.js";
import { safeguardRecords } from "../shell/install.js";
import { share } from "../shell/share.js";
import { site } from "../shell/site.js";
import { sound } from "./sounds.js";
import { focusTable } from "./status.js";

/** @import {Reply, View} from "../types.js" */
/** @import {Game} from "./game.js" */

/** @param {Game} game */
export function celebrateWins(game) {
  const { session, table } = game;
  const panel = find("#win");
  /** @type {Reply} */
  let standing = {};

  game.watch(async (view, action) => {
    if (panel.contains(document.activeElement)) focusTable();
    panel.hidden = true;
    if (!view.won) return;
    const stillWon = () => session.view?.id === view.id && session.view.won;
    const asked = session.log.ask("standing", { game: view.game, game_id: view.id });
    [standing] = await Promise.all([asked, table.stage.still()]);
    if (!stillWon()) return;
    describe(view, standing);
    panel.hidden = false;
    if (table.root.matches(":has(:focus-visible)")) find("#win .primary").focus();
    if (!["drop", "deal"].includes(action) || view.shown) return;
    sound("win");
    table.stage.celebrate();
    safeguardRecords();
  });

  // Any tap or key skips ahead: first past the finish, then past the celebration.
  const skip = () => {
    if (session.view?.won && !table.frozen) table.show(session.view, { instant: true });
  };
  table.root.addEventListener("pointerdown", skip);
  addEventListener("keydown", skip);

  onCommand("share-win", () => {
    const { view } = session;
    if (!view) return;
    const { moves, seconds, clean } = standing.result ?? {
      moves: view.moves,
      seconds: Math.floor(view.milliseconds / 1000),
    };
    const deal = view.daily
      ? `the ${site.names[view.game]} daily of ${shortDay(view.daily, true)}`
      : `${site.names[view.game]} #${view.deal}`;
    share(
      `I won ${deal} in ${duration(seconds)} and ${moves} moves${clean ? ", with no undo or hint" : ""}.`,
      site.linkTo(view),
    );
  });
}

/** @param {View} view @param {Reply} standing */
function describe(view, { result, others, fastest, shortest, streak }) {
  /** @param {string} label @param {string} value @param {string | false} note @param {boolean} [record] */
  const figure = (label, value, note, record = false) =>
    element(
      "div",
      {},
      element("dt", {}, label),
      element("dd", {}, value),
      note &&
        element("dd", { class: record ? "note record" : "note" }, record ? "New best!" : note),
    );
  find("#win h2").textContent = view.shown
    ? "Won with the solver"
    : view.daily
      ? "Daily won!"
      : "You won!";
  find('#win [data-do="share-win"]').hidden = !result;
  const help = result && [
    result.undos && counted(result.undos, "undo"),
    result.hints && counted(result.hints, "hint"),
  ];
  find("#win p").textContent = !result
    ? `${view.shown ? "A line that the solver played" : "Practice"} does not count as a win.`
    : result.clean
      ? "A clean win: no undo, no hint."
      : `With ${help.filter(Boolean).join(" and ")}.`;
  if (!result) return fill(find("#win dl"));
  const first = !others.won && "First win";
  fill(
    find("#win dl"),
    figure(
      "Time",
      duration(result.seconds),
      first || `Best ${duration(others.best_time)}`,
      fastest,
    ),
    figure("Moves", String(result.moves), first || `Best ${others.fewest_moves}`, shortest),
    figure(
      "Streak",
      String(streak),
      view.daily ? (streak === 1 ? "day" : "days") : streak === 1 ? "game" : "games",
    ),
  );
}
