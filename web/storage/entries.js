// The entries of the log of results, as IndexedDB holds them.

import { unwrap } from "idb";
import { tolerate } from "../base/failures.js";
import { withDatabase } from "./database.js";

const BATCH = 2500;

export const entries = {
  /** All of them or none. @param {string[]} texts */
  add: (texts) => change((store) => texts.map((text) => store.add(text))),

  /** @param {number[]} keys */
  remove: (keys) => change((store) => keys.map((key) => store.delete(key))),

  /** @param {number} key */
  countUpTo: (key) =>
    withDatabase((database) => database.count("results", IDBKeyRange.bound(0, key + 0.5, true))),

  /** In batches, each read while the one before is being used. @param {number} key */
  async *after(key) {
    for (let batch = await readBatch(key); batch.keys.length; ) {
      // If it fails, that is reported where it is awaited.
      const next = readBatch(batch.keys[batch.keys.length - 1]);
      Promise.allSettled([next]);
      yield batch;
      batch = await next;
    }
  },

  /** @param {number} key */
  setAside: (key) =>
    withDatabase(async (database) => {
      const move = database.transaction(["results", "damaged"], "readwrite");
      const [results, damaged] = [move.objectStore("results"), move.objectStore("damaged")];
      await Promise.all([damaged.add(await results.get(key)), results.delete(key), move.done]);
    }),

  damaged: () => withDatabase(async (database) => (await database.getAll("damaged")).map(asText)),
};

/** @param {(store: IDBObjectStore) => unknown} edit */
function change(edit) {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("results", "readwrite");
    edit(unwrap(store)); // idb's promise for each request would triple the time
    await done;
  });
}

/** @param {number} key */
function readBatch(key) {
  return withDatabase(async (database) => {
    const { store } = database.transaction("results");
    const later = IDBKeyRange.bound(key, Number.POSITIVE_INFINITY, true);
    const [keys, values] = await Promise.all([
      store.getAllKeys(later, BATCH),
      store.getAll(later, BATCH),
    ]);
    return { keys: /** @type {number[]} */ (keys), texts: values.map(asText) };
  });
}

/** @param {unknown} value */
function asText(value) {
  try {
    return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  } catch (error) {
    return tolerate(TypeError)(error) ?? String(value); // It holds itself, or a BigInt.
  }
}
