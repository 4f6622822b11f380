// The service worker: saying when the site is held for offline use, and offering updates.

import { site } from "../base/site.js";
import { local } from "../storage/local.js";
import { notices, toast, warn } from "./notices.js";

const UNSAVED =
  "The new version starts when you reload. This game is not saved, so finish it first.";
const RETRIES = [3_000, 15_000, 60_000]; // milliseconds after each failed attempt

/** Call it before Python starts, or going offline straight after the first load fails. */
export function holdSiteOffline() {
  const workers = serviceWorkers();
  if (!workers) return;
  let controlled = workers.controller !== null;
  let failures = 0;

  workers.addEventListener("controllerchange", () => {
    // The first claim changes no file. A later one is an update that some tab has accepted.
    if (controlled && local.saving) location.reload();
    else if (controlled) warn("update", UNSAVED, { Reload: () => location.reload() });
    else if (!notices.shown) toast("Ready to play offline.");
    controlled = true;
  });
  workers.ready.then(() => document.body.classList.add("offline-ready"));

  /** @param {ServiceWorker | null} worker */
  const follow = (worker) => {
    const check = () => {
      if (worker?.state === "installed" && workers.controller) {
        notices.set("update", {
          rank: "offer",
          text: "A new version is ready. Your games will be kept.",
          choices: { Update: () => worker.postMessage("take over") },
        });
      } else if (worker?.state === "redundant" && !workers.controller) {
        retry();
      }
    };
    worker?.addEventListener("statechange", check);
    check();
  };
  const retry = () => {
    if (failures < RETRIES.length) setTimeout(register, RETRIES[failures++]);
    else
      warn("offline", "The games could not be saved for offline play.", {
        "Try again": () => location.reload(),
      });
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
  register();
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await workers.ready).update().catch(() => {});
  });
}

/** With storage blocked, even looking throws. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}
