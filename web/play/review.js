// Going through a game on the table, along a timeline of what could still be won.

import { Cancelled } from "../python/client.js";
import { find, onCommand } from "../shell/dom.js";
import { prompt, toast } from "../shell/notices.js";
import { enable, focusTable } from "./status.js";

/** @import {Reply} from "../types.js" */
/** @import {Game} from "./game.js" */

export class Review {
  #slider = find("#review input", HTMLInputElement);
  /** @type {AbortController | null} */
  #analysis = null;
  #touched = false;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.session = game.session;
    game.watch(() => this.#close());
    this.session.python.onRestart(() => this.leave());
    this.#slider.addEventListener("input", () => this.#step(0));
    find("#table").addEventListener("keydown", ({ key }) => key === "Escape" && this.leave());
    onCommand("review", () => this.open());
    onCommand("review-back", () => this.#step(-1));
    onCommand("review-on", () => this.#step(1));
    onCommand("review-close", () => this.leave());
    onCommand("play-on", () => this.#playOn());
  }

  /** @param {Reply} [replay] a stored game; otherwise the one on the table */
  async open(replay) {
    this.#close();
    const opened = await this.session.act("review", { replay });
    if (!opened) return;
    const analysis = new AbortController();
    [this.#analysis, this.#touched] = [analysis, false];
    enable({ undo: false, redo: false, restart: false, hint: false, coach: false });
    this.game.table.frozen = true;
    this.session.clock.setAway(true);
    prompt("");
    toast("");
    find("#table").classList.add("reviewing");
    find("#review").hidden = false;
    find("#story").textContent = `Looking at every card of deal ${opened.deal}…`;
    this.#slider.max = opened.turns;
    this.#slider.value = opened.turns;
    this.#slider.focus();
    this.#colour(opened);
    this.#show();
    try {
      const onProgress = (/** @type {Reply} */ { review }) => this.#colour(review);
      const found = await this.session.python.ask(
        "analyse",
        {},
        { signal: analysis.signal, onProgress },
      );
      if (analysis.signal.aborted) return;
      this.#colour(found);
      find("#story").textContent = found.story;
      if (found.turningPoint !== null && !this.#touched) this.#slider.value = found.turningPoint;
      this.#show();
    } catch (error) {
      if (!(error instanceof Cancelled)) toast("The analysis stopped.");
    }
  }

  leave() {
    if (this.#close()) this.game.redraw();
  }

  #close() {
    if (!this.#analysis) return false;
    this.#analysis.abort();
    this.#analysis = null;
    this.game.table.frozen = false;
    this.session.clock.setAway(false);
    find("#table").classList.remove("reviewing");
    if (find("#review").contains(document.activeElement)) focusTable();
    find("#review").hidden = true;
    return true;
  }

  /** @param {number} by */
  #step(by) {
    this.#touched = true;
    this.#slider.valueAsNumber += by;
    this.#show();
  }

  async #show() {
    const turn = this.#slider.valueAsNumber;
    const shown = await this.session.python.ask("show", { turn });
    if (!this.#analysis || turn !== this.#slider.valueAsNumber) return;
    this.game.table.show(shown.table);
    this.game.table.light({ advice: shown.advice ?? null });
    find('[data-do="play-on"]', HTMLButtonElement).disabled = shown.table.won;
    find("#caption").textContent = this.#slider.ariaValueText = shown.caption;
  }

  /** @param {Reply} progress */
  #colour({ turns, lastWinnable, firstLost }) {
    this.#slider.style.setProperty("--winnable", `${(100 * (lastWinnable + 1)) / (turns + 1)}%`);
    this.#slider.style.setProperty("--lost", `${(100 * firstLost) / (turns + 1)}%`);
  }

  #playOn() {
    const turn = this.#slider.valueAsNumber;
    this.leave();
    this.session.keepClock();
    this.session.act("play_on", { turn });
  }
}
