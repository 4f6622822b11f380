// Asking Python. Each request carries what has changed in storage, and each response is stored.

import { KEYS } from "#protocol";
import { lastMorning, today } from "../base/days.js";
import { tolerate } from "../base/failures.js";
import { Queue } from "../base/queue.js";
import { randomName } from "../base/random.js";
import { Signal } from "../base/signal.js";
import { say } from "../base/words.js";
import { isCache, local } from "../storage/local.js";
import { keepReplays } from "../storage/replays.js";
import { Log } from "./log.js";
import { Crash, Process } from "./process.js";

/** @import {Actions, JobRequest, Message, Request, Response, GameState} from "#protocol" */
/** @import {Connection} from "./process.js" */

/**
 * @template {keyof Actions} Name
 * @typedef {object} Options
 * @property {GameState | null} [current] the game that the player is looking at
 * @property {boolean} [withLog] saves sending a large request twice
 * @property {AbortSignal} [signal] a job that can be cancelled also rests while the page is hidden
 * @property {() => Promise<unknown>} [beforeSlice] a job waits for this between its slices
 * @property {(progress: Actions[Name]["progress"]) => void} [onProgress]
 */

/** Python said no, in words for the player. Its `cause` is Python's own message. */
export class Refusal extends Error {}
/** The table shows a game that has since changed. */
export class Stale extends Error {}
/** The caller's signal stopped a job. */
export class Cancelled extends Error {}

export class Python {
  process = new Process();
  /** Sends news of damaged or newer records. @type {Signal<Message>} */
  warned = new Signal();
  log = new Log();
  #messages = new Queue();

  /**
   * Python keeps nothing that it cannot read again, so a question that kills it is asked once more.
   * @template {keyof Actions} Name
   * @param {Name} action
   * @param {Actions[Name]["details"]} details
   * @param {Options<Name>} [options]
   * @returns {Promise<Actions[Name]["reply"]>}
   */
  ask(action, details, options = {}) {
    const attempt = async () => this.#ask(await this.process.connection, action, details, options);
    return attempt().catch((error) => (error instanceof Crash ? attempt() : Promise.reject(error)));
  }

  /** Say whether these keys still hold what Python last saw. @param {string[]} keys */
  async knows(keys) {
    return isUnchanged(await this.process.connection, keys);
  }

  /**
   * @template {keyof Actions} Name
   * @param {Connection} connection
   * @param {Name} action
   * @param {Actions[Name]["details"]} details
   * @param {Options<Name>} options
   * @returns {Promise<Actions[Name]["reply"]>}
   */
  async #ask(connection, action, details, options) {
    const { current = null, withLog = false, signal, beforeSlice, onProgress } = options;
    const passOnLog = () => this.log.passOn((name, its) => this.#ask(connection, name, its, {}));
    if (withLog) await passOnLog();
    if (signal?.aborted) throw new Cancelled();
    let response = await this.#exchange(connection, () => ({
      action,
      details,
      now: { stamp: Date.now(), today: today(), morning: lastMorning(), seed: randomName() },
      current,
      changes: changesFor(connection),
      log_is_read: withLog,
    }));
    while (response?.job) {
      const { job } = response;
      await beforeSlice?.();
      if (signal && document.hidden) await visibleOrAborted(signal);
      if (signal?.aborted) {
        // Freeing a search takes a while, so the move that cancelled it goes first.
        setTimeout(() =>
          this.#exchange(connection, () => ({ job, cancel: true })).catch(tolerate(Crash)),
        );
        throw new Cancelled();
      }
      if (response.status === "needs_log") await passOnLog();
      else onProgress?.(/** @type {Actions[Name]["progress"]} */ (response.value));
      response = await this.#exchange(connection, () => ({ job, cancel: false }));
    }
    if (!response) return this.#ask(connection, action, details, options);
    if (response.status === "needs_log")
      return this.#ask(connection, action, details, { ...options, withLog: true });
    if (response.status === "refused")
      throw new Refusal(say(/** @type {Message} */ (response.value)), { cause: response.value });
    if (response.status === "stale") throw new Stale();
    return /** @type {Actions[Name]["reply"]} */ (response.value);
  }

  /**
   * @param {Connection} connection
   * @param {() => Request | JobRequest} compose called when the message's turn comes
   * @returns {Promise<Response | null>} null if it would overwrite what another tab has just stored
   */
  #exchange(connection, compose) {
    return this.#messages.add(async () => {
      /** @type {Response} */
      const response = JSON.parse(await connection.send(JSON.stringify(compose())));
      const keys = Object.keys(response.writes);
      const safe = isUnchanged(connection, keys);
      remember(connection, response.writes);
      if (!safe) return null;
      if (keys.length) local.write(response.writes);
      if (keys.some((key) => key.startsWith(KEYS.pending))) {
        this.log.storePending();
        this.log.added.send();
      }
      if (response.replays.length) keepReplays(response.replays);
      for (const warning of response.warnings) this.warned.send(warning);
      return response;
    });
  }
}

/** Compare all of storage, since a tab that was asleep hears of no change. @param {Connection} connection */
function changesFor(connection) {
  const stored = local.readAll((key) => !isCache(key));
  /** @type {Record<string, string | null>} */
  const changes = {};
  for (const key of connection.known.keys()) if (!stored.has(key)) changes[key] = null;
  for (const [key, text] of stored) if (connection.known.get(key) !== text) changes[key] = text;
  connection.known = stored;
  return changes;
}

/** @param {Connection} connection @param {Record<string, string | null>} writes */
function remember({ known }, writes) {
  for (const [key, text] of Object.entries(writes)) {
    if (text === null) known.delete(key);
    else known.set(key, text);
  }
}

/** @param {Connection} connection @param {string[]} keys */
function isUnchanged({ known }, keys) {
  return keys.every((key) => isCache(key) || local.read(key) === (known.get(key) ?? null));
}

/** @param {AbortSignal} signal */
function visibleOrAborted(signal) {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(null);
    document.addEventListener("visibilitychange", resolve, { once: true });
    signal.addEventListener("abort", resolve, { once: true });
  });
}
