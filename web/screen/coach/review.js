// Going through a game on the table: its verdict, its graph, and a second try at each mistake.

import { fill, find, onCommand } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { toast, withCards } from "../../notices/notices.js";
import { share } from "../../notices/share.js";
import { moveText } from "../../play/session.js";
import { Cancelled } from "../../python/client.js";
import { focusTable } from "../game/status.js";
import { drawGraph } from "./graph.js";

/** @import {Analysis, Replay, Step} from "#protocol" */
/** @import {Session} from "../../play/session.js" */
/** @import {Table} from "../../table/table.js" */

export class Review {
  #slider = find("#review input", HTMLInputElement);
  #work = new AbortController();
  /** @type {Analysis | null} */
  #analysis = null;
  /** @type {Step | null} */
  #step = null;
  #turn = 0;
  /** How many moves of the better line are played, while it is on show. @type {number | null} */
  #played = null;
  /** The player has moved along the graph, so the verdict must not. */
  #touched = false;
  /** Counts the steps asked for, so that only the last is shown. */
  #asked = 0;

  /** @param {Session} session @param {Table} table */
  constructor(session, table) {
    this.session = session;
    this.table = table;
    session.modeChanged.watch(() => this.#modeChanged());
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    find("#table").addEventListener("keydown", ({ key }) => key === "Escape" && this.#leave());
    onCommand("review", () => this.open());
    onCommand("review-back", () => this.#advance(-1));
    onCommand("review-on", () => this.#advance(1));
    onCommand("review-better", () => this.#goTo(this.#turn, 0));
    onCommand("review-own", () => this.#goTo(this.#turn));
    onCommand("review-mistake", () => {
      const mistakes = this.#analysis?.mistakes ?? [];
      this.#goTo(mistakes.find((turn) => turn > this.#turn) ?? mistakes[0]);
    });
    onCommand("review-close", () => this.#leave());
    onCommand("ask-friend", () => this.#analysis?.rescue && share(this.#analysis.rescue));
    onCommand("play-on", () => session.act("review.play_from", { turn: this.#turn }));
  }

  /** The table takes a move only as a try at a mistake. */
  get takesMoves() {
    return this.#step?.kind === "mistake";
  }

  /** @param {Replay["game"] | null} [replay] a stored game; otherwise the one on the table */
  async open(replay = null) {
    this.#work.abort();
    const begun = await this.session.act("review.begin", { replay });
    if (!begun) return;
    this.session.enter("reviewing");
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#slider.max = String(begun.turns);
    this.#analysis = null;
    this.#tell(begun);
    this.#goTo(begun.turns);
    this.#touched = false;
    this.#slider.focus();
    let seen = 0;
    const refresh = async () => {
      const analysis = await this.session.ask("review.analysis", {}).catch(() => null);
      if (analysis && !signal.aborted) this.#tell(analysis);
    };
    const onProgress = (/** @type {number} */ progress) => {
      if (progress > seen) refresh();
      seen = progress;
    };
    try {
      await this.session.ask("review.analyse", {}, { signal, onProgress });
      await refresh();
    } catch (error) {
      if (!(error instanceof Cancelled)) toast(say("review-stopped"));
    }
  }

  /** @param {number | null} card @param {string} pile */
  async tryMove(card, pile) {
    const [turn, asked] = [this.#turn, this.#asked];
    const text = this.#step && moveText(this.#step.table, card, pile);
    this.table.attend();
    if (!text) return;
    const attempt = await this.session.ask("review.try_better", { turn, text }).catch(() => null);
    if (!attempt || asked !== this.#asked) return;
    if (attempt.found) await this.#goTo(turn, 0);
    const rest = (attempt.found && this.#step?.caption) || [];
    fill(find("#caption"), ...withCards(say([attempt.text, ...rest])));
  }

  #leave() {
    if (this.session.mode === "reviewing") this.session.enter("playing");
  }

  #modeChanged() {
    const reviewing = this.session.mode === "reviewing";
    if (!reviewing) {
      this.#work.abort();
      this.#asked++;
      this.#step = null;
      if (find("#review").contains(document.activeElement)) focusTable();
    }
    find("#review").hidden = !reviewing;
  }

  /** @param {number} by */
  #advance(by) {
    const within = (/** @type {number} */ at, most = 0) => Math.max(0, Math.min(at, most));
    if (this.#played === null) this.#goTo(within(this.#turn + by, this.#analysis?.turns));
    else this.#goTo(this.#turn, within(this.#played + by, this.#step?.steps));
  }

  /** @param {number} turn @param {number | null} [played] of the better line from that turn */
  async #goTo(turn, played = null) {
    [this.#turn, this.#played, this.#touched] = [turn, played, true];
    this.#slider.valueAsNumber = turn;
    const asked = ++this.#asked;
    const step = await (played === null
      ? this.session.ask("review.step", { turn })
      : this.session.ask("review.show_better", { turn, played }, { signal: this.#work.signal })
    ).catch(() => null);
    if (!step || asked !== this.#asked) return;
    this.#step = step;
    this.table.show(step.table);
    this.table.light({ advice: step.advice });
    fill(find("#caption"), ...withCards(say(step.caption)));
    this.#slider.setAttribute("aria-valuetext", say(step.caption));
    this.#showButtons();
  }

  #showButtons() {
    const [step, mistakes] = [this.#step, this.#analysis?.mistakes ?? []];
    const shown = {
      "review-better": step?.kind === "mistake",
      "review-own": step?.kind === "better",
      "review-mistake": step?.kind === "move" && mistakes.length > 0,
      "play-on": step?.kind !== "better" && !step?.table.won,
      "ask-friend": step?.kind !== "better" && Boolean(this.#analysis?.rescue),
    };
    for (const [command, show] of Object.entries(shown)) {
      const button = find(`#review [data-do="${command}"]`);
      if (!show && button.matches(":focus")) find('[data-do="review-on"]').focus();
      button.hidden = !show;
    }
  }

  /** @param {Analysis} analysis */
  #tell(analysis) {
    const before = this.#analysis;
    this.#analysis = analysis;
    drawGraph(analysis);
    find("#summary").textContent = say(analysis.summary);
    if (say(before?.verdict) !== say(analysis.verdict)) {
      find("#verdict b").textContent = say(analysis.heading);
      fill(find("#verdict span"), ...withCards(say(analysis.verdict)));
    }
    if (analysis.opens_at !== null && !this.#touched) this.#goTo(analysis.opens_at);
    else if (before && this.#played === null && this.#isNewsFor(before, analysis))
      this.#goTo(this.#turn);
    this.#showButtons();
  }

  /** Say whether more is now known of the turn on show. @param {Analysis} before @param {Analysis} now */
  #isNewsFor(before, now) {
    const known = (/** @type {Analysis} */ { chances, mistakes, turning_point }) =>
      String([chances[this.#turn], mistakes.includes(this.#turn), turning_point === this.#turn]);
    return this.#step?.kind !== "mistake" && known(before) !== known(now);
  }
}
