// The log of results: moving new entries into the database, and passing it on to Python.

import { KEYS } from "#protocol";
import { tolerate } from "../base/failures.js";
import { Queue } from "../base/queue.js";
import { Signal } from "../base/signal.js";
import { NoDatabase } from "../storage/database.js";
import { entries } from "../storage/entries.js";
import { local } from "../storage/local.js";

/** @import {Actions} from "#protocol" */

/**
 * @typedef {<Name extends keyof Actions>(action: Name, details: Actions[Name]["details"])
 *   => Promise<Actions[Name]["reply"]>} Ask
 */

const SLICE = 500; // Entries passed on at once: few enough not to delay a move.

export class Log {
  /** False while the browser refuses to open the database. */
  whole = true;
  /** Sends `whole` when it changes. @type {Signal<boolean>} */
  opened = new Signal();
  /** Python has written an entry. @type {Signal} */
  added = new Signal();
  #queue = new Queue();

  /**
   * Python writes a result to localStorage, together with its game, since a page can be killed
   * before a database answers. An entry that two tabs both store still counts once.
   */
  storePending() {
    return this.#queue.add(async () => {
      const pending = local.readAll((key) => key.startsWith(KEYS.pending));
      if (!pending.size) return;
      try {
        await entries.add([...pending.values()]);
        local.write(Object.fromEntries([...pending.keys()].map((key) => [key, null])));
      } catch (error) {
        tolerate(NoDatabase)(error); // They stay where they are, and are counted from there.
      }
    });
  }

  /** Give Python the entries that it has not read. @param {Ask} ask */
  passOn(ask) {
    this.storePending();
    return this.#queue.add(async () => {
      try {
        let read = await ask("storage.log_cursor", { forget: false });
        // If there are fewer than it has read, some have been erased.
        if ((await entries.countUpTo(read.last_key)) !== read.count)
          read = await ask("storage.log_cursor", { forget: true });
        for await (const batch of entries.after(read.last_key)) await passBatch(ask, batch);
        this.#setWhole(true);
      } catch (error) {
        tolerate(NoDatabase)(error);
        this.#setWhole(false);
      }
    });
  }

  /** @param {boolean} whole */
  #setWhole(whole) {
    if (whole === this.whole) return;
    this.whole = whole;
    this.opened.send(whole);
  }
}

/** @param {Ask} ask @param {{keys: number[], texts: string[]}} batch */
async function passBatch(ask, { keys, texts }) {
  for (let start = 0; start < keys.length; start += SLICE) {
    const end = start + SLICE;
    const slice = { keys: keys.slice(start, end), entries: texts.slice(start, end) };
    for (const key of await ask("storage.read_log", slice))
      await entries.setAside(key).catch(tolerate(NoDatabase));
  }
}
