// The rest of the page: all that is of no use until Python is up. It is a script apart, so that
// the first cards need not wait for it.

import { find, onCommand } from "./base/dom.js";
import { setUpDailyDialog } from "./dialogs/daily.js";
import { setUpDealDialog } from "./dialogs/deal.js";
import { closeDialogsOnRequest, openDialog } from "./dialogs/dialog.js";
import { setUpGamesDialog } from "./dialogs/games.js";
import { setUpPuzzlesDialog } from "./dialogs/puzzles.js";
import { setUpSettingsDialog } from "./dialogs/settings.js";
import { setUpStatisticsDialog } from "./dialogs/statistics.js";
import { cards, navigation, progress, session, status, table } from "./main.js";
import { prepareWhileIdle } from "./play/idle.js";
import { Coach } from "./screen/coach/coach.js";
import { ReviewPanel } from "./screen/coach/review.js";
import { showDealing } from "./screen/game/dealing.js";
import { offerPausing } from "./screen/game/pause.js";
import { listenToShortcuts } from "./screen/game/shortcuts.js";
import { offerWatching } from "./screen/game/watching.js";
import { celebrateWins } from "./screen/game/win.js";
import { showExercises } from "./screen/puzzles/exercise.js";
import { showRush } from "./screen/puzzles/rush.js";
import { install, offerToBringRecords, safeguardRecords } from "./screen/site/install.js";
import { showOverview } from "./screen/site/overview.js";
import { offerRules } from "./screen/site/rules.js";

const review = new ReviewPanel(session, table);
cards.review = review;
const onStuck = () => {
  status.markStuck();
  progress.refresh(); // Continue, on the home page, says so.
};
cards.coach = new Coach(session, table, onStuck, () => review.open());

celebrateWins(session, table, (replay) => review.open(replay));
offerWatching(session, table);
showExercises(
  session,
  table,
  (address) => navigation.goTo(address),
  (replay) => review.open(replay),
);
showRush(session);
offerRules(session);
offerPausing(session);
prepareWhileIdle(session, (notice) => cards.report(notice));
showDealing(session);
safeguardRecords(session);
offerToBringRecords(progress);
showOverview(progress);

closeDialogsOnRequest();
setUpSettingsDialog(session, table.stage);
setUpDealDialog(session, (address) => navigation.goTo(address));
setUpDailyDialog(session, progress);
setUpGamesDialog(progress);
setUpPuzzlesDialog(session, table.stage);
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
