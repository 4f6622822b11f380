// Hints, dead ends, and the questions that look at hidden cards.

import { delay } from "../../base/delay.js";
import { find, onCommand } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { acceptsCost } from "../../dialogs/cost.js";
import { dialogs, openDialog } from "../../dialogs/dialog.js";
import { notices, prompt } from "../../notices/notices.js";
import { isReplay } from "../../play/session.js";
import { settings } from "../../storage/settings.js";

/** @import {Actions, Advice, HintView, Outlook, View} from "#protocol" */
/** @import {Choice, Choices} from "../../notices/notices.js" */
/** @import {Session} from "../../play/session.js" */
/** @import {Table} from "../../table/table.js" */

const PLAYBACK_PAUSE = 260; // milliseconds between the solver's moves

export class Coach {
  /** The hint for this position, once it has been asked for. @type {HintView | null} */
  #hint = null;
  /** The move that Show me has on the table. @type {Advice | null} */
  #shown = null;

  /** @param {Session} session @param {Table} table @param {() => void} onStuck @param {() => void} review */
  constructor(session, table, onStuck, review) {
    this.session = session;
    this.table = table;
    this.onStuck = onStuck;
    this.review = review;
    session.changed.watch(({ moved, arrived, view, notice, played, elsewhere = false }) => {
      if (!moved && !arrived) return;
      const shown = this.#shown;
      this.#shown = null;
      this.#positionChanged(elsewhere, arrived && Boolean(notice));
      const followed = played && !played.by_solver && shown && isPlayed(shown, view);
      if (followed && !view.won) this.#ask("coach.winning_move");
    });
    session.modeChanged.watch((left) => {
      if (left !== "loading") notices.set("stuck", null);
      if (isReplay(left) || left === "paused") this.#positionChanged(false);
    });
    dialogs.changed.watch((open) => open && this.#pause());
    settings.changed.watch(() => {
      this.#hint = null; // Its count depends on which cards go home by themselves.
      this.#showOutlook();
    });
    onCommand("hint", () => this.hint());
    onCommand("coach", () => openDialog("coach"));
    onCommand("outlook", () => this.#take("outlook", () => this.#ask("coach.outlook")));
  }

  /**
   * The first call marks what to aim for, and the next shows the move.
   * @returns {Promise<void>}
   */
  async hint() {
    this.#putBack();
    if (!this.#hint) {
      if (this.session.view?.is_at_stake && !(await acceptsCost(this.session, { kind: "hint" })))
        return;
      const hint = await this.#search("coach.hint", { safe_home: settings.get("safeHome") });
      if (hint === undefined) return;
      if (hint === "none") return prompt(say("no-hint"), this.#waysOut());
      if (hint === "lost") return prompt(say("no-hint-when-lost"), this.#waysOut());
      this.#hint = hint;
      this.table.highlight({ named: hint.aim });
      if (hint.clue && settings.get("hintSteps"))
        return prompt(say(hint.clue), [[say("show-the-move"), () => this.hint()]]);
    }
    prompt(say(this.#hint.reason));
    this.table.highlight({ advice: this.#hint });
  }

  /**
   * @param {boolean} elsewhere the move was made in another tab
   * @param {boolean} [hasNews] the game came with a notice, which a dead end must wait behind
   */
  async #positionChanged(elsewhere, hasNews = false) {
    const { session } = this;
    const { view } = session;
    this.#hint = null;
    find("#outlook").textContent = "";
    notices.set("stuck", null);
    if (session.mode !== "playing" || !view?.can_coach) return;
    const stuck = await session.search("coach.is_stuck", {});
    if (view?.game.line !== session.view?.game.line || session.mode !== "playing") return;
    if (stuck) {
      this.onStuck();
      if (hasNews)
        notices.set("stuck", { rank: "offer", text: say("dead-end"), choices: this.#waysOut() });
      else prompt(say("dead-end"), this.#waysOut());
    }
    // Asking counts as a hint, which is a change to the game: not for a tab that only follows.
    if (!elsewhere && stuck !== undefined) this.#showOutlook();
  }

  async #showOutlook() {
    const { session } = this;
    const label = find("#outlook");
    const isOpen = session.mode === "playing" && session.view?.can_coach;
    if (!settings.get("outlook") || !isOpen) {
      label.textContent = "";
    } else if (!label.textContent) {
      const outlook = await session.search("coach.outlook", { effort: 1 });
      label.textContent = outlook ? say("outlook-label", { outcome: outlook.outcome }) : "";
      label.dataset.outcome = outlook?.outcome;
    }
  }

  /** A chosen card or pile would hide the advice. A spread column stays, so that no card moves. */
  #putBack() {
    this.table.select({ spread: this.table.highlights.spread });
  }

  /** @returns {Choices} */
  #waysOut() {
    const { view } = this.session;
    if (!view?.can_restart) return [[say("try-another-deal"), () => this.session.newGame()]];
    return [
      [say("see-why"), this.review],
      this.#rewinding(),
      view.can_watch && [say("watch-their-game"), () => find('[data-do="watch"]').click()],
    ];
  }

  /** @returns {Choice} */
  #rewinding() {
    const rewind = () => this.#take("rewind", () => this.#search("coach.rewind", {}));
    return [say("undo-until-winnable"), rewind];
  }

  showMe() {
    this.#take("shown", () => this.#ask("coach.winning_move"));
  }

  /** @param {Actions["coach.cost"]["details"]["kind"]} kind @param {() => unknown} help */
  async #take(kind, help) {
    if (await acceptsCost(this.session, { kind })) help();
  }

  /** @param {"coach.outlook" | "coach.winning_move"} action @returns {Promise<void>} */
  async #ask(action, effort = 1) {
    this.#putBack();
    const outlook = await this.#search(action, { effort });
    if (!outlook) return;
    const { advice } = outlook;
    if (!advice) return this.#tell(outlook, (more) => this.#ask(action, more));
    // Next makes the move that is shown. Making it by hand goes on to the next as well.
    this.#shown = advice;
    prompt(
      say(outlook.note),
      [[say("next"), () => this.session.move(advice.card, advice.pile)]],
      () => {
        this.#shown = null;
      },
    );
    this.table.highlight({ advice });
  }

  /** @param {Outlook} outlook @param {(effort: number) => unknown} lookLonger */
  #tell({ note, outcome, next_effort }, lookLonger) {
    prompt(say(note), [
      next_effort !== null && [say("look-longer"), () => lookLonger(next_effort)],
      outcome !== "winnable" && this.#rewinding(),
      outcome === "winnable" && [say("show-me"), () => this.showMe()],
      outcome === "winnable" && [
        say("play-it-out"),
        () => this.#take("solver", () => this.#playOut()),
      ],
    ]);
  }

  /** @param {boolean} [onward] false for a single step @returns {Promise<void>} */
  async #playOut(onward = true, effort = 1) {
    const { session } = this;
    const outlook = await this.#search("coach.outlook", { effort });
    if (!outlook) return;
    if (outlook.outcome !== "winnable")
      return this.#tell(outlook, (more) => this.#playOut(onward, more));
    session.enter("solving");
    const { signal } = session;
    const pause = () => this.#pause();
    prompt(say("solver-playing"), [[say("pause"), pause]], pause);
    while (!signal.aborted) {
      if (!(await session.playForMe()) || !onward || document.hidden) return pause();
      await this.table.stage.still();
      await delay(PLAYBACK_PAUSE);
    }
  }

  #pause() {
    if (this.session.mode !== "solving") return;
    this.session.enter("playing");
    this.session.settled().then(() => {
      if (this.session.mode !== "playing" || this.session.view?.won) return;
      prompt(say("solver-paused"), [
        [say("resume"), () => this.#playOut()],
        [say("step"), () => this.#playOut(false)],
      ]);
    });
  }

  /**
   * Run a search, and say so once it is slow enough to notice.
   * @template {"coach.hint" | "coach.outlook" | "coach.winning_move" | "coach.rewind"} Name
   * @param {Name} action
   * @param {Actions[Name]["details"]} details
   */
  async #search(action, details) {
    this.session.cancelSearch();
    const started = performance.now();
    let searching = false;
    const cancel = () => this.session.cancelSearch();
    const reply = await this.session.search(action, details, () => {
      if (performance.now() - started < 250 || searching) return;
      searching = true;
      prompt("");
      notices.set("search", {
        rank: "answer",
        text: say("searching"),
        busy: true,
        choices: [[say("cancel"), cancel]],
        onDismiss: cancel,
      });
    });
    notices.set("search", null);
    return reply;
  }
}

/** Say whether the last move was of the advised card. @param {Advice} advice @param {View} view */
function isPlayed({ card }, { marked }) {
  return card === null || marked[0] === card;
}
