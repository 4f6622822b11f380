// IndexedDB: the log of results, and the moves of recent games.

import { openDB } from "idb";

/** @import {IDBPDatabase} from "idb" */

/** @type {Promise<IDBPDatabase> | null} */
let connection = null;
/** @type {Promise<null>} */
let deadline;

const PATIENCE = 3000; // milliseconds

/** The browser will not open the database, or will not read or write it. */
export class NoDatabase extends Error {}

/**
 * Run a transaction. Safari drops connections in the background, so a failure reopens once.
 * @template Value
 * @param {(database: IDBPDatabase) => Promise<Value>} work
 * @returns {Promise<Value>}
 */
export async function withDatabase(work) {
  /** @type {unknown} */
  let cause;
  for (let tries = 0; tries < 2; tries++) {
    try {
      const database = await connect();
      if (!database) break;
      return await work(database);
    } catch (error) {
      cause = error;
      disconnect();
    }
  }
  throw new NoDatabase("The database failed.", { cause });
}

/** On iOS an open can stay pending for ever. If it does answer in the end, it is used from then on. */
function connect() {
  if (!connection) {
    connection = open();
    deadline = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  }
  return Promise.race([connection, deadline]);
}

async function open() {
  return openDB("yukon-solitaire", 1, {
    upgrade(database) {
      database.createObjectStore("results", { autoIncrement: true });
      database.createObjectStore("damaged", { autoIncrement: true });
      database.createObjectStore("replays");
    },
    blocking: disconnect, // or this tab would hold up a later version's upgrade
    terminated: disconnect,
  });
}

function disconnect() {
  Promise.allSettled([connection]).then(([opened]) => "value" in opened && opened.value?.close());
  connection = null;
}
