// Joins the table to the session: moves go one way, and views come back.

import { find, onCommand } from "../base/dom.js";
import { announce, notices, prompt, toast } from "../notices/notices.js";
import { moveText } from "../play/session.js";
import { Hand } from "../table/hand.js";
import { listenToKeys } from "../table/keyboard.js";
import { listenToPointer } from "../table/pointer.js";
import { sound } from "./sounds.js";
import { focusTable } from "./status.js";

/** @import {Choices} from "../notices/notices.js" */
/** @import {Change, Session} from "../play/session.js" */
/** @import {Table} from "../table/table.js" */
/** @import {Review} from "./review.js" */

/** @type {Session["mode"][]} */
const MAY_MOVE = ["loading", "playing", "solving"];
const ROOM_FOR_A_NOTE = 76; // pixels

export class Cards {
  /** A move has been made before Python is up, and waits for it. */
  #waiting = false;

  /** @param {Session} session @param {Table} table @param {Review} review */
  constructor(session, table, review) {
    this.session = session;
    this.table = table;
    const hand = new Hand(this.table, {
      move: (card, pile) =>
        review.takesMoves ? review.tryMove(card, pile) : this.#move(card, pile),
      explain: (card, quietly) => this.#explain(card, quietly),
      mayMove: () =>
        review.takesMoves ||
        (Boolean(session.view) && MAY_MOVE.includes(session.mode) && !this.#waiting),
    });
    listenToPointer(hand);
    listenToKeys(hand);
    session.changed.watch((change) => this.#show(change));
    session.modeChanged.watch((left) => this.#modeChanged(left));
    session.refused.watch((text) => toast(text));
    for (const action of /** @type {const} */ (["undo", "redo", "restart"]))
      onCommand(action, () => session.act(action, {}));
    onCommand("new", () => session.newGame());
    const reserve = () => {
      const { offsetHeight } = find("#notices");
      this.table.reserve(offsetHeight && offsetHeight + 16);
      find("#felt").style.setProperty("--reserved", `${offsetHeight}px`);
    };
    new ResizeObserver(reserve).observe(find("#notices"));
    notices.changed.watch(reserve);
    notices.dismissed.watch(() => this.table.reclaim());
    notices.lostFocus.watch(focusTable);
  }

  /** Mark what a card lands on and what lands on it. @param {number} card @param {boolean} quietly */
  async #explain(card, quietly) {
    if (this.session.mode !== "playing") return;
    const { table } = this;
    const { view } = table;
    const found = await this.session.ask("explain_card", { card }).catch(() => null);
    if (!found || view !== table.view) return;
    table.light({ relatives: { card, parents: found.parents, children: found.children } });
    // A hover must not squeeze the columns, or the card would slide from under the pointer.
    const floor = table.root.clientHeight - ROOM_FOR_A_NOTE;
    const hasRoom = table.layout?.places.every(
      ({ y, shows, liftable }) => !liftable || y + shows < floor,
    );
    if (!quietly || (found.unseen && hasRoom && !notices.shown)) toast(found.note);
  }

  /** @param {number | null} card @param {string} pile */
  async #move(card, pile) {
    const { table, session } = this;
    if (session.mode === "loading") {
      if (!session.view || !moveText(session.view, card, pile)) return;
      table.attend();
      table.light({ advice: { card, pile } });
      this.#setWaiting(true);
      toast("Your move will be played in a moment.", 60_000);
    }
    const kind = table.pile(pile)?.kind;
    const reply = await session.move(card, pile);
    if (!reply) table.attend();
    else if (!reply.view.won) sound(kind === "foundation" ? "home" : card ? "move" : "deal");
  }

  /** @param {boolean} waiting */
  #setWaiting(waiting) {
    this.#waiting = waiting;
    find("#table").setAttribute("aria-busy", String(waiting));
  }

  /** @param {Session["mode"]} left */
  #modeChanged(left) {
    const { mode, view } = this.session;
    this.#setWaiting(false);
    if (mode === "loading" || mode === "reviewing" || left === "loading") {
      this.table.stage.stopCelebrating();
      clearNotices();
    }
    if (left === "reviewing" && view) this.table.show(view);
  }

  /** @param {Change} change */
  #show({ view, before, moved, arrived, action, say, following, notice }) {
    const solving = this.session.mode === "solving";
    if ((moved || arrived) && !solving) clearNotices();
    const isNews = arrived || (action !== "early" && before?.caution !== view.caution);
    const caution = isNews && !solving && !view.won && view.caution;
    const text = [caution, notice?.text].filter(Boolean).join(" ");
    // What comes with an address waits behind any warning. What answers a button does not.
    const answers = before?.table.id && action !== "catch_up";
    const isAside = action === "new_game" && !notice?.back;
    const rank = isAside ? "aside" : answers ? "answer" : "news";
    if (text) notices.set("prompt", { rank, text, choices: this.#choicesFor(notice, action) });
    announce(say);
    // A reply that leaves the cards alone must not disturb a drag or a choice.
    if (!moved) return;
    if (before?.deal !== view.deal) this.table.elements.cursor = { pile: "", card: null };
    const dealing = action !== "early" && before?.deal !== view.deal && !view.moves;
    const instant = !dealing && (before?.deal !== view.deal || (arrived && view.moves > 0));
    this.table.show(view, { dealing, instant, following });
    if (action === "early") this.table.stage.paintNow();
  }

  /** @param {Change["notice"]} notice @param {Change["action"]} action */
  #choicesFor(notice, action) {
    const press = (/** @type {string} */ command) => () => find(`[data-do="${command}"]`).click();
    const back = notice?.back;
    /** @type {Choices} */
    const choices = back ? { [back.label]: () => this.session.goBack(back) } : {};
    if (action === "new_game") choices["Change level"] = press("choose-deal");
    if (notice?.hopeless) choices["Try another deal"] = press("new");
    else if (action === "rewind") choices["Show me"] = press("winning-move");
    return choices;
  }
}

function clearNotices() {
  toast("");
  prompt("");
}
