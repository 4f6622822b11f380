// How far the player has got.

import { KEYS, PUZZLES } from "#protocol";
import { lastMorning, onNewDay, today } from "../base/days.js";
import { Signal } from "../base/signal.js";
import { site } from "../base/site.js";
import { say } from "../base/words.js";
import { local } from "../storage/local.js";
import { settings } from "../storage/settings.js";
import { cacheSummary, readSummary } from "../storage/summary.js";

/** @import {Streak, Summary} from "#protocol" */
/** @import {Session} from "./session.js" */

export class Progress {
  /** @type {Summary | null} */
  #summary = readSummary();
  /** @type {Signal} */
  changed = new Signal();

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    session.changed.watch(({ view, before, arrived, isPreview }) => {
      if (!isPreview && (arrived || view.running !== before?.running)) this.refresh();
    });
    session.python.log.added.watch(() => this.refresh());
    local.changedElsewhere.watch((key) => key === KEYS.summary && this.#take(readSummary()));
    onNewDay(() => this.changed.send());
  }

  /** Ask Python afresh. If it fails, what was known stays. */
  async refresh() {
    const summary = await this.session.query("progress.summary", {});
    if (!summary) return;
    cacheSummary(summary);
    this.#take(summary);
  }

  get last() {
    const last = this.#summary?.last;
    return last && last.variant in site.names ? last : null;
  }

  /** Say whether it is known that nothing has been played. */
  get isEmpty() {
    const summary = this.#summary;
    return Boolean(summary && !summary.recent.length && summary.training.rating === null);
  }

  get recent() {
    return this.#summary?.recent.filter((variant) => variant in site.names) ?? [];
  }

  /** The streak, in words, if it still holds. */
  get streak() {
    return inWords(this.#summary?.streak);
  }

  /** The rating for games over the latest that were rated. It is empty if there is none to show. */
  get ratings() {
    return (settings.get("ratings") && this.#summary?.ratings) || [];
  }

  /** The puzzle rating, how many drills are due, and which lessons are done. */
  get training() {
    const { rating = null, drills = [], lessons = [] } = this.#summary?.training ?? {};
    return { rating, due: drills.filter((day) => day <= lastMorning()).length, lessons };
  }

  /** @param {string} page */
  of(page) {
    const known = page === PUZZLES ? this.#summary?.puzzles : this.#summary?.variants[page];
    const { playing, dailies, medals } = known ?? {};
    return {
      playing: Boolean(playing),
      daily: dailies?.[today()],
      medal: medals?.[today()],
    };
  }

  /** @param {Summary | null} summary */
  #take(summary) {
    if (JSON.stringify(summary) === JSON.stringify(this.#summary)) return;
    this.#summary = summary;
    this.changed.send();
  }
}

/** @param {Streak | null} [streak] */
function inWords(streak) {
  if (!streak || today() > streak.until) return "";
  if (streak.open && today() === streak.until) return say("open-streak", { count: streak.days });
  return say("streak-of-days", { count: streak.days });
}
