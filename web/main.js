// Puts the page together. The order matters at the end: cards, then the offline copy, then Python.

import "./dialogs/markup.js";
import { setUpDailyDialog } from "./dialogs/daily.js";
import { setUpDealDialog } from "./dialogs/deal.js";
import { closeDialogsOnRequest, openDialog } from "./dialogs/dialog.js";
import { setUpStatisticsDialog } from "./dialogs/statistics.js";
import { Coach } from "./play/coach.js";
import { Game } from "./play/game.js";
import { teachTheYukonMove } from "./play/lesson.js";
import { Review } from "./play/review.js";
import { Session } from "./play/session.js";
import { listenToShortcuts } from "./play/shortcuts.js";
import { setState } from "./play/status.js";
import { celebrateWins } from "./play/win.js";
import { Python } from "./python/client.js";
import { fill, find, onCommand } from "./shell/dom.js";
import { offerInstalling } from "./shell/install.js";
import { showFailure, showProgress } from "./shell/loading.js";
import { Navigation } from "./shell/navigation.js";
import { banner } from "./shell/notices.js";
import { holdSiteOffline } from "./shell/offline.js";
import { site } from "./shell/site.js";
import { markToday, onNewDay } from "./shell/today.js";
import { local } from "./storage/local.js";
import { Log } from "./storage/log.js";

const python = new Python({
  progress: showProgress,
  failed: (cause) => showFailure(`The game could not start: ${cause}.`, () => python.start(true)),
});
const log = new Log(python);
const session = new Session(python, log);
const game = new Game(session);
const navigation = new Navigation(arrive);
const review = new Review(game);
new Coach(game, () => review.open());

celebrateWins(game);
listenToShortcuts(game);
offerInstalling();
closeDialogsOnRequest();
setUpDealDialog(game);
setUpDailyDialog(session);
setUpStatisticsDialog(log, {
  async playAgain({ game: slug, deal, daily }) {
    await goToGame(slug);
    await session.open({ game: slug, deal, daily, reuse: "none" });
  },
  async review(replay) {
    await goToGame(replay.game);
    await review.open(replay);
  },
  changed: () => Promise.all([session.refresh(), markToday(log)]),
});
for (const name of ["settings", "games", "keys"]) onCommand(name, () => openDialog(name));
onCommand("rules", () => {
  fill(find("#game-rules"), ...find("#how-to-play").cloneNode(true).childNodes);
  openDialog("rules");
});

game.watch((view, action) => {
  if (["open", "drop", "deal"].includes(action)) teachTheYukonMove(game, view);
  if (view.won || action === "open") markToday(log);
});
onNewDay(() => markToday(log));

let wasSaving = true;
local.watchSaving((saving) => {
  if (saving === wasSaving) return;
  wasSaving = saving;
  find("#not-saving").hidden = saving;
  banner(
    "storage",
    saving
      ? ""
      : "Your games are not being saved: this browser’s storage is full or blocked. You can play on.",
  );
});

/** @param {string} slug */
async function goToGame(slug) {
  if (slug !== document.body.dataset.game) await navigation.goTo(site.address(`${slug}/`));
}

/** Take up whatever page the address now names. */
async function arrive() {
  const slug = document.body.dataset.game;
  const query = new URLSearchParams(location.search);
  review.leave();
  session.clock.setAway(!slug);
  find(slug ? "#felt" : "body").append(find("#notices"));
  if (slug) {
    find("#table").focus({ preventScroll: true }); // so that the letter keys work at once
    return game.begin({ game: slug, deal: query.get("deal"), daily: query.get("daily") });
  }
  game.putAway();
  markToday(log).then(() => document.body.dataset.game || setState("playing"));
}

// The installed app starts at `./?resume`.
const last = location.search === "?resume" ? local.read("cache:last") : null;
if (last?.startsWith(site.address(""))) {
  location.replace(last);
} else {
  document.body.classList.add("scripted");
  await arrive();
  holdSiteOffline();
  if (globalThis.WebAssembly) python.start();
  else showFailure("This game needs WebAssembly, which this browser lacks or has switched off.");
  game.table.stage.loadCourts();
}
