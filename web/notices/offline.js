// The service worker: saying when the site is held for offline use, and offering updates.

import { find } from "../base/dom.js";
import { site } from "../base/site.js";
import { say } from "../base/words.js";
import { storedLanguage } from "../language/choice.js";
import { local } from "../storage/local.js";
import {
  hasMoved,
  keptBy,
  lookForUpdate,
  serviceWorkers,
  takeOver,
} from "../storage/offline_copy.js";
import { notices, toast, warn } from "./notices.js";

/** @import {Process} from "../python/process.js" */

const RETRIES = [1_000, 3_000, 15_000, 30_000, 60_000]; // milliseconds after each failed attempt

/** @param {Process} process */
export function holdSiteOffline(process) {
  const workers = serviceWorkers();
  if (!workers || !site.worksOffline) return;
  let controlled = workers.controller !== null;
  let [failures, broken] = [0, false];
  process.failed.watch(() => {
    broken = true;
  });

  // This mends a language that could not be kept before. It waits, so as not to slow the start.
  const ready = Promise.all([workers.ready, process.connection]);
  ready.then(([{ active }]) => active && keptBy(active, storedLanguage() ?? site.language));
  if (controlled) ready.then(([registration]) => warnIfMoved(registration));

  workers.addEventListener("controllerchange", () => {
    // The first claim changes no file. A later one is an update that some tab has accepted.
    if (controlled && local.saving) location.reload();
    else if (controlled)
      warn("update", say("update-unsaved"), [[say("reload"), () => location.reload()]]);
    else if (!notices.shown) toast(say("ready-offline"));
    controlled = true;
    warn("offline", "");
  });
  workers.ready.then(() => document.body.classList.add("offline-ready"));

  /** A worker may be both found and announced. @type {WeakSet<ServiceWorker>} */
  const followed = new WeakSet();
  /** @param {ServiceWorker | null} worker */
  const follow = (worker) => {
    if (!worker || followed.has(worker)) return;
    followed.add(worker);
    const check = () => {
      if (worker.state === "installed" && workers.controller) {
        // A version that cannot start has no game to interrupt, and the new one may mend it.
        const update = () => takeOver(worker);
        if (broken) update();
        process.failed.watch(update);
        notices.set("update", {
          rank: "offer",
          text: say("update-ready"),
          choices: [[say("update"), update]],
        });
      } else if (worker.state === "redundant" && !workers.controller) {
        retry();
      }
    };
    worker.addEventListener("statechange", check);
    check();
  };
  const retry = () => {
    if (failures < RETRIES.length) setTimeout(register, RETRIES[failures++]);
    else warn("offline", say("not-offline"), [[say("try-again"), startOver]]);
  };
  const startOver = () => {
    warn("offline", "");
    failures = 0;
    register();
  };
  const register = async () => {
    try {
      const registration = await workers.register(site.address("sw.js"));
      follow(registration.waiting);
      follow(registration.installing);
      registration.onupdatefound = () => follow(registration.installing);
    } catch (error) {
      if (error instanceof TypeError && !workers.controller) retry(); // the network, not a refusal
    }
  };
  // On a first visit the runtime has the connection to itself. The worker then finds it in the
  // browser's cache, and is done long before Firefox would end its install, at 60 seconds.
  if (controlled) register();
  else process.downloaded.watch(register);
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden || (await lookForUpdate(await workers.ready))) return;
    await warnIfMoved((await ready)[0]);
  });
}

/** Records belong to an address, so the player has to carry them over. @param {ServiceWorkerRegistration} registration */
async function warnIfMoved({ active }) {
  if (!active || !(await hasMoved(active))) return;
  warn("moved", say("site-moved"), [
    [say("save-a-backup"), () => find('#statistics [data-do="export"]').click()],
    [say("go-to-new-address"), () => location.assign(site.address("?moved"))],
  ]);
}
