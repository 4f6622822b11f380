// Noticing that the game on the table has been changed by another tab, or by an import.

import { local } from "../storage/local.js";

/** @import {View} from "#protocol" */

export class SaveWatcher {
  #key = "";
  /** The game's text, as this tab last saw it stored. @type {string | null} */
  #text = null;
  /** Another tab has stored the game since Python was last asked for it. */
  #heard = false;

  /** @param {() => unknown} check called whenever the game may have changed */
  constructor(check) {
    local.changedElsewhere.watch((key) => {
      if (key !== this.#key) return;
      this.#heard = true;
      check();
    });
    // A tab that was asleep has heard of no change.
    document.addEventListener("visibilitychange", () => document.hidden || check());
  }

  /** Say whether the stored game is not the one that was last noted. */
  get differs() {
    return local.read(this.#key) !== this.#text;
  }

  get isBehind() {
    return this.#heard || this.differs;
  }

  /** Take what is stored now as the game that this view shows. @param {View} view */
  note(view) {
    this.#key = view.keys.save;
    this.#text = local.read(this.#key);
  }

  /** Python is about to be asked for the game as it is stored. */
  forgetNews() {
    this.#heard = false;
  }
}
