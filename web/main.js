// Puts the page together. The order matters at the end: cards, then their recording, then Python.

import "./dialogs/markup.js";
import { find, onCommand } from "./base/dom.js";
import { HOME, hasTable, pageAt, site } from "./base/site.js";
import { say } from "./base/words.js";
import { setUpDailyDialog } from "./dialogs/daily.js";
import { setUpDealDialog } from "./dialogs/deal.js";
import { closeDialogsOnRequest, dialogs, openDialog } from "./dialogs/dialog.js";
import { setUpGamesDialog } from "./dialogs/games.js";
import { setUpPuzzlesDialog } from "./dialogs/puzzles.js";
import { setUpSettingsDialog } from "./dialogs/settings.js";
import { setUpStatisticsDialog } from "./dialogs/statistics.js";
import { setUpTodayDialog } from "./dialogs/today.js";
import { warn } from "./notices/notices.js";
import { holdSiteOffline } from "./notices/offline.js";
import { prepareWhileIdle } from "./play/idle.js";
import { Progress } from "./play/progress.js";
import { Session } from "./play/session.js";
import { Python } from "./python/client.js";
import { Coach } from "./screen/coach/coach.js";
import { teachTheYukonMove } from "./screen/coach/lesson.js";
import { Review } from "./screen/coach/review.js";
import { Cards } from "./screen/game/cards.js";
import { showDealing } from "./screen/game/dealing.js";
import { offerPausing } from "./screen/game/pause.js";
import { shareTheFelt } from "./screen/game/room.js";
import { listenToShortcuts } from "./screen/game/shortcuts.js";
import { unlockSoundInGestures } from "./screen/game/sounds.js";
import { Status } from "./screen/game/status.js";
import { offerWatching } from "./screen/game/watching.js";
import { celebrateWins } from "./screen/game/win.js";
import { showExercises } from "./screen/puzzles/exercise.js";
import { showGoal } from "./screen/puzzles/goal.js";
import { keepCanonicalLink } from "./screen/site/canonical.js";
import { Home } from "./screen/site/home.js";
import { offerInstalling, safeguardRecords } from "./screen/site/install.js";
import { followLoading } from "./screen/site/loading.js";
import { Navigation } from "./screen/site/navigation.js";
import { offerRules } from "./screen/site/rules.js";
import { showTraining } from "./screen/site/training.js";
import { lastAddress } from "./storage/notes.js";
import { Table } from "./table/table.js";

const HEAD_START = 2000; // milliseconds

const python = new Python();
const session = new Session(python);
const status = new Status(session);
const progress = new Progress(session);
const home = new Home(progress);
const table = new Table();
const review = new Review(session, table);
new Cards(session, table, review);
const startPython = followLoading(session, status);
const navigation = new Navigation(session, arrive);
new Coach(session, table, status, () => review.open());

shareTheFelt(session, table);
celebrateWins(session, table);
offerWatching(session, table);
teachTheYukonMove(session, table);
listenToShortcuts(session);
showExercises(session, table, progress, (address) => navigation.goTo(address));
showGoal(session, progress);
offerRules(session);
offerPausing(session);
prepareWhileIdle(session);
showDealing(session);
safeguardRecords(session);
keepCanonicalLink(session);
offerInstalling();
unlockSoundInGestures();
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
    await session.act("open.play_again", { variant, deal, daily });
  },
  async review({ variant }, replay) {
    await navigation.goToVariant(variant);
    await review.open(replay);
  },
  changed: () => progress.refresh(),
});
onCommand("keys", () => openDialog("keys"));

progress.changed.watch(() => showTraining(progress));
python.warned.watch((warning) => warn(JSON.stringify(warning), say(warning)));
dialogs.changed.watch((open) => session.clock.hold("dialog", open));

/** Take up whatever page the address now names. */
async function arrive() {
  const page = pageAt(location.href) ?? HOME;
  find(hasTable(page) ? "#felt" : "body").append(find("#notices"));
  if (hasTable(page)) find("#table").focus({ preventScroll: true }); // The cards take it when they show.
  await session.arrive(page);
  showTraining(progress);
  if (hasTable(page)) return;
  if (page === HOME) home.show();
  progress.refresh().then(() => status.markAnswered());
}

// The installed app starts at `./?resume`.
const last = location.search === "?resume" ? lastAddress.read() : null;
if (last?.startsWith(site.address(""))) {
  location.replace(last);
} else {
  document.body.classList.add("scripted");
  // A first visit's recording goes ahead of the runtime, unless it is slow to come.
  await Promise.race([arrive(), new Promise((resolve) => setTimeout(resolve, HEAD_START))]);
  holdSiteOffline(python.process);
  startPython();
  table.stage.loadCourts();
}
