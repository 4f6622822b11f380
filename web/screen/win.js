// The win: the celebration, and this game against the player's bests.

import { element, fill, find, onCommand } from "../base/dom.js";
import { duration } from "../base/format.js";
import { site } from "../base/site.js";
import { share } from "../notices/share.js";
import { safeguardRecords } from "./install.js";
import { sound } from "./sounds.js";
import { focusTable } from "./status.js";

/** @import {Win} from "#protocol" */
/** @import {Session} from "../play/session.js" */
/** @import {Table} from "../table/table.js" */

/** @param {Session} session @param {Table} table */
export function celebrateWins(session, table) {
  const panel = find("#win");
  /** @type {Win | null} */
  let win = null;

  const hide = () => {
    if (panel.contains(document.activeElement)) focusTable();
    panel.hidden = true;
  };
  session.modeChanged.watch(() => session.view || hide());
  session.changed.watch(async ({ view, action, moved }) => {
    if (moved || !view.won) hide();
    if (!view.won || action === "early") return;
    const asked = session.ask("describe_win", {}).catch(() => null);
    const [described] = await Promise.all([asked, table.stage.still()]);
    if (!described || session.view?.table.id !== view.table.id || !session.view.won) return;
    win = described;
    describe(win);
    panel.hidden = false;
    if (table.root.querySelector(":focus-visible")) find("#win .primary").focus();
    if (action !== "move" || !win.by_hand) return;
    sound("win");
    table.stage.celebrate();
    if (win.comparison) safeguardRecords();
  });

  // Any tap or key skips ahead: first past the finish, then past the celebration.
  const skip = () => {
    if (session.view?.won && session.mode === "playing")
      table.show(session.view, { instant: true });
  };
  table.root.addEventListener("pointerdown", skip);
  addEventListener("keydown", skip);

  onCommand("leave-win", () => win?.back && session.goBack(win.back));
  onCommand("share-win", () => {
    if (win?.share && session.view)
      share(win.share.replace("{time}", duration(win.seconds)), site.address(session.view.link));
  });
}

/** @param {Win} win */
function describe({ heading, note, moves, seconds, comparison, share, back }) {
  find("#win h2").textContent = heading;
  find("#win p").textContent = note;
  find('#win [data-do="share-win"]').hidden = !share;
  Object.assign(find('#win [data-do="leave-win"]'), { hidden: !back, textContent: back?.label });
  if (!comparison) {
    const time = seconds !== null && figure("Time", duration(seconds));
    return fill(find("#win dl"), time, figure("Moves", moves));
  }
  const { best_seconds, fewest_moves, fastest, shortest, streak, streak_unit } = comparison;
  const first = best_seconds === null && "First win";
  fill(
    find("#win dl"),
    figure("Time", duration(seconds), first || `Best ${duration(best_seconds)}`, fastest),
    figure("Moves", moves, first || `Best ${fewest_moves}`, shortest),
    figure("Streak", streak, streak_unit),
  );
}

/** @param {string} label @param {string | number} value */
function figure(label, value, note = "", record = false) {
  return element(
    "div",
    {},
    element("dt", {}, label),
    element("dd", {}, String(value)),
    note && element("dd", { class: record ? "note record" : "note" }, record ? "New best!" : note),
  );
}
