// Going through a game on the table: its verdict, its graph, and tries at other moves.

import { Canceller } from "../../base/canceller.js";
import { element, fill, find, onCommand } from "../../base/dom.js";
import { site } from "../../base/site.js";
import { say } from "../../base/words.js";
import { acceptsCost } from "../../dialogs/cost.js";
import { toast, withCards } from "../../notices/notices.js";
import { share } from "../../notices/share.js";
import { moveText } from "../../play/moves.js";
import { Cancelled } from "../../python/client.js";
import { focusTable } from "../game/status.js";
import { drawGraph } from "./graph.js";
import { Lines } from "./lines.js";
import { MoveList } from "./moves.js";

/** @import {Analysis, Replay, ReviewStep} from "#protocol" */
/** @import {Session} from "../../play/session.js" */
/** @import {Table} from "../../table/table.js" */

export class ReviewPanel {
  #slider = find("#review input", HTMLInputElement);
  #moves = new MoveList((turn) => this.#goTo(turn));
  #work = new Canceller();
  /** @type {Analysis | null} */
  #analysis = null;
  /** @type {ReviewStep | null} */
  #step = null;
  #turn = 0;
  /** How many moves of the better line are played, while it is on show. @type {number | null} */
  #played = null;
  /** The player has moved along the graph, so the verdict must not. */
  #touched = false;
  /** The player has tried a move at this step, so news of the game must not replace the reply. */
  #hasTried = false;
  /** The last turn whose better line has been shown. @type {number | null} */
  #explained = null;
  /** Only the last step that was asked for is shown. */
  #stepping = new Canceller();
  #trying = new Canceller();
  /** It is aborted once the step on show is being replaced. */
  #shown = AbortSignal.abort();

