// The Python worker's life: starting it, and replacing it if it dies.

import { message } from "../base/message.js";
import { randomName } from "../base/random.js";
import { Signal } from "../base/signal.js";
import { site } from "../base/site.js";

/** @import {Message} from "#protocol" */

/** The worker died with a question unanswered. */
export class Crash extends Error {
  /** @param {Message} why */
  constructor(why) {
    super(why.id);
    this.why = why;
  }
}

const STALL = 20_000; // milliseconds with no sign of progress

/** One worker, for as long as it lives. It takes one message at a time. */
export class Connection {
  /** What this Python believes localStorage to hold. @type {Map<string, string>} */
  known = new Map();
  /** @type {{resolve: (text: string) => void, reject: (error: Error) => void} | null} */
  #waiting = null;
  /** @type {Crash | null} */
  #crash = null;

  /** @param {Worker} worker */
  constructor(worker) {
    this.worker = worker;
    worker.addEventListener(
      "message",
      ({ data }) => data.text && this.#waiting?.resolve(data.text),
    );
  }

  /** @param {string} text @returns {Promise<string>} */
  send(text) {
    return new Promise((resolve, reject) => {
      if (this.#crash) throw this.#crash;
      this.#waiting = { resolve, reject };
      this.worker.postMessage({ text });
    });
  }

  /** @param {Message} cause */
  close(cause) {
    this.#crash = new Crash(cause);
    this.#waiting?.reject(this.#crash);
  }
}

export class Process {
  /** Sends the share of the download that has arrived. @type {Signal<number>} */
  progress = new Signal();
  /** Every file has arrived, and Python is starting. @type {Signal} */
  downloaded = new Signal();
  /** Sends why Python could not start. @type {Signal<Message>} */
  failed = new Signal();
  /** Python has lost what it held in memory, and is starting again. @type {Signal} */
  restarted = new Signal();
  running = false;
  /** @type {(connection: Connection) => void} */
  #connect = () => {};
  /** It stays pending through failures, until a retry works. */
  connection = this.#nextConnection();

  /** @type {Promise<unknown>} */
  #isWanted = Promise.resolve();

  /** Python may start meanwhile, but is asked nothing before this. @param {Promise<unknown>} ready */
  holdUntil(ready) {
    this.#isWanted = ready;
  }

  /** @param {boolean} [fresh] download again, past any bad copy in the browser's cache */
  start(fresh = false) {
    const worker = new Worker(site.address(site.assets.worker), { type: "module" });
    const connection = new Connection(worker);
    const lock = `yukon-solitaire:worker:${randomName()}`;
    let [alive, watchdog] = [true, 0];

    const died = (/** @type {Message} */ cause) => {
      if (!alive) return;
      alive = false;
      clearTimeout(watchdog);
      worker.terminate();
      connection.close(cause);
      if (this.running) this.#restart();
      else if (fresh) this.failed.send(cause);
      else this.start(true);
    };
    const keepWatch = () => {
      clearTimeout(watchdog);
      // On a busy page, news of progress may be queued behind the timer, so it gets a moment more.
      const lastChance = () => {
        watchdog = window.setTimeout(() => died(message("start-stalled")), 1000);
      };
      watchdog = window.setTimeout(lastChance, STALL);
    };
    worker.addEventListener("error", (event) =>
      died(
        event.message
          ? message("python-error", { detail: event.message })
          : message("start-no-script"),
      ),
    );
    worker.addEventListener("message", ({ data }) => {
      if (!alive || data.text) return;
      if (data.progress) {
        keepWatch();
        this.progress.send(data.progress);
      } else if (data.downloaded) {
        clearTimeout(watchdog); // However long Python now takes to start, that is no failure.
        this.progress.send(1);
        this.downloaded.send();
      } else if (data.locked) {
        navigator.locks.request(lock, () => died(message("python-stopped")));
      } else if (data.ready) {
        clearTimeout(watchdog);
        this.#isWanted.then(() => {
          if (!alive) return;
          this.running = true;
          this.#connect(connection);
        });
      } else {
        died(data.failed);
      }
    });
    keepWatch();
    worker.postMessage({ touchPoints: navigator.maxTouchPoints, fresh, lock });
  }

  #restart() {
    this.running = false;
    this.connection = this.#nextConnection();
    this.restarted.send();
    this.start();
  }

  /** @returns {Promise<Connection>} */
  #nextConnection() {
    return new Promise((resolve) => {
      this.#connect = resolve;
    });
  }
}
