// The page's own modules, without the screen. browser.mjs runs this in each tab.

import { pageAt } from "../../web/base/site.js";
import { say } from "../../web/base/words.js";
import * as records from "../../web/play/records.js";
import { Session } from "../../web/play/session.js";
import { Python } from "../../web/python/client.js";
import { entries } from "../../web/storage/entries.js";
import { replayAt } from "../../web/storage/replays.js";
import { settings } from "../../web/storage/settings.js";
import { cacheView } from "../../web/storage/views.js";

const python = new Python();
const session = new Session(python);

/** What the screen would have shown the player since the test last looked. */
const told = [];
python.warned.watch((warning) => told.push({ warning }));
session.changed.watch(({ bad_link }) => bad_link && told.push({ warning: bad_link }));
session.refused.watch(({ text }) => told.push({ refusal: text }));
session.changed.watch(({ notice }) => notice && told.push({ notice }));

const isMessage = (value) => typeof value?.id === "string" && "args" in value;
/** Write a reply's messages out, as the screen would. It is a replacer for JSON.stringify. */
function inWords(_, value) {
  const areSentences = Array.isArray(value) && value.length > 0 && value.every(isMessage);
  return isMessage(value) || areSentences ? say(value) : value;
}

const arrive = () => session.arrive(pageAt(location.href));
Object.assign(globalThis, {
  python,
  session,
  settings,
  records,
  entries,
  replayAt,
  told,
  cacheView,
  arrive,
  inWords,
});