  /** @param {Session} session @param {Table} table */
  constructor(session, table) {
    this.session = session;
    this.table = table;
    this.lines = new Lines(table);
    session.modeChanged.watch(() => this.#modeChanged());
    this.#slider.addEventListener("input", () => {
      const at = this.#slider.valueAsNumber;
      if (this.#played === null) this.#goTo(at);
      else this.#goTo(this.#turn, at);
    });
    find("#review").addEventListener("keydown", (event) => {
      if (!/^(Arrow|Home|End)/.test(event.key)) return;
      event.stopPropagation(); // These keys are not for the cards here.
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by && event.target !== this.#slider) this.#advance(by);
    });
    find("#table").addEventListener("keydown", ({ key }) => key === "Escape" && this.#leave());
    onCommand("review", () => this.open());
    onCommand("review-back", () => this.#advance(-1));
    onCommand("review-on", () => this.#advance(1));
    onCommand("review-better", () => this.#goTo(this.#turn, 0));
    onCommand("review-own", () => this.#goTo(this.#turn));
    onCommand("review-moment", () => this.#goTo(this.#nextMoment() ?? this.#turn));
    onCommand("review-difference", () => this.#goTo(this.#turn, this.#step?.lines?.difference));
    onCommand("review-longer", () => {
      this.#touched = false;
      this.#follow(true);
    });
    onCommand("review-close", () => this.#leave());
    onCommand("ask-friend", () => this.#analysis?.rescue && share(this.#analysis.rescue));
    onCommand("play-on", () => session.act("review.play_from", { turn: this.#turn }));
  }

  /** A move on the table is only tried, and is not made. */
  get takesMoves() {
    return Boolean(this.#step) && !this.#shown.aborted;
  }

  /** @param {Replay["game"] | null} [replay] a stored game; otherwise the one on the table */
  async open(replay = null) {
    if (!(await acceptsCost(this.session, { kind: "review", replay }))) return;
    this.#work.cancel();
    const begun = await this.session.act("review.begin", { replay });
    if (!begun) return;
    this.session.enter("reviewing");
    this.#work.cancel(this.session.signal);
    this.#moves.clear();
    this.#analysis = this.#explained = null;
    this.#tell(begun);
    this.#goTo(begun.opens_at ?? begun.turns);
    this.#touched = false;
    this.#slider.focus();
    await this.#follow(false);
  }

  /** Show what a long job finds, as it finds it. @param {boolean} longer */
  async #follow(longer) {
    const { signal } = this.#work;
    let seen = -1;
    const refresh = async () => {
      const analysis = await this.session.query("review.analysis", {});
      if (analysis && !signal.aborted) this.#tell(analysis);
    };
    const onProgress = (/** @type {number} */ progress) => {
      if (progress > seen) refresh();
      seen = progress;
    };
    try {
      await this.session.ask("review.analyse", { longer }, { signal, onProgress });
      await refresh();
    } catch (error) {
      if (!(error instanceof Cancelled)) toast(say("review-stopped"));
    }
  }

  /** @param {number | null} card @param {string} pile */
  async tryMove(card, pile) {
    const [{ view }, isOwn] = [this.table, this.lines.showsOwn];
    const text = view && moveText(view, card, pile);
    this.table.select();
    if (!text) return;
    this.#touched = this.#hasTried = true;
    const played = this.#played ?? 0;
    const place = isOwn ? { turn: this.#turn + played } : { turn: this.#turn, played };
    const signal = this.#trying.cancel(this.#shown);
    const tell = (/** @type {string} */ words) => fill(find("#caption"), ...withCards(words));
    const onProgress = () => signal.aborted || tell(say("checking-move"));
    const tried = await this.session.query(
      "review.try_move",
      { ...place, text },
      { signal, onProgress },
    );
    if (!tried || signal.aborted) return;
    const better = tried.found ? await this.#goTo(place.turn, 0) : { caption: [] };
    if (better) tell(say([...tried.text, ...better.caption]));
    if (tried.named.length) this.table.highlight({ named: tried.named });
  }

  #leave() {
    if (this.session.mode === "reviewing") this.session.enter("playing");
  }

  #modeChanged() {
    const reviewing = this.session.mode === "reviewing";
    if (!reviewing) {
      this.#step = null;
      this.lines.show(null);
      if (find("#review").contains(document.activeElement)) focusTable();
    }
    find("#review").hidden = !reviewing;
  }

  /** @param {number} by */
  #advance(by) {
    const within = (/** @type {number} */ at, most = 0) => Math.max(0, Math.min(at, most));
    if (this.#played === null) this.#goTo(within(this.#turn + by, this.#analysis?.turns));
    else this.#goTo(this.#turn, within(this.#played + by, this.#step?.lines?.steps));
  }

  /**
   * Show a step, and give it back unless a later one has been asked for.
   * @param {number} turn
   * @param {number | null} [played] of the better line from that turn
   */
  async #goTo(turn, played = null) {
    [this.#turn, this.#played, this.#touched] = [turn, played, true];
    this.#hasTried = false;
    if (played === null) this.#slide(turn, this.#analysis?.turns);
    this.#moves.point(turn);
    const signal = this.#stepping.cancel(this.session.signal);
    const step = await (played === null
      ? this.session.query("review.step", { turn })
      : this.session.query("review.show_better", { turn, played }, { signal }));
    if (!step || signal.aborted) return null;
    [this.#step, this.#shown] = [step, signal];
    this.lines.show(step);
    if (played !== null) this.#slide(played, step.lines?.steps);
    const { lesson } = step;
    const link = lesson && element("a", { href: site.link(lesson) }, say("see-lesson"));
    fill(find("#caption"), ...withCards(say(step.caption)), link && " ", link);
    this.#slider.setAttribute("aria-valuetext", say(step.caption));
    this.#showButtons();
    return step;
  }

  /** The slider goes along the game, or along the better line. @param {number} at */
  #slide(at, most = 0) {
    Object.assign(this.#slider, { max: String(most), value: String(at) });
  }

  /** After the last, it goes round to the first. */
  #nextMoment() {
    const others = this.#analysis?.moments.filter((turn) => turn !== this.#turn) ?? [];
    return others.find((turn) => turn > this.#turn) ?? others.at(0);
  }

  #showButtons() {
    const [step, lines] = [this.#step, this.#step?.lines];
    const hasMoreToShow = lines && (lines.difference ?? 0) > (this.#played ?? 0);
    // Once the better way has been seen, the next step is to try it.
    if (lines) this.#explained = this.#turn;
    const isNext = this.#explained === this.#turn;
    const playOn = find('[data-do="play-on"]');
    playOn.textContent = isNext ? say("try-it-again") : say("play-from-here");
    playOn.classList.toggle("primary", isNext);
    find('[data-do="review-better"]').classList.toggle("primary", !isNext);
    const shown = {
      "review-better": step?.has_better,
      "review-difference": hasMoreToShow,
      "review-own": lines,
      "review-moment": !lines && this.#nextMoment() !== undefined,
      "review-longer": !lines && this.#analysis?.can_look_longer,
      "play-on": lines ? !hasMoreToShow : !step?.table.won,
      "ask-friend": !lines && this.#analysis?.rescue,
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
    this.#moves.show(analysis.moves, this.#turn);
    find("#summary").textContent = analysis.summary.map((part) => say(part)).join(" · ");
    const [verdict, heading] = [find("#verdict"), say(analysis.heading)];
    if (verdict.textContent !== heading) verdict.textContent = heading;
    this.#showButtons();
    if (!before || this.#played !== null || this.#hasTried) return;
    const touched = this.#touched;
    const turn = touched ? this.#turn : (analysis.opens_at ?? this.#turn);
    // The table is shown afresh only if more is known of it, which would end a drag.
    const known = (/** @type {Analysis} */ { heading, opens_at, moves }) =>
      JSON.stringify([
        turn === opens_at && heading,
        moves.find((move) => move.turn === turn && move.mark !== "fine")?.mark,
      ]);
    if (turn !== this.#turn || known(before) !== known(analysis)) this.#goTo(turn);
    this.#touched = touched;
  }
}
