// Fetches the dialogs once the cards are on show, and joins them to the page.

import { find, onCommand } from "../../base/dom.js";
import { setUpDailyDialog } from "../../dialogs/daily.js";
import { setUpDealDialog } from "../../dialogs/deal.js";
import { closeDialogsOnRequest, openDialog } from "../../dialogs/dialog.js";
import { setUpGamesDialog } from "../../dialogs/games.js";
import { addDialogs } from "../../dialogs/markup.js";
import { setUpPuzzlesDialog } from "../../dialogs/puzzles.js";
import { setUpSettingsDialog } from "../../dialogs/settings.js";
import { setUpStatisticsDialog } from "../../dialogs/statistics.js";
import { setUpTodayDialog } from "../../dialogs/today.js";
import { listenToShortcuts } from "../game/shortcuts.js";
import { install } from "./install.js";

/**
 * @typedef {object} Parts
 * @property {import("../../play/session.js").Session} session
 * @property {import("../../play/progress.js").Progress} progress
 * @property {import("../../table/table.js").Table} table
 * @property {import("../coach/review.js").ReviewPanel} review
 * @property {import("./navigation.js").Navigation} navigation
 */

/** @param {Parts} parts @returns {() => Promise<boolean>} what adds them once, or tries again after a failure */
export function dialogsOnDemand(parts) {
  /** @type {Promise<boolean> | null} */
  let adding = null;
  return () => {
    adding ??= addDialogs().then((added) => {
      if (added) setUpDialogs(parts);
      else adding = null;
      return added;
    });
    return adding;
  };
}

/** @param {Parts} parts */
function setUpDialogs({ session, progress, table, review, navigation }) {
  closeDialogsOnRequest();
  setUpSettingsDialog(session, table.stage);
  setUpDealDialog(session, (address) => navigation.goTo(address));
  setUpDailyDialog(session, progress);
  setUpTodayDialog(progress);
  setUpGamesDialog(progress);
  setUpPuzzlesDialog(session);
  setUpStatisticsDialog(session, {
    async playAgain({ variant, deal, daily }) {
      await navigation.goToVariant(variant);
      await session.act("opening.play_again", { variant, deal, daily });
    },
    async review({ variant }, replay) {
      await navigation.goToVariant(variant);
      await review.open(replay);
    },
    changed: () => progress.refresh(),
  });
  onCommand("keys", () => openDialog("keys"));
  onCommand("install", install);
  listenToShortcuts(session);
  for (const name of ["games", "rules", "settings"])
    find(`[data-do="${name}"]`).removeAttribute("disabled");
}
