// Joins the table to the session: moves go one way, and views come back.

import { find, onCommand } from "../base/dom.js";
import { announce, prompt, toast } from "../notices/notices.js";
import { moveText } from "../play/session.js";
import { listenToPointer } from "../table/pointer.js";
import { Table } from "../table/table.js";
import { sound } from "./sounds.js";

/** @import {Change, Session} from "../play/session.js" */

export class Cards {
  /** A move has been made before Python is up, and waits for it. */
  #waiting = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.table = new Table({
      move: (card, pile) => this.#move(card, pile),
      explain: (card) => this.explain(card, false),
      mayMove: () => session.view !== null && session.mode !== "reviewing" && !this.#waiting,
    });
    listenToPointer(this.table, (card, hovering) => this.explain(card, hovering));
    session.changed.watch((change) => this.#show(change));
    session.modeChanged.watch((left) => this.#modeChanged(left));
    session.refused.watch((text) => toast(text));
    for (const action of /** @type {const} */ (["undo", "redo", "restart"]))
      onCommand(action, () => session.act(action, {}));
    onCommand("new", () => session.newGame());
    new ResizeObserver(([{ contentRect }]) =>
      this.table.reserve(contentRect.height && contentRect.height + 14),
    ).observe(find("#notices .lasting"));
  }

  /** Light what a card lands on and what lands on it. @param {number} card @param {boolean} quietly */
  async explain(card, quietly) {
    if (this.session.mode !== "playing") return;
    const { view } = this.table;
    const found = await this.session.ask("explain_card", { card }).catch(() => null);
    if (!found || view !== this.table.view) return;
    this.table.light({ relatives: { card, parents: found.parents, children: found.children } });
    if (!quietly || found.unseen) toast(found.note);
  }

  /** @param {number | null} card @param {string} pile */
  async #move(card, pile) {
    const { table, session } = this;
    if (session.mode === "loading") {
      if (!session.view || !moveText(session.view, card, pile)) return;
      table.cancel();
      table.light({ advice: { card, pile } });
      this.#setWaiting(true);
      toast("Your move will be played in a moment.", 60_000);
    }
    const kind = table.pile(pile)?.kind;
    const reply = await session.move(card, pile);
    if (!reply) table.cancel();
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
      toast("");
      prompt("");
    }
    if (left === "reviewing" && view) this.table.show(view);
  }

  /** @param {Change} change */
  #show({ view, before, moved, arrived, action, say, following, notice }) {
    // A reply that leaves the cards alone must not disturb a drag or a choice.
    if (moved) {
      const dealing = action !== "early" && before?.deal !== view.deal && !view.moves;
      const instant = !dealing && (before?.deal !== view.deal || (arrived && view.moves > 0));
      this.table.show(view, { dealing, instant, following });
      if (action === "early") this.table.stage.paintNow();
    }
    if (moved || arrived) {
      toast("");
      if (this.session.mode !== "solving") prompt("");
    }
    announce(say);
    const isNews = arrived || (action !== "early" && before?.caution !== view.caution);
    const caution = isNews && this.session.mode !== "solving" && !view.won && view.caution;
    const back = notice?.back;
    const text = [caution, notice?.text].filter(Boolean).join(" ");
    if (text) prompt(text, back ? { [back.label]: () => this.session.goBack(back) } : {});
  }
}
