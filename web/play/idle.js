// Work for Python's idle moments: the daily's level, and the next deal, so that New game is instant.

import { settings } from "../storage/settings.js";

/** @import {Session} from "./session.js" */

/** @param {Session} session */
export function prepareWhileIdle(session) {
  let work = new AbortController();

  async function begin() {
    work.abort();
    work = new AbortController();
    const { signal } = work;
    if (session.mode !== "playing") return;
    const details = { variant: session.variant, level: settings.get("difficulty") };
    // Each slice waits for whatever the player has asked for.
    const options = { signal, beforeSlice: () => session.settled() };
    try {
      await session.settled();
      while (await session.ask("prepare", details, options));
    } catch {
      // It was cancelled, or it failed. New game will then search for itself, and say so.
    }
  }

  session.changed.watch(({ arrived }) => arrived && begin());
  session.modeChanged.watch((left) => left === "loading" || begin());
  settings.changed.watch(begin);
}
