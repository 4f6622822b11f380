// The page's end of the Python worker: starting it, asking it, and replacing it if it dies.

import { dayOf } from "../shell/format.js";
import { site } from "../shell/site.js";
import { randomName } from "../storage/local.js";

/** @import {Reply} from "../types.js" */

/** @typedef {{signal?: AbortSignal, onProgress?: (progress: Reply) => void}} Patience */

/** Python said no, in words for the player. */
export class Refusal extends Error {}
/** The worker died with the question unanswered. */
export class Crash extends Error {}
/** The caller's signal stopped a search. */
export class Cancelled extends Error {}

const STALL = 20_000; // milliseconds with no sign of progress

export class Python {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, {resolve: (reply: Reply) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  /** @type {(() => void)[]} */
  #restartWatchers = [];
  #asked = 0;
  #restarts = 0;
  #becomeReady = () => {};
  /** It stays pending through failures, until a retry works. */
  ready = this.#notReady();

  /** @param {{progress: (part: number) => void, failed: (cause: string) => void}} watcher */
  constructor(watcher) {
    this.watcher = watcher;
  }

  /** @param {boolean} [fresh] download again, past any bad copy in the browser's cache */
  start(fresh = false) {
    const worker = new Worker(site.address(site.assets.worker), { type: "module" });
    const lock = `yukon-solitaire:worker:${randomName()}`;
    let [running, watchdog] = [false, 0];
    this.#worker = worker;

    const died = (/** @type {string} */ cause) => {
      if (worker !== this.#worker) return;
      clearTimeout(watchdog);
      worker.terminate();
      this.#worker = null;
      if (running) this.#restart(cause);
      else if (fresh) this.watcher.failed(cause);
      else this.start(true);
    };
    const keepWatch = () => {
      clearTimeout(watchdog);
      watchdog = window.setTimeout(() => died("the download has stalled"), STALL);
    };
    worker.addEventListener("error", (event) =>
      died(event.message || "its script could not be loaded"),
    );
    worker.addEventListener("message", ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.id) {
        this.#waiting.get(data.id)?.resolve(JSON.parse(data.text));
        this.#waiting.delete(data.id);
      } else if (data.progress) {
        keepWatch();
        this.watcher.progress(data.progress);
      } else if (data.locked) {
        navigator.locks.request(lock, () => died("it stopped"));
      } else if (data.ready) {
        clearTimeout(watchdog);
        running = true;
        this.#becomeReady();
      } else {
        died(data.failed);
      }
    });
    keepWatch();
    const files = site.assets.python.map((file) => ({ ...file, url: site.address(file.path) }));
    worker.postMessage({ files, touchPoints: navigator.maxTouchPoints, fresh, lock });
  }

  /** @param {() => void} watcher told when Python has lost all that it knew */
  onRestart(watcher) {
    this.#restartWatchers.push(watcher);
  }

  /**
   * A search comes back in slices, and other questions are answered between them. One that can be
   * cancelled also rests while the page is hidden.
   * @param {string} action
   * @param {Reply} [details]
   * @param {Patience} [patience]
   */
  async ask(action, details = {}, { signal, onProgress } = {}) {
    await this.ready;
    if (signal?.aborted) throw new Cancelled();
    const worker = this.#worker;
    const now = { stamp: Date.now(), today: dayOf(), seed: randomName() };
    let reply = await this.#send({ action, now, ...details });
    while (reply.job) {
      if (signal && document.hidden) await visibleOrAborted(signal);
      if (worker !== this.#worker) throw new Crash();
      if (signal?.aborted) {
        // Freeing a search takes a while, so the move that cancelled it goes first.
        const cancel = reply.job;
        setTimeout(() => worker === this.#worker && this.#send({ cancel }).catch(() => {}));
        throw new Cancelled();
      }
      onProgress?.(reply);
      reply = await this.#send({ resume: reply.job });
    }
    if (reply.error) throw new Refusal(reply.error);
    return reply;
  }

  /**
   * Do some work that takes several questions. If the worker dies under it, do it all once more.
   * @template Value
   * @param {() => Promise<Value>} work
   * @returns {Promise<Value>}
   */
  async unbroken(work) {
    const once = async () => {
      const restarts = this.#restarts;
      const value = await work();
      if (restarts !== this.#restarts) throw new Crash("Python stopped");
      return value;
    };
    return once().catch((error) => (error instanceof Crash ? once() : Promise.reject(error)));
  }

  /** @param {Reply} request @returns {Promise<Reply>} */
  #send(request) {
    const id = ++this.#asked;
    this.#worker?.postMessage({ id, text: JSON.stringify(request) });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** @param {string} cause */
  #restart(cause) {
    this.#restarts++;
    this.ready = this.#notReady();
    for (const { reject } of this.#waiting.values()) reject(new Crash(cause));
    this.#waiting.clear();
    for (const watcher of this.#restartWatchers) watcher();
    this.start();
  }

  /** @returns {Promise<void>} */
  #notReady() {
    return new Promise((resolve) => {
      this.#becomeReady = resolve;
    });
  }
}

/** @param {AbortSignal} signal */
function visibleOrAborted(signal) {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(null);
    document.addEventListener("visibilitychange", resolve, { once: true });
    signal.addEventListener("abort", resolve, { once: true });
  });
}
