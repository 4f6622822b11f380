// Work for Python's idle moments, so that the next visit, deal or review need not wait for it.

import { PUZZLES } from "#protocol";
import { Canceller } from "../base/canceller.js";
import { delay } from "../base/delay.js";
import { settings } from "../storage/settings.js";
import { cacheView } from "../storage/views.js";

/** @import {Session} from "./session.js" */

const AFTER_A_MOVE = 300; // milliseconds

/** @param {Session} session */
export function prepareWhileIdle(session) {
  const preparing = new Canceller();
  // A finger on the table is about to make a move, and no slice should be under way when it does.
  let lifted = Promise.resolve();
  addEventListener("pointerdown", () => {
    lifted = new Promise((resolve) => {
      for (const name of ["pointerup", "pointercancel"])
        addEventListener(name, () => setTimeout(resolve), { once: true });
    });
  });

  async function begin() {
    const signal = preparing.cancel(session.signal);
    if (session.mode !== "playing" && session.mode !== "home") return;
    // Each slice waits for whatever the player has asked for.
    const options = { signal, beforeSlice: () => session.settled() };
    const findNext = async () => {
      if (!session.view) return false;
      if (session.page === PUZZLES) return session.query("exercises.prepare", {}, options);
      return session.query("deals.prepare", { variant: session.variant }, options);
    };
    const review = () => session.query("review.catch_up", {}, options);
    await session.settled();
    // After a win the review comes first, because the screen is waiting for its accuracy.
    for (const piece of session.view?.won ? [review, findNext] : [findNext, review]) {
      // If one is cancelled or fails, New game or Review does the work itself, and says so.
      while (await piece());
    }
  }

  const recording = new Canceller();
  async function recordAhead() {
    const signal = recording.cancel(session.signal);
    // The cards land first, and a quick next move saves the work altogether.
    await delay(AFTER_A_MOVE);
    if (signal.aborted) return;
    await session.settled();
    const { view, mode } = session;
    if (!view?.can_coach || mode !== "playing") return;
    const details = { safe_home: settings.get("safeHome") };
    const options = { signal, beforeSlice: () => session.settled() };
    const ahead = await session.query("preview.record_ahead", details, options);
    if (ahead && view === session.view && !signal.aborted) cacheView(view, ahead);
    const beforeSlice = () => lifted.then(options.beforeSlice);
    await session.query("review.look_ahead", {}, { signal, beforeSlice });
  }

  session.kept.watch(recordAhead);
  session.changed.watch(({ arrived, moved, view }) => (arrived || (moved && view.won)) && begin());
  session.modeChanged.watch((left) => (left === "loading" && session.view) || begin());
  settings.changed.watch(begin);
  begin();
}
