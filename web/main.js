// Puts the page together. The order matters at the end: first the cards, then their
// recording, then `later.js` with the dialogs, and Python.

// It must run before the words are awaited, since the page finishes loading meanwhile.
import "./screen/site/manifest.js";
import { delay } from "./base/delay.js";
import { find } from "./base/dom.js";
import { HOME, hasTable, inLanguage, pageAt, site } from "./base/site.js";
import { say } from "./base/words.js";
import { dialogs } from "./dialogs/dialog.js";
import { forwardIfNeeded } from "./language/forwarding.js";
import { warn } from "./notices/notices.js";
import { holdSiteOffline } from "./notices/offline.js";
import { Progress } from "./play/progress.js";
import { Session } from "./play/session.js";
import { Python } from "./python/client.js";
import { teachTheYukonMove } from "./screen/coach/tutorial.js";
import { Cards } from "./screen/game/cards.js";
import { shareTheFelt } from "./screen/game/room.js";
import { unlockSoundInGestures } from "./screen/game/sounds.js";
import { Status } from "./screen/game/status.js";
import { showTask } from "./screen/puzzles/task.js";
import { applySettings } from "./screen/site/appearance.js";
import { keepCanonicalLink } from "./screen/site/canonical.js";
import { Home } from "./screen/site/home.js";
import { offerInstalling } from "./screen/site/install.js";
import { offerLanguages, settleLanguage } from "./screen/site/language.js";
import { followLoading } from "./screen/site/loading.js";
import { restoreManifest } from "./screen/site/manifest.js";
import { Navigation } from "./screen/site/navigation.js";
import { haveTheRest } from "./screen/site/rest.js";
import { ignoreStrayTaps } from "./screen/site/strays.js";
import { showTraining } from "./screen/site/training.js";
import { lastAddress } from "./storage/notes.js";
import { Table } from "./table/table.js";

const HEAD_START = 2000; // milliseconds

const python = new Python();
export const session = new Session(python);
export const status = new Status(session);
export const progress = new Progress(session);
export const table = new Table();
const home = new Home(progress, table.stage);
export const cards = new Cards(session, table);
export const navigation = new Navigation(session, arrive);
const startPython = followLoading(session, status);

shareTheFelt(session, table);
teachTheYukonMove(session, table);
showTask(session, progress);
keepCanonicalLink(session);
ignoreStrayTaps();
offerInstalling();
offerLanguages();
unlockSoundInGestures();
applySettings();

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

async function start() {
  settleLanguage();
  // The installed app starts at `./?resume`.
  const last = location.search === "?resume" ? lastAddress.read() : null;
  if (last?.startsWith(site.address(""))) return location.replace(inLanguage(site.language, last));
  document.body.classList.add("scripted");
  // The rest of the page follows the cards' first frame. If it fails, starting Python says so.
  session.previewed.watch(() => requestAnimationFrame(() => setTimeout(haveTheRest)));
  // A first visit's recording goes ahead of the runtime, unless it is slow to come.
  await Promise.race([arrive(), delay(HEAD_START)]);
  restoreManifest();
  holdSiteOffline(python.process);
  table.stage.loadCourts();
  startPython();
}

if (!forwardIfNeeded(site.address(""))) start();
