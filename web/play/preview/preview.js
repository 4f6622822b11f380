// What stands in for Python until it is up. The session asks it as it would ask Python.

import { moveText } from "../moves.js";

/** @import {Advice, Message, TableView, Update} from "#protocol" */

/** This kind knows no cards, and so takes no move. The other two kinds extend it. */
export class Preview {
  /** What the player can read meanwhile. @type {Message[]} */
  rule = [];
  /** The shape of the table, if its cards are not known. @type {TableView | null} */
  faceDown = null;
  /** The table as Python would report it. @type {Update | null} */
  update = null;
  /** @type {Advice | null} */
  tutorial = null;
  /** A move has been made that only Python can answer. */
  waiting = false;

  /** @param {number | null} card @param {string} pile @param {number} milliseconds @returns {boolean} whether it was taken */
  move(card, pile, milliseconds) {
    const text = this.update && !this.waiting && moveText(this.update.view, card, pile);
    if (text) this.play(text, milliseconds);
    return Boolean(text);
  }

  /** @param {string | null} _text a move, or null to undo one @param {number} _milliseconds */
  play(_text, _milliseconds) {}

  /** Fetch what it needs to answer moves. @returns {Promise<boolean>} whether there was anything */
  async load() {
    return false;
  }

  /** Give a move that is still to be made on the true table. @param {Update} _opened @returns {[number | null, string] | null} */
  moveAfter(_opened) {
    return null;
  }
}
