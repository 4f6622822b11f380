// The time spent on the game on the table. It runs only while that game can be seen.

import { find } from "../shell/dom.js";
import { duration } from "../shell/format.js";

/** @import {View} from "../types.js" */

export class Clock {
  #game = "";
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  #wanted = false;
  #away = false;
  #tick = 0;

  constructor() {
    document.addEventListener("visibilitychange", () => this.#update());
  }

  get milliseconds() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** @param {View} view */
  follow(view) {
    const carriesOn = view.id === this.#game && view.running;
    this.#banked = Math.max(view.milliseconds, carriesOn ? this.milliseconds : 0);
    [this.#game, this.#since, this.#wanted] = [view.id, null, view.running];
    this.#update();
  }

  /** @param {boolean} away the page is showing something else */
  setAway(away) {
    this.#away = away;
    this.#update();
  }

  #update() {
    const runs = this.#wanted && !this.#away && !document.hidden;
    this.#banked = this.milliseconds;
    this.#since = runs ? performance.now() : null;
    find("#time").textContent = duration(Math.floor(this.#banked / 1000));
    clearTimeout(this.#tick);
    if (runs) this.#tick = window.setTimeout(() => this.#update(), 1005 - (this.#banked % 1000));
  }
}
