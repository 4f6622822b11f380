// Backups and erasing: the changes that span both localStorage and the database.

import { tolerate } from "../base/failures.js";
import { say } from "../base/words.js";
import { Refusal } from "../python/client.js";
import { NoDatabase } from "../storage/database.js";
import { entries } from "../storage/entries.js";
import { local } from "../storage/local.js";
import { settings } from "../storage/settings.js";

/** @import {Session} from "./session.js" */

/** @param {Session} session @returns {Promise<string>} the text of a backup */
export async function exportRecords(session) {
  await session.ask("progress.summary", {}); // Reading the log first sets its damaged entries aside.
  await session.ask("rating.settle", {}); // A game that has just ended takes its outcome along.
  return session.ask("storage.export", {
    damaged: (await entries.damaged().catch(tolerate(NoDatabase))) ?? [],
  });
}

/**
 * Merge a backup, wholly or not at all.
 * @param {Session} session
 * @param {string} text
 * @returns {Promise<string>} what it has added
 */
export async function importRecords(session, text) {
  const { writes, results, note } = await session.ask(
    "storage.plan_import",
    { text },
    { withLog: true },
  );
  const keys = Object.keys(writes);
  if (!(await session.python.knows(keys))) throw new Refusal(say("import-raced"));
  const before = Object.fromEntries(keys.map((key) => [key, local.read(key)]));
  try {
    if (keys.length && !local.write(writes)) throw new Refusal(say("import-no-room"));
    await entries.add(results);
  } catch (error) {
    local.write(before);
    throw error;
  }
  settings.reload();
  await session.catchUp();
  return say(note);
}

/** @param {Session} session @param {string | null} variant null for all */
export async function eraseResults(session, variant) {
  const { keys, writes } = await session.ask("storage.plan_reset", { variant });
  if (keys.length) await entries.remove(keys);
  local.write(writes);
  session.python.log.storePending();
  await session.catchUp();
}
