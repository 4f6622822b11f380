// The log of results: adding entries, and keeping Python's copy of it up to date.

import { unwrap } from "idb";
import { banner } from "../shell/notices.js";
import { withDatabase } from "./database.js";
import { local, randomName } from "./local.js";

/** @import {Python} from "../python/client.js" */
/** @import {Reply} from "../types.js" */

const UNFILED = "unfiled:";
const BATCH = 5000; // entries read from the database at once
const SLICE = 500; // and handed to Python at once: few enough not to delay a move
const REPLAYS_KEPT = 100;

export class Log {
  /** How far Python has read, and how many entries that was. */
  #read = { key: 0, count: 0 };
  #turn = Promise.resolve();

  /** @param {Python} python */
  constructor(python) {
    this.python = python;
    python.onRestart(() => this.#forget());
  }

  /**
   * Record results. They go to localStorage first, in the same breath as the save, since a page
   * can be killed before a database answers. An entry that is filed twice still counts once.
   * @param {string[]} results
   * @param {Reply[]} replays
   */
  add(results, replays) {
    for (const text of results) local.write(UNFILED + randomName(), text);
    if (!results.length) return;
    this.#inTurn(() => this.#file());
    keepReplays(replays).catch(() => {}); // only a review is lost
  }

  /** Ask Python something about the whole log. @param {string} action @param {Reply} [details] */
  ask(action, details = {}) {
    return this.#inTurn(async () => {
      await this.#catchUp();
      return this.python.ask(action, details);
    });
  }

  /** All of them or none. @param {string[]} results */
  addAll(results) {
    return withDatabase(async (database) => {
      const { store, done } = database.transaction("results", "readwrite");
      // Not through idb's wrapper, whose promise for each request would triple the time.
      for (const text of results) unwrap(store).add(text);
      await done;
    });
  }

  /** @param {string | null} game null for all */
  async reset(game) {
    /** @type {{keys?: (string | number)[]}} */
    const { keys = [] } = await this.ask("entries_of", { game });
    await this.#inTurn(async () => {
      const filed = keys.filter((key) => typeof key === "number");
      if (filed.length) await remove(filed);
      for (const key of keys) if (typeof key === "string") local.write(key, null);
      this.#forget();
    });
  }

  /** The stored record of a recent game, if it was played here. @param {number} stamp @param {string} id */
  replayOf(stamp, id) {
    return withDatabase((database) => database.get("replays", [stamp, id])).catch(() => undefined);
  }

  /** Everything that has been set aside as damaged. @returns {Promise<string[]>} */
  async damaged() {
    const entries = await withDatabase((database) => database.getAll("damaged")).catch(() => []);
    return [...Object.values(local.readAll("damaged:")), ...entries.map(asText)];
  }

  #forget() {
    this.#read = { key: 0, count: 0 };
  }

  /** @template Value @param {() => Promise<Value>} work */
  #inTurn(work) {
    const done = this.#turn.then(work);
    this.#turn = done.then(
      () => {},
      () => {},
    );
    return done;
  }

  async #file() {
    const unfiled = local.readAll(UNFILED);
    if (!Object.keys(unfiled).length) return;
    try {
      await this.addAll(Object.values(unfiled));
    } catch {
      return; // they stay where they are, and are counted from there
    }
    for (const key of Object.keys(unfiled)) local.write(key, null);
  }

  async #catchUp() {
    await this.python.ready;
    await this.#file();
    let anew = this.#read.key === 0;
    for (let more = true; more; ) {
      const batch = await readAfter(this.#read.key).catch(() => null);
      if (!batch) {
        banner(
          "log",
          "This browser will not open the store of results, so statistics may be incomplete.",
        );
        break;
      }
      if (batch.before !== this.#read.count) {
        this.#forget(); // another tab has reset some
        anew = true;
        continue;
      }
      const removed = await this.#handOver(batch.keys, batch.entries, anew);
      this.#read = {
        key: batch.keys.at(-1) ?? this.#read.key,
        count: batch.before + batch.keys.length - removed,
      };
      [anew, more] = [false, batch.keys.length === BATCH];
    }
    const unfiled = local.readAll(UNFILED);
    await this.#handOver(Object.keys(unfiled), Object.values(unfiled), anew);
  }

  /**
   * @param {(string | number)[]} keys
   * @param {string[]} entries
   * @param {boolean} anew
   * @returns {Promise<number>} how many were damaged, and have left the database
   */
  async #handOver(keys, entries, anew) {
    let removed = 0;
    for (let start = 0; start < keys.length || (anew && !start); start += SLICE) {
      const slice = {
        keys: keys.slice(start, start + SLICE),
        entries: entries.slice(start, start + SLICE),
      };
      const { damaged, warning } = await this.python.ask("read_log", {
        ...slice,
        anew: anew && !start,
      });
      if (warning) banner("log", warning);
      for (const key of damaged) {
        if (typeof key === "string") local.setAside(key);
        else removed += await setAside(key).catch(() => 0);
      }
    }
    return removed;
  }
}

/** @param {unknown} entry */
function asText(entry) {
  try {
    return typeof entry === "string" ? entry : (JSON.stringify(entry) ?? "");
  } catch {
    return String(entry);
  }
}

/** @param {number} key */
function readAfter(key) {
  return withDatabase(async (database) => {
    const { store } = database.transaction("results");
    const later = IDBKeyRange.bound(key, Number.POSITIVE_INFINITY, true);
    const [before, keys, entries] = await Promise.all([
      store.count(IDBKeyRange.bound(0, key + 0.5, true)),
      store.getAllKeys(later, BATCH),
      store.getAll(later, BATCH),
    ]);
    return { before, keys: /** @type {number[]} */ (keys), entries: entries.map(asText) };
  });
}

/** @param {number} key */
function setAside(key) {
  return withDatabase(async (database) => {
    const move = database.transaction(["results", "damaged"], "readwrite");
    const [results, damaged] = [move.objectStore("results"), move.objectStore("damaged")];
    await Promise.all([damaged.add(await results.get(key)), results.delete(key), move.done]);
    return 1;
  });
}

/** @param {number[]} keys */
function remove(keys) {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("results", "readwrite");
    for (const key of keys) unwrap(store).delete(key);
    await done;
  });
}

/** @param {Reply[]} replays */
function keepReplays(replays) {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("replays", "readwrite");
    const prune = async () => {
      const old = (await store.getAllKeys()).slice(0, -REPLAYS_KEPT);
      await Promise.all(old.map((key) => store.delete(key)));
    };
    await Promise.all([
      ...replays.map((replay) => store.put(replay, [replay.stamp, replay.id])),
      prune(),
      done,
    ]);
  });
}
