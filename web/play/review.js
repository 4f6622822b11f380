// Going through a game on the table, along a timeline of what could still be won.

import { Cancelled } from "../python/client.js";
import { find, onCommand } from "../shell/dom.js";
import { prompt, toast } from "../shell/notices.js";
import { site } from "../shell/site.js";

/** @import {Reply} from "../types.js" */
/** @import {Game} from "./game.js" */

export class Review {
  #slider = find("#review input", HTMLInputElement);
  /** @type {AbortController | null} */
  #analysis = null;
  #reviewed = { game: "", id: "" };
  #touched = false;

  /** @param {Game} game @param {(address: string) => Promise<void>} goTo */
  constructor(game, goTo) {
    this.game = game;
    this.session = game.session;
    this.goTo = goTo;
    game.watch(() => this.#close());
    this.session.python.onRestart(() => this.leave());
    this.#slider.addEventListener("input", () => this.#step(0));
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
    [this.#analysis, this.#reviewed, this.#touched] = [
      analysis,
      { game: opened.game, id: opened.id },
      false,
    ];
    this.game.table.frozen = true;
    this.session.clock.setAway(true);
    prompt("");
    find("#table").classList.add("reviewing");
    find("#review").hidden = false;
    find("#story").textContent =
      `Looking at every card of ${site.names[opened.game]} #${opened.deal}…`;
    this.#slider.max = this.#slider.value = opened.turns;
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
    find("#caption").textContent = this.#slider.ariaValueText = shown.caption;
  }

  /** @param {Reply} progress */
  #colour({ turns, lastWinnable, firstLost }) {
    this.#slider.style.setProperty("--winnable", `${(100 * (lastWinnable + 1)) / (turns + 1)}%`);
    this.#slider.style.setProperty("--lost", `${(100 * firstLost) / (turns + 1)}%`);
  }

  async #playOn() {
    const turn = this.#slider.valueAsNumber;
    this.leave();
    const { game, id } = this.#reviewed;
    if (this.session.view?.id !== id) await this.goTo(site.address(`${game}/`));
    await this.session.act("play_on", { turn });
  }
}
