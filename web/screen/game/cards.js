// Joins the table to the session: moves go one way, and views come back.

import { find, onCommand } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { announce, notices, prompt, toast, warn } from "../../notices/notices.js";
import { isReplay } from "../../play/session.js";
import { Hand } from "../../table/hand.js";
import { listenToKeys } from "../../table/keyboard.js";
import { listenToPointer } from "../../table/pointer.js";
import { offerHouseRule } from "./house.js";
import { sound } from "./sounds.js";
import { focusTable } from "./status.js";

/** @import {Notice} from "#protocol" */
/** @import {Choices} from "../../notices/notices.js" */
/** @import {Change, Session} from "../../play/session.js" */
/** @import {Table} from "../../table/table.js" */
/** @import {Coach} from "../coach/coach.js" */
/** @import {ReviewPanel} from "../coach/review.js" */

/** @type {Session["mode"][]} */
const MAY_MOVE = ["loading", "playing", "solving"];
const OFFERS = {
  watch: () => say("watch-their-game"),
  "choose-deal": () => say("change-level"),
  "play-today": () => say("todays-instead"),
  new: () => say("try-another-deal"),
  "winning-move": () => say("show-me"),
};

export class Cards {
  /** The table is laid out face down, so its cards have only to turn up. */
  #faceDown = false;
  /** While it takes moves, they are tries at a mistake. It comes with Python. @type {ReviewPanel | null} */
  review = null;
  /** @type {Coach | null} */
  coach = null;

  /** @param {Session} session @param {Table} table */
  constructor(session, table) {
    this.session = session;
    this.table = table;
    const hand = new Hand(this.table, {
      move: (card, pile) =>
        this.review?.takesMoves ? this.review.tryMove(card, pile) : this.#move(card, pile),
      explain: (card, quietly) => this.#explain(card, quietly),
      refuse: (why) => session.refused.send({ text: say(why), id: why.id }),
      mayMove: () =>
        this.review?.takesMoves ||
        (Boolean(session.view) &&
          session.view?.state !== "met" &&
          MAY_MOVE.includes(session.mode) &&
          !session.preview?.waiting),
    });
    listenToPointer(hand);
    listenToKeys(hand);
    session.changed.watch((change) => this.#show(change));
    session.modeChanged.watch((left) => this.#modeChanged(left));
    session.previewed.watch(({ faceDown }) => {
      if (!faceDown) return;
      this.#faceDown = true;
      table.show(faceDown, { instant: true });
      table.stage.paintNow();
    });
    session.refused.watch(({ text, id }) => offerHouseRule(session, text, id) || toast(text));
    onCommand("redo", () => session.act("table.redo", {}));
    onCommand("restart", () => session.act("table.restart", {}));
    onCommand("undo", () => session.undo());
    onCommand("new", () => session.newGame());
    notices.lostFocus.watch(focusTable);
  }

  /** Mark what a card lands on and what lands on it. @param {number} card @param {boolean} quietly */
  async #explain(card, quietly) {
    if (this.session.mode !== "playing") return;
    const { table } = this;
    const { view } = table;
    const found = await this.session.query("table.relatives", { card });
    if (!found || view !== table.view) return;
    table.highlight({ relatives: { card, parents: found.parents, children: found.children } });
    if (!quietly || (found.unseen && !notices.shown)) toast(say(found.note));
  }

  /** @param {number | null} card @param {string} pile */
  async #move(card, pile) {
    const { table, session } = this;
    const kind = table.pile(pile)?.kind;
    const reply = await session.move(card, pile);
    if (session.preview?.waiting) table.select({ advice: { card, pile } });
    else if (!reply) table.select();
    else if (reply.view.state !== "met")
      sound(kind === "foundation" ? "home" : card ? "move" : "deal");
  }

  /** @param {Session["mode"]} left */
  #modeChanged(left) {
    const { mode, view } = this.session;
    if (mode === "loading") {
      this.#faceDown = false;
      warn("link", "");
      notices.age();
    }
    if (mode === "loading" || isReplay(mode) || left === "loading") {
      this.table.stage.stopCelebrating();
      clearNotices();
    }
    if (isReplay(left) && view) this.table.show(view);
  }

  /** @param {Change} change */
  #show({ view, before, moved, arrived, isPreview, elsewhere, spoken, played, notice, bad_link }) {
    // The solver's move may land just after the player has paused it.
    const solving = this.session.mode === "solving" || played?.by_solver;
    if ((moved || arrived) && !solving) clearNotices();
    // Word of a bad link belongs to the game that was dealt in its place.
    if (moved || bad_link) warn("link", say(bad_link));
    const isNews = arrived || (!isPreview && before?.caution?.id !== view.caution?.id);
    const caution = isNews && !solving && !view.won && view.caution;
    const text = say([...(caution ? [caution] : []), ...(notice?.text ?? [])]);
    // What comes with an address waits behind a fresh warning. What answers a button does not.
    const answers = before?.game.id && !elsewhere;
    const rank = notice?.aside ? "aside" : answers ? "answer" : "news";
    // A daily is rated after it has opened, and that news must not replace a friend's.
    const name = arrived || notice ? "prompt" : "caution";
    const busy = notice?.is_pending;
    if (text)
      notices.set(name, { rank, text, busy, choices: busy ? [] : this.#choicesFor(notice) });
    announce(say(spoken));
    // A reply that leaves the cards alone must not disturb a drag or a choice.
    if (!moved) {
      if (isPreview && !this.session.preview?.waiting) this.table.highlight({ advice: null });
      return;
    }
    const isNewDeal = before?.deal !== view.deal;
    const turnsUp = this.#faceDown && !view.moves;
    // A link's glimpse has no number, and its cards already lie where these will.
    const dealing = isNewDeal && !isPreview && !view.moves && !turnsUp && before?.deal !== "";
    const instant = isNewDeal && !dealing && !turnsUp;
    this.#faceDown = false;
    if (isNewDeal) this.table.elements.cursor = { pile: "", card: null };
    this.table.show(view, { dealing, instant, following: played?.following });
    if (instant) this.table.stage.paintNow();
  }

  /** News of the game that was just left takes the place of what was said then. @param {Notice} notice */
  report(notice) {
    const [text, choices] = [say(notice.text), this.#choicesFor(notice)];
    if (text) prompt(text, choices);
  }

  /** @param {Change["notice"]} notice @returns {Choices} */
  #choicesFor(notice) {
    const { back, offer, review } = notice ?? {};
    const take = () =>
      offer === "winning-move" ? this.coach?.showMe() : find(`[data-do="${offer}"]`).click();
    /** @type {Choices} */
    const choices = [
      review && [say("see-why"), () => this.review?.open(review)],
      back && [say(back.label), () => this.session.goBack(back)],
      offer && [OFFERS[offer](), take],
    ];
    // A friend's game comes before the way back, and any other offer after it.
    return offer === "watch" ? choices.reverse() : choices;
  }
}

function clearNotices() {
  toast("");
  prompt("");
  notices.set("caution", null);
}
