// Joins the table to the session: moves go one way, and views come back.

import { find, onCommand } from "../shell/dom.js";
import { dayOf } from "../shell/format.js";
import { announce, banner, prompt, toast } from "../shell/notices.js";
import { settings } from "../shell/settings.js";
import { site } from "../shell/site.js";
import { glimpseOf } from "../storage/glimpse.js";
import { local } from "../storage/local.js";
import { isFoundation } from "../table/layout.js";
import { listenToPointer } from "../table/pointer.js";
import { Table } from "../table/table.js";
import { sound } from "./sounds.js";
import { setState, showAddress, showStatus } from "./status.js";

/** @import {Reply, View, Wish} from "../types.js" */
/** @import {Session} from "./session.js" */

export class Game {
  /** What is drawn, which until Python is up is a stored or prepared view. @type {View | null} */
  #shown = null;
  #answered = false;
  /** @type {((view: View, action: string) => void)[]} */
  #watchers = [];

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.table = new Table({
      drop: (card, pile) => this.#move("drop", { card, pile }),
      deal: () => this.#move("deal", {}),
      explain: (card) => this.explain(card, false),
    });
    listenToPointer(this.table, (card, hovering) => this.explain(card, hovering));
    session.watch((reply, action, before) => this.#update(reply, action, before));
    for (const action of ["undo", "redo", "restart"]) onCommand(action, () => session.act(action));
    onCommand("new", () => this.newGame());
    new ResizeObserver(([{ contentRect }]) =>
      this.table.reserve(contentRect.height && contentRect.height + 14),
    ).observe(find("#notices .lasting"));
  }

  /** @param {(view: View, action: string) => void} watcher told whenever the position changes */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * Show cards at once, from the last visit or from the build, and then open the game.
   * @param {Wish} wish
   */
  async begin(wish) {
    const slot = `${wish.daily === null ? "game" : "daily"}:${wish.game}`;
    const glimpse = glimpseOf(slot);
    const asked =
      wish.daily === null
        ? wish.deal === null || wish.deal === glimpse?.deal
        : glimpse?.daily === (wish.daily || dayOf());
    const firstVisit =
      !this.#answered && slot.startsWith("game") && wish.deal === null && local.read(slot) === null;
    const prepared =
      firstVisit && settings.get("difficulty") === "winnable"
        ? await preparedOpening(wish.game)
        : null;
    if (document.body.dataset.game !== wish.game) return; // the player has moved on meanwhile
    const early = prepared ?? (asked ? glimpse : null);
    if (document.body.dataset.state !== "error") setState("loading");
    if (early && !this.#answered) {
      this.#draw(early, { instant: true });
      this.session.clock.follow({ ...early, running: false });
      this.table.stage.paintNow();
    }
    this.session
      .open({ ...wish, on_show: prepared?.deal })
      .catch((error) => banner("crash", `The game could not be opened: ${error.message}`));
  }

  newGame() {
    // Leaving a daily or practice must not cost the player the ordinary game that they had put by.
    const aside = !this.session.view?.slot.startsWith("game");
    return this.deal({ reuse: aside ? "unfinished" : "none" });
  }

  /** At this page's ordinary table. A refusal is thrown. @param {Omit<Wish, "game">} wish */
  async deal(wish) {
    const { resumed } = await this.session.open({
      game: document.body.dataset.game ?? "",
      ...wish,
    });
    if (resumed) prompt("This is the game that you had in progress. New game deals another.");
  }

  /** Light what a card lands on and what lands on it. @param {string} card @param {boolean} quietly */
  async explain(card, quietly) {
    if (!this.#answered || this.table.frozen) return;
    const { view } = this.table;
    const found = await this.session.python.ask("explain", { card }).catch(() => null);
    if (!found || view !== this.table.view) return;
    this.table.light({ relatives: { card, parents: found.parents, children: found.children } });
    if (!quietly || found.unseen) toast(found.note);
  }

  /** The page has left the table. */
  putAway() {
    this.#shown = null;
    this.session.cancelSearch();
    this.table.stage.stopCelebrating();
    toast("");
    prompt("");
  }

  /** Draw the session's game again, after something else has used the table. */
  redraw() {
    const { view } = this.session;
    if (!view) return;
    this.#draw(view, {});
    for (const watcher of this.#watchers) watcher(view, "redraw");
  }

  /** @param {"drop" | "deal"} action @param {{card?: string, pile?: string}} details */
  async #move(action, details) {
    const { table } = this;
    if (!this.#answered) {
      const { card = null, pile = "stock" } = details;
      if (!(card ? table.cardOnShow(card)?.targets.includes(pile) : table.view?.stock?.deals))
        return;
      table.cancel();
      table.light({ advice: { card, pile } });
      table.frozen = true;
      find("#table").ariaBusy = "true";
      toast("Your move will be played in a moment.", 60_000);
    }
    const reply = await this.session.act(action, {
      ...details,
      safe_home: settings.get("safeHome"),
    });
    if (!reply) table.cancel();
    else if (!reply.view.won)
      sound(details.pile ? (isFoundation(details.pile) ? "home" : "move") : "deal");
  }

  /** @param {Reply} reply @param {string} action @param {View | null} before */
  #update(reply, action, before) {
    /** @type {View} */
    const view = reply.view;
    if (!this.#answered) {
      this.#answered = true;
      this.table.frozen = false;
      find("#table").ariaBusy = null;
    }
    if (document.body.dataset.game !== view.game) return; // the player has gone to another page
    local.cache("last", showAddress(view));
    // A reply that leaves the cards alone must not disturb a drag or a choice.
    const moved = !this.#shown || cardsOf(this.#shown) !== cardsOf(view);
    const dealing =
      !view.moves &&
      this.#shown !== null &&
      (this.#shown.deal !== view.deal || this.#shown.game !== view.game);
    if (moved)
      this.#draw(view, {
        dealing: dealing || (!this.#shown && !view.moves),
        instant: !dealing && before?.id !== view.id && view.moves > 0,
        following: reply.following,
      });
    else showStatus(view, true);
    if (moved || action === "open") {
      toast("");
      if (action !== "play_for_me" || view.won) prompt("");
      if (before?.id !== view.id) banner("safeguard", "");
      setState(view.won ? "won" : "playing");
    }
    announce(reply.say);
    if (reply.refused) banner("address", `${reply.refused} Here is a game to play instead.`);
    if (reply.note && action === "open") prompt(reply.note);
    if (reply.takeBack)
      prompt(reply.takeBack, { "Take back": () => this.session.act("take_back", { index: 0 }) });
    if (moved || action === "open") for (const watcher of this.#watchers) watcher(view, action);
  }

  /** @param {View} view @param {Parameters<Table["show"]>[1]} how */
  #draw(view, how) {
    this.#shown = view;
    showStatus(view, this.#answered);
    this.table.show(view, how);
  }
}

const cardsOf = (/** @type {View} */ view) =>
  JSON.stringify([view.columns, view.stock, view.moves]);

/** @param {string} game @returns {Promise<View | null>} */
async function preparedOpening(game) {
  try {
    const response = await fetch(site.address(`openings/${game}.json`), {
      signal: AbortSignal.timeout(3000),
    });
    const openings = await response.json();
    return openings[Math.floor(Math.random() * openings.length)];
  } catch {
    return null;
  }
}
