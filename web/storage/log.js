// The log of results: adding entries, and keeping Python's copy of it up to date.

import { Crash } from "../python/client.js";
import { banner } from "../shell/notices.js";
import { Queue } from "../shell/queue.js";
import { entries } from "./entries.js";
import { local, randomName } from "./local.js";
import { keepReplays } from "./replays.js";

/** @import {Python} from "../python/client.js" */
/** @import {Reply} from "../types.js" */

const UNFILED = "unfiled:";
const SLICE = 500; // entries handed to Python at once: few enough not to delay a move

export class Log {
  /** How far Python has read, and how many entries that was. */
  #read = { key: 0, count: 0 };
  #queue = new Queue();
  /** False while the browser refuses to open the database. */
  whole = true;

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
    this.#queue.add(() => this.#file());
    keepReplays(replays);
  }

  /** Ask Python something about the whole log. @param {string} action @param {Reply} [details] */
  ask(action, details = {}) {
    const work = async () => {
      await this.#catchUp();
      return this.python.ask(action, details);
    };
    return this.#queue.add(() => this.python.unbroken(work));
  }

  /** @param {string | null} game null for all */
  async reset(game) {
    /** @type {{keys?: (string | number)[]}} */
    const { keys = [] } = await this.ask("entries_of", { game });
    await this.#queue.add(async () => {
      const filed = keys.filter((key) => typeof key === "number");
      if (filed.length) await entries.remove(filed);
      for (const key of keys) if (typeof key === "string") local.write(key, null);
      this.#forget();
    });
  }

  /** Everything that has been set aside as damaged. @returns {Promise<string[]>} */
  async damaged() {
    return [
      ...Object.values(local.readAll("damaged:")),
      ...(await entries.damaged().catch(() => [])),
    ];
  }

  #forget() {
    this.#read = { key: 0, count: 0 };
  }

  async #file() {
    const unfiled = local.readAll(UNFILED);
    if (!Object.keys(unfiled).length) return;
    try {
      await entries.add(Object.values(unfiled));
    } catch {
      return; // they stay where they are, and are counted from there
    }
    for (const key of Object.keys(unfiled)) local.write(key, null);
  }

  async #catchUp() {
    await this.python.ready;
    await this.#file();
    // Fewer than we have read: another tab has reset some.
    const count = await entries.countUpTo(this.#read.key).catch(() => this.#read.count);
    if (count !== this.#read.count) this.#forget();
    if (!this.#read.key) await this.python.ask("forget_log");
    try {
      for await (const { keys, texts } of entries.after(this.#read.key)) {
        const removed = await this.#handOver(keys, texts);
        this.#read = {
          key: keys[keys.length - 1],
          count: this.#read.count + keys.length - removed,
        };
      }
      this.whole = true;
    } catch (error) {
      if (error instanceof Crash) throw error;
      this.whole = false;
      banner(
        "log",
        "This browser will not open the store of results, so statistics may be incomplete.",
      );
    }
    const unfiled = local.readAll(UNFILED);
    await this.#handOver(Object.keys(unfiled), Object.values(unfiled));
  }

  /**
   * @param {(string | number)[]} keys
   * @param {string[]} texts
   * @returns {Promise<number>} how many were damaged, and have left the database
   */
  async #handOver(keys, texts) {
    let removed = 0;
    for (let start = 0; start < keys.length; start += SLICE) {
      const { damaged, warning } = await this.python.ask("read_log", {
        keys: keys.slice(start, start + SLICE),
        entries: texts.slice(start, start + SLICE),
      });
      if (warning) banner("log", warning);
      for (const key of damaged) {
        if (typeof key === "string") local.setAside(key);
        else
          removed += await entries.setAside(key).then(
            () => 1,
            () => 0,
          );
      }
    }
    return removed;
  }
}
