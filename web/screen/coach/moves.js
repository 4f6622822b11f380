// The review's list of moves, each with its mark.

import { element, fill, find } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { withCards } from "../../notices/notices.js";

/** @import {ListedMove} from "#protocol" */

export class MoveList {
  #list = find("#move-list");
  /** By turn. They are kept, so that no button is replaced under a finger. @type {Map<number, Element>} */
  #rows = new Map();
  #choose;

  /** @param {(turn: number) => unknown} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  clear() {
    this.#rows.clear();
    fill(this.#list);
  }

  /** @param {ListedMove[]} moves @param {number} turn the one on show */
  show(moves, turn) {
    if (moves.length !== this.#rows.size) {
      this.#rows = new Map(moves.map((move) => [move.turn, this.#row(move)]));
      fill(this.#list, ...[...this.#rows.values()].map((row) => element("li", {}, row)));
      this.point(turn);
    }
    for (const { turn, mark, remark } of moves) {
      const row = this.#rows.get(turn);
      if (!row?.lastChild || row.className === (mark ?? "")) continue;
      row.className = mark ?? "";
      row.lastChild.textContent = say(remark);
    }
  }

  /** Only the row on show is a stop for Tab, since the slider's keys reach the rest. @param {number} turn */
  point(turn) {
    const stop = this.#rows.get(turn) ?? [...this.#rows.values()].at(-1);
    for (const [each, row] of this.#rows) {
      row.setAttribute("aria-current", String(each === turn));
      row.setAttribute("tabindex", row === stop ? "0" : "-1");
    }
    stop?.scrollIntoView({ block: "nearest" });
  }

  /** @param {ListedMove} move */
  #row({ turn, number, name }) {
    return element(
      "button",
      { type: "button", tabindex: -1, click: () => this.#choose(turn) },
      element("span", { class: "number" }, String(number)),
      element("span", { class: "name" }, ...withCards(say(name))),
      element("small"),
    );
  }
}
