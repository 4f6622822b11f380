// Work for Python's idle moments, so that the next visit, deal or review need not wait for it.

import { PUZZLES } from "#protocol";
import { Canceller } from "../base/canceller.js";
import { delay } from "../base/delay.js";
import { settings } from "../storage/settings.js";
import { cacheView } from "../storage/views.js";

/** @import {Notice} from "#protocol" */
/** @import {Session} from "./session.js" */

const AFTER_A_MOVE = 300; // milliseconds
const LONGEST_SEARCH = 90_000; // For a fair deal, each time that a game is put on the table.
const REST = 4; // After each slice of that search, so that a phone stays cool.

/** @param {Session} session @param {(notice: Notice) => void} report */
export function prepareWhileIdle(session, report) {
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
    const notice = await session.query("rating.settle", {}, options);
    if (notice) report(notice);
    // After a win the review comes first, because the screen is waiting for its accuracy.
    for (const piece of session.view?.won ? [review, findNext] : [findNext, review]) {
      // If one is cancelled or fails, New game or Review does the work itself, and says so.
      while (await piece());
    }
    if (!signal.aborted && session.view && session.page !== PUZZLES) await findFairDeal(signal);
  }

  const searching = new Canceller();
  /** @param {AbortSignal} idle */
  async function findFairDeal(idle) {
    const signal = searching.cancel(idle);
    const end = performance.now() + LONGEST_SEARCH;
    const beforeSlice = async () => {
      await delay(REST);
      await lifted;
      await session.settled();
      if (!signal.aborted && (document.hidden || performance.now() > end)) searching.cancel();
    };
    if (document.hidden) return;
    const details = { variant: session.variant };
    await session.query("deals.find_fair_deal", details, { signal, beforeSlice });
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
  document.addEventListener("visibilitychange", () => document.hidden || begin());
  begin();
}
