// IndexedDB: the log of results, and the moves of recent games.

import { openDB } from "idb";

/** @import {IDBPDatabase} from "idb" */

/** @type {Promise<IDBPDatabase> | null} */
let connection = null;
/** @type {Promise<never>} */
let deadline;

const PATIENCE = 3000; // milliseconds
const NO_ANSWER = new Error("The database does not answer.");

/**
 * Run a transaction. Safari drops connections in the background, so a failure reopens once.
 * @template Value
 * @param {(database: IDBPDatabase) => Promise<Value>} work
 * @returns {Promise<Value>}
 */
export async function withDatabase(work) {
  try {
    return await work(await connect());
  } catch (error) {
    if (error === NO_ANSWER) throw error;
    disconnect();
    return work(await connect());
  }
}

/** On iOS an open can stay pending for ever. If it does answer in the end, it is used from then on. */
function connect() {
  if (!connection) {
    connection = open();
    deadline = new Promise((_, reject) => setTimeout(reject, PATIENCE, NO_ANSWER));
    deadline.catch(() => {});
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
  connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = null;
}
