// Asking the service worker to keep a language, or to let a newer version take over.

import { LANGUAGES } from "#protocol";
import { fetchText, NETWORK, tolerate } from "../base/failures.js";
import { site } from "../base/site.js";
import { unlessRefused } from "./access.js";

const STALL = 12_000; // milliseconds in which no file has arrived

/** @returns {ServiceWorkerContainer | undefined} */
export const serviceWorkers = () => unlessRefused(() => navigator.serviceWorker, undefined);

/** @param {ServiceWorkerRegistration} registration */
export const lookForUpdate = (registration) => registration.update().catch(tolerate(...NETWORK));

/** @param {ServiceWorker} worker @param {unknown} question @returns {Promise<boolean>} */
function ask(worker, question, onProgress = () => {}) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => (data === "progress" ? onProgress() : resolve(data));
  });
}

/** @param {ServiceWorker} worker @param {string} code @returns {Promise<boolean>} false if its files cannot be had */
export const keptBy = (worker, code, onFile = () => {}) => ask(worker, { keep: code }, onFile);

/** Ask whether the host now redirects to another address. @param {ServiceWorker} worker */
export const hasMoved = (worker) => ask(worker, "has moved?");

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
export function fetchLanguage(code) {
  return new Promise((resolve) => {
    let timer = 0;
    const waitOn = () => {
      clearTimeout(timer);
      timer = window.setTimeout(resolve, STALL, null);
    };
    waitOn();
    fetchAndKeep(code, waitOn).then(resolve);
  });
}

/** @param {string} code @param {() => void} onFile */
async function fetchAndKeep(code, onFile) {
  const [root, workers] = [site.address(""), serviceWorkers()];
  const registration = await workers?.getRegistration(root).catch(tolerate(DOMException));
  if (!registration?.active || registration.scope !== root)
    return (await fetchText(root + LANGUAGES[code], { cache: "no-store" }))
      ? { update: null }
      : null;
  const { active, waiting } = registration;
  // After a hard reload the page has no controller, and may be newer than the active worker.
  if (workers?.controller && (await keptBy(active, code, onFile))) {
    if (waiting) keptBy(waiting, code);
    return { update: null };
  }
  await lookForUpdate(registration);
  const newer = registration.installing ?? registration.waiting;
  if (newer) await hasLeft(newer, "installing");
  const update = newer?.state === "installed" ? newer : null;
  return (await keptBy(update ?? active, code, onFile)) ? { update } : null;
}

/** Wait until a worker has left a state. @param {ServiceWorker} worker @param {ServiceWorkerState} state */
async function hasLeft(worker, state) {
  while (worker.state === state)
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
}
