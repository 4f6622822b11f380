// The win: the celebration, and this game against the player's bests.

import { element, fill, find, onCommand } from "../base/dom.js";
import { duration } from "../base/format.js";
import { site } from "../base/site.js";
import { notices } from "../notices/notices.js";
import { share } from "../notices/share.js";
import { settings } from "../storage/settings.js";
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
  let celebrations = 0;
  /** Keep notices away until the cards have come to rest. @param {Promise<unknown>} show */
  const quietly = async (show) => {
    const celebration = ++celebrations;
    notices.hush(true);
    await show;
    if (celebration === celebrations) notices.hush(false);
  };
  session.modeChanged.watch(() => {
    if (session.view) return;
    hide();
    notices.hush(false);
  });
  session.changed.watch(({ view, action, moved }) => {
    if (moved || !view.won) hide();
    if (view.won && action !== "early") quietly(present(view.table.id, action === "move"));
  });

  /** @param {string} id @param {boolean} justWon */
  async function present(id, justWon) {
    const asked = session
      .ask("describe_win", { level: settings.get("difficulty") })
      .catch(() => null);
    const [described] = await Promise.all([asked, table.stage.still()]);
    if (!described || session.view?.table.id !== id || !session.view.won) return;
    win = described;
    describe(win);
    panel.hidden = false;
    // The heading, not a button: the key that skips the celebration must press nothing.
    if (table.root.contains(document.activeElement)) find("#win h2").focus({ preventScroll: true });
    if (!justWon || !win.by_hand) return;
    sound("win");
    await table.stage.celebrate();
  }

  // Any tap or key skips ahead: first past the finish, then past the celebration.
  const skip = () => {
    if (session.view?.won && session.mode === "playing")
      table.show(session.view, { instant: true });
  };
  find("#table").addEventListener("pointerdown", skip);
  addEventListener("keydown", skip);

  onCommand("leave-win", () => win?.back && session.goBack(win.back));
  onCommand("share-win", () => {
    if (win?.share && session.view)
      share(win.share.replace("{time}", duration(win.seconds)), site.address(session.view.link));
  });
}

/** @param {Win} win */
function describe({ heading, note, moves, seconds, comparison, share, back, next_level }) {
  find("#win h2").textContent = heading;
  find("#win p").textContent = note;
  find('#win [data-do="choose-deal"]').textContent = next_level;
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
