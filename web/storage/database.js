// IndexedDB: the log of results, and the moves of recent games.

import { openDB } from "idb";

/** @import {IDBPDatabase} from "idb" */

/** @type {Promise<IDBPDatabase> | null} */
let connection = null;

/**
 * Run a transaction. Safari drops connections in the background, so a failure reopens once.
 * @template Value
 * @param {(database: IDBPDatabase) => Promise<Value>} work
 * @returns {Promise<Value>}
 */
export async function withDatabase(work) {
  try {
    return await work(await connect());
  } catch {
    disconnect();
    return work(await connect());
  }
}

function connect() {
  connection ??= openDB("yukon-solitaire", 1, {
    upgrade(database) {
      database.createObjectStore("results", { autoIncrement: true });
      database.createObjectStore("damaged", { autoIncrement: true });
      database.createObjectStore("replays");
    },
    blocking: disconnect, // or this tab would hold up a later version's upgrade
    terminated: disconnect,
  });
  return connection;
}

function disconnect() {
  connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = null;
}
