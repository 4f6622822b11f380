// Asking the service worker to keep a language, or to let a newer version take over.

import { LANGUAGES } from "#protocol";
import { NETWORK, tolerate } from "../base/failures.js";
import { site } from "../base/site.js";
import { unlessRefused } from "./access.js";

/** @returns {ServiceWorkerContainer | undefined} */
export const serviceWorkers = () => unlessRefused(() => navigator.serviceWorker, undefined);

/** @param {ServiceWorkerRegistration} registration */
export const lookForUpdate = (registration) => registration.update().catch(tolerate(...NETWORK));

/** @param {ServiceWorker} worker @param {string} code @returns {Promise<boolean>} false if its files cannot be had */
export function keptBy(worker, code) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ keep: code }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Switch every tab to a version that is waiting. @param {ServiceWorker} worker */
export function takeOver(worker) {
  worker.postMessage("take over");
  return hasLeft(worker, "installed");
}

/**
 * Fetch a language's pages, and have them kept. The server has only its latest version, so if that is
 * not the one in use, the language comes with an update.
 * @param {string} code
 * @returns {Promise<{update: ServiceWorker | null} | null>} null if the language cannot be had
 */
export async function fetchLanguage(code) {
  const root = site.address("");
  const registration = await serviceWorkers()?.getRegistration(root).catch(tolerate(DOMException));
  if (!registration?.active || registration.scope !== root) {
    const home = await fetch(root + LANGUAGES[code], { cache: "no-store" }).catch(
      tolerate(...NETWORK),
    );
    return home?.ok ? { update: null } : null;
  }
  if (!registration.installing) {
    const { active, waiting } = registration;
    if (await keptBy(waiting ?? active, code)) return { update: waiting };
    await lookForUpdate(registration);
  }
  const update = registration.installing ?? registration.waiting;
  if (update) await hasLeft(update, "installing");
  return update?.state === "installed" && (await keptBy(update, code)) ? { update } : null;
}

/** Wait until a worker has left a state. @param {ServiceWorker} worker @param {ServiceWorkerState} state */
async function hasLeft(worker, state) {
  while (worker.state === state)
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
}
