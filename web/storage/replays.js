// The moves of recent games, kept for review. If this fails, only a review is lost.

import { withDatabase } from "./database.js";

/** @import {Reply} from "../types.js" */

const REPLAYS_KEPT = 100;

/** @param {Reply[]} replays */
export function keepReplays(replays) {
  withDatabase(async (database) => {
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
  }).catch(() => {});
}

/** The record of a game, if it was played here. @param {{stamp: number, id: string}} result */
export function replayOf({ stamp, id }) {
  return withDatabase((database) => database.get("replays", [stamp, id])).catch(() => undefined);
}
