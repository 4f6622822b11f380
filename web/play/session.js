// The game on the table: each action goes to Python in turn, and each reply is stored at once.

import { Cancelled, Crash, Refusal } from "../python/client.js";
import { banner, toast } from "../shell/notices.js";
import { Queue } from "../shell/queue.js";
import { settings } from "../shell/settings.js";
import { glimpseOf, keepGlimpse } from "../storage/glimpse.js";
import { local } from "../storage/local.js";
import { Clock } from "./clock.js";

/** @import {Patience, Python} from "../python/client.js" */
/** @import {Log} from "../storage/log.js" */
/** @import {Reply, View, Wish} from "../types.js" */

/** @typedef {(reply: Reply, action: string, before: View | null) => void} Watcher */

export class Session {
  /** As Python last gave it. @type {View | null} */
  view = null;
  clock = new Clock();
  /** What we last knew to be stored. If that changes under us, another tab has played. @type {string | null} */
  #stored = null;
  #stale = false; // Python no longer holds this game
  #queue = new Queue();
  #search = new AbortController();
  /** @type {Watcher[]} */
  #watchers = [];

  /** @param {Python} python @param {Log} log */
  constructor(python, log) {
    this.python = python;
    this.log = log;
    python.onRestart(() => {
      this.#stale = true;
    });
    local.watch((key) => key === this.view?.slot && this.refresh());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.keepClock() : this.refresh(),
    );
    addEventListener("pagehide", () => this.keepClock());
  }

  /** @param {Watcher} watcher told of each reply that has a view */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * Sit down at a game. A refusal is thrown.
   * @param {Wish} wish
   */
  open(wish) {
    this.cancelSearch();
    return this.#queue.add(() => this.python.unbroken(() => this.#open(wish, "open")));
  }

  /**
   * Act at once; any search is dropped. A refusal is shown.
   * @param {string} action
   * @param {Reply} [details]
   * @returns {Promise<Reply | null>} null if nothing came of it
   */
  act(action, details = {}) {
    this.cancelSearch();
    return this.#queue.add(() => this.#attempt(action, details, {}));
  }

  /**
   * Like `act`, but the player's next action cancels it.
   * @param {string} action
   * @param {Reply} [details]
   * @param {Patience["onProgress"]} [onProgress]
   */
  async search(action, details = {}, onProgress = undefined) {
    const { signal } = this.#search;
    const reply = await this.#queue.add(() =>
      this.#attempt(action, details, { signal, onProgress }),
    );
    return signal.aborted ? null : reply;
  }

  /** Take up the stored game, if another tab or an import has changed it. */
  async refresh() {
    if (!this.#overtaken()) return;
    this.cancelSearch();
    await this.#queue.add(() => this.#catchUp());
  }

  cancelSearch() {
    this.#search.abort();
    this.#search = new AbortController();
  }

  /** Python may not answer before the page is gone, so the time since the last move is kept here. */
  keepClock() {
    if (this.view && !this.#overtaken()) keepGlimpse(this.view, this.clock.milliseconds);
  }

  #overtaken() {
    return this.view !== null && local.read(this.view.slot) !== this.#stored;
  }

  async #catchUp() {
    if (!this.view || !(this.#stale || this.#overtaken())) return;
    await this.#open({ game: this.view.game, slot: this.view.slot }, "follow");
  }

  /** @param {Wish} wish @param {"open" | "follow"} action @returns {Promise<Reply>} */
  async #open(wish, action) {
    await this.python.ready;
    this.keepClock();
    const saves = local.saves();
    const glimpses = Object.keys(saves)
      .filter((slot) => slot.endsWith(`:${wish.game}`))
      .map(glimpseOf);
    const clocks = Object.fromEntries(
      glimpses.flatMap((view) => (view ? [[view.id, view.milliseconds]] : [])),
    );
    const reply = await this.python.ask("open", {
      difficulty: settings.get("difficulty"),
      ...wish,
      saves,
      clocks,
    });
    const { slot } = reply.view;
    if (local.read(slot) !== (saves[slot] ?? null)) return this.#open(wish, action); // changed while we dealt
    this.#stale = false;
    // Writing back what another tab has just written would send the two round in circles.
    this.#accept(
      action === "follow" && saves[slot] && !reply.setAside ? { ...reply, save: null } : reply,
      action,
    );
    return reply;
  }

  /** @param {string} action @param {Reply} details @param {Patience} patience @returns {Promise<Reply | null>} */
  async #attempt(action, details, patience, mayRetry = true) {
    try {
      if (this.#stale && !this.#overtaken()) await this.#catchUp();
      const { milliseconds } = this.clock;
      const reply = this.#overtaken()
        ? null
        : await this.python.ask(action, { ...details, milliseconds }, patience);
      if (reply && !this.#overtaken()) {
        if (reply.view) this.#accept(reply, action);
        return reply;
      }
      await this.#catchUp();
      toast("This game has moved on in another tab.");
    } catch (error) {
      if (error instanceof Crash && mayRetry)
        return this.#attempt(action, details, patience, false);
      if (error instanceof Crash)
        banner("crash", `That did not work: ${error.message}. Your game is safe.`);
      else if (error instanceof Refusal) toast(error.message);
      else if (!(error instanceof Cancelled)) throw error;
    }
    return null;
  }

  /** @param {Reply} reply @param {string} action */
  #accept(reply, action) {
    const before = this.view;
    /** @type {View} */
    const view = reply.view;
    if (reply.setAside) local.setAside(view.slot);
    if (reply.warning) banner("save", reply.warning);
    // Results first: killed in between, a win is kept, and winning again does not count it twice.
    this.log.add(reply.results, reply.replays);
    if (reply.save) local.write(view.slot, reply.save);
    this.#stored = local.read(view.slot);
    this.view = view;
    this.clock.follow(view);
    this.keepClock();
    for (const watcher of this.#watchers) watcher(reply, action, before);
  }
}
