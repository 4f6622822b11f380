// The time spent on the game on the table. It runs only while that game can be played.

import { Signal } from "../base/signal.js";
import { local } from "../storage/local.js";

/** @import {View} from "#protocol" */

export class Clock {
  /** It has started, stopped or been set. @type {Signal} */
  changed = new Signal();
  /** @type {View | null} */
  #view = null;
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  /** The reasons for standing still. @type {Set<string>} */
  #holds = new Set();

  constructor() {
    document.addEventListener("visibilitychange", () => this.#update());
    addEventListener("pagehide", () => this.save());
  }

  get milliseconds() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  get running() {
    return this.#since !== null;
  }

  /** @param {View | null} view */
  follow(view) {
    const carriesOn = view?.running && view.game.id === this.#view?.game.id;
    this.#banked = Math.max(view?.milliseconds ?? 0, carriesOn ? this.milliseconds : 0);
    [this.#view, this.#since] = [view, null];
    this.#update();
  }

  /** @param {string} reason @param {boolean} held */
  hold(reason, held) {
    if (held) this.#holds.add(reason);
    else this.#holds.delete(reason);
    this.#update();
  }

  /** Store the time where Python and other tabs read it. */
  save() {
    const view = this.#view;
    if (view?.running && this.milliseconds > this.#stored() && local.read(view.keys.save))
      local.write({ [view.keys.clock]: String(this.milliseconds) });
  }

  #stored() {
    const stored = this.#view?.running ? Number(local.read(this.#view.keys.clock)) : 0;
    return Number.isSafeInteger(stored) ? stored : 0;
  }

  #update() {
    const runs = this.#view?.running && !this.#holds.size && !document.hidden;
    if (this.running && !runs) this.save();
    this.#banked = Math.max(this.milliseconds, this.#stored());
    this.#since = runs ? performance.now() : null;
    this.changed.send();
  }
}
