// Hints, dead ends, and the questions that look at hidden cards.

import { openDialog } from "../dialogs/dialog.js";
import { find, onCommand } from "../shell/dom.js";
import { prompt } from "../shell/notices.js";
import { settings } from "../shell/settings.js";
import { setState } from "./status.js";

/** @import {Advice, Reply, View} from "../types.js" */
/** @import {Game} from "./game.js" */

const PEEKS = "With every card known:";
const PLAYBACK_PAUSE = 260; // milliseconds between the solver's moves

/** @type {Record<string, string>} */
const OUTLOOKS = { winnable: "Can be won", unwinnable: "Cannot be won", unknown: "Not sure" };

export class Coach {
  /** The hint for this position, and how much of it has been told. @type {{advice: Advice, told: number} | null} */
  #hint = null;
  /** Stands for the playback that is running. @type {object | null} */
  #playback = null;

  /** @param {Game} game @param {() => void} review */
  constructor(game, review) {
    this.game = game;
    this.session = game.session;
    this.review = review;
    game.watch((view, action) => this.#positionChanged(view, action));
    settings.watch(() => this.#showOutlook());
    onCommand("hint", () => this.hint());
    onCommand("coach", () => openDialog("coach"));
    onCommand("outlook", () => this.#ask("outlook"));
    onCommand("winning-move", () => this.#ask("winning_move"));
    onCommand("rewind", () => this.#ask("rewind"));
    onCommand("play-out", () => this.#playOut());
  }

  /**
   * Each call tells a little more: that there is a move; its card; the move and its reason.
   * @returns {Promise<void>}
   */
  async hint() {
    if (!this.session.view || this.session.view.won || this.game.table.frozen) return;
    if (!this.#hint) {
      const reply = await this.#search("hint");
      if (!reply) return;
      if (!reply.advice) return this.#offerWaysOut("No useful move was found from here.");
      this.#hint = { advice: reply.advice, told: settings.get("hintSteps") ? 0 : 2 };
    }
    const { advice } = this.#hint;
    const told = ++this.#hint.told;
    if (told === 1) return prompt("There is a good move.", { "Which card?": () => this.hint() });
    if (told === 2) prompt(advice.clue, { "Show the move": () => this.hint() });
    else prompt(advice.reason);
    this.game.table.light({ advice: { card: advice.card, pile: told > 2 ? advice.pile : null } });
  }

  /** @param {View} view @param {string} action */
  async #positionChanged(view, action) {
    this.#hint = null;
    find("#outlook").textContent = "";
    if (action === "play_for_me") return;
    this.#playback = null;
    if (view.won) return;
    if ((await this.session.search("stuck"))?.stuck) {
      setState("stuck");
      this.#offerWaysOut("Dead end: no card can be turned up or sent home from here.");
    }
    // Asking counts as a hint, which is a change to the game: not for a tab that only follows.
    if (action !== "follow" && view.moves === this.session.view?.moves) this.#showOutlook();
  }

  async #showOutlook() {
    const label = find("#outlook");
    if (!settings.get("outlook") || !this.session.view || this.session.view.won) {
      label.textContent = "";
    } else if (!label.textContent) {
      const reply = await this.session.search("outlook");
      label.textContent = reply ? OUTLOOKS[reply.outcome] : "";
      label.dataset.outcome = reply?.outcome;
    }
  }

  /** @param {string} text */
  #offerWaysOut(text) {
    prompt(text, {
      "Take me back": () => this.#ask("rewind"),
      "One move back": () => this.session.act("undo"),
      Review: this.review,
      "Start over": () => this.session.act("restart"),
      "Another deal": () => this.game.newGame(),
    });
  }

  /** @param {"outlook" | "winning_move" | "rewind"} action */
  async #ask(action, look = 1) {
    const reply = await this.#search(action, action === "rewind" ? {} : { look });
    if (!reply) return;
    this.#tell(reply, () => this.#ask(action, look + 1));
    if (reply.advice) this.game.table.light({ advice: reply.advice });
  }

  /** @param {Reply} reply @param {() => unknown} lookLonger */
  #tell(reply, lookLonger) {
    prompt(`${PEEKS} ${reply.advice?.reason ?? reply.note}`, {
      ...(reply.canLookLonger && { "Look longer": lookLonger }),
      ...(reply.outcome === "unwinnable" && { "Take me back": () => this.#ask("rewind") }),
      ...(reply.outcome === "winnable" &&
        !reply.advice && { "Show me": () => this.#ask("winning_move") }),
    });
  }

  /** @param {boolean} [onward] false for a single step @returns {Promise<void>} */
  async #playOut(onward = true, look = 1) {
    const playback = {};
    this.#playback = playback;
    const paused = () => {
      this.#playback = null;
      prompt("The solver has paused.", {
        Step: () => this.#playOut(false),
        Resume: () => this.#playOut(),
      });
    };
    while (this.#playback === playback) {
      const reply = await this.#search("play_for_me", { look });
      if (!reply || reply.view.won) return;
      if (reply.outcome !== "winnable")
        return this.#tell(reply, () => this.#playOut(onward, look + 1));
      if (!onward || document.hidden || this.#playback !== playback) return paused();
      prompt("The solver is playing, so this will not count as a win.", { Pause: paused });
      await this.game.table.stage.still();
      await new Promise((resolve) => setTimeout(resolve, PLAYBACK_PAUSE));
      if (this.#playback !== playback || this.game.table.frozen) return;
      // Opening a dialog, or dismissing the notice, asks for a pause too.
      if (document.querySelector("dialog[open], #prompt:empty")) return paused();
    }
  }

  /** A search that shows how far it has got, once it is slow enough to notice. @param {string} action @param {Reply} [details] */
  async #search(action, details = {}) {
    this.session.cancelSearch();
    const started = performance.now();
    /** @type {Element | null} */
    let line = null;
    const reply = await this.session.search(action, details, ({ done }) => {
      if (performance.now() - started < 250) return;
      if (!line) prompt("Searching…", { Cancel: () => this.session.cancelSearch() });
      line ??= find("#prompt p");
      line.textContent = `Searching: ${Math.ceil(done / 1000)},000 positions…`;
    });
    if (/** @type {Element | null} */ (line)?.isConnected) prompt("");
    return reply;
  }
}
