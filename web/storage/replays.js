// The moves of recent games, kept for review. If this fails, only a review is lost.

import { tolerate } from "../base/failures.js";
import { NoDatabase, withDatabase } from "./database.js";

/** @import {Replay} from "#protocol" */

const REPLAYS_KEPT = 100;

/** @param {Replay[]} replays */
export function keepReplays(replays) {
  withDatabase(async (database) => {
    const { store, done } = database.transaction("replays", "readwrite");
    const prune = async () => {
      const old = (await store.getAllKeys()).slice(0, -REPLAYS_KEPT);
      await Promise.all(old.map((key) => store.delete(key)));
    };
    await Promise.all([...replays.map(({ key, game }) => store.put(game, key)), prune(), done]);
  }).catch(tolerate(NoDatabase));
}

/** @param {Replay["key"]} key @returns {Promise<Replay["game"] | undefined>} if it was played here */
export function replayAt(key) {
  return withDatabase((database) => database.get("replays", key)).catch(tolerate(NoDatabase));
}
