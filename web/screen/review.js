// Going through a game on the table, along a timeline of what could still be won.

import { fill, find, onCommand } from "../base/dom.js";
import { toast, withCards } from "../notices/notices.js";
import { Cancelled } from "../python/client.js";
import { focusTable } from "./status.js";

/** @import {Analysis, Replay} from "#protocol" */
/** @import {Session} from "../play/session.js" */
/** @import {Table} from "../table/table.js" */

export class Review {
  #slider = find("#review input", HTMLInputElement);
  #analysis = new AbortController();
  /** The player has moved along the timeline, so the analysis must not. */
  #touched = false;

  /** @param {Session} session @param {Table} table */
  constructor(session, table) {
    this.session = session;
    this.table = table;
    session.modeChanged.watch(() => this.#modeChanged());
    this.#slider.addEventListener("input", () => this.#step(0));
    find("#table").addEventListener("keydown", ({ key }) => key === "Escape" && this.#leave());
    onCommand("review", () => this.open());
    onCommand("review-back", () => this.#step(-1));
    onCommand("review-on", () => this.#step(1));
    onCommand("review-close", () => this.#leave());
    onCommand("play-on", () => session.act("play_from", { turn: this.#slider.valueAsNumber }));
  }

  /** @param {Replay["game"] | null} [replay] a stored game; otherwise the one on the table */
  async open(replay = null) {
    this.#analysis.abort();
    const begun = await this.session.act("begin_review", { replay });
    if (!begun) return;
    this.session.enter("reviewing");
    [this.#analysis, this.#touched] = [new AbortController(), false];
    const { signal } = this.#analysis;
    this.#slider.max = String(begun.turns);
    this.#slider.valueAsNumber = begun.turns;
    this.#slider.focus();
    this.#tell(begun);
    this.#show();
    try {
      const onProgress = (/** @type {Analysis} */ analysis) => this.#tell(analysis);
      const found = await this.session.ask("analyse", {}, { signal, onProgress });
      if (signal.aborted) return;
      this.#tell(found);
      if (found.turning_point !== null && !this.#touched)
        this.#slider.valueAsNumber = found.turning_point;
      this.#show();
    } catch (error) {
      if (!(error instanceof Cancelled)) toast("The analysis stopped.");
    }
  }

  #leave() {
    if (this.session.mode === "reviewing") this.session.enter("playing");
  }

  #modeChanged() {
    const reviewing = this.session.mode === "reviewing";
    if (!reviewing) this.#analysis.abort();
    if (!reviewing && find("#review").contains(document.activeElement)) focusTable();
    find("#table").classList.toggle("reviewing", reviewing);
    find("#review").hidden = !reviewing;
  }

  /** @param {number} by */
  #step(by) {
    this.#touched = true;
    this.#slider.valueAsNumber += by;
    this.#show();
  }

  async #show() {
    const [turn, { signal }] = [this.#slider.valueAsNumber, this.#analysis];
    const step = await this.session.ask("review_step", { turn }).catch(() => null);
    if (!step || signal.aborted || turn !== this.#slider.valueAsNumber) return;
    this.table.show(step.table);
    this.table.light({ advice: step.advice });
    find('[data-do="play-on"]', HTMLButtonElement).disabled = step.table.won;
    fill(find("#caption"), ...withCards(step.caption));
    this.#slider.setAttribute("aria-valuetext", step.caption);
  }

  /** @param {Analysis} analysis */
  #tell({ turns, last_winnable, first_lost, story }) {
    this.#slider.style.setProperty("--winnable", `${(100 * (last_winnable + 1)) / (turns + 1)}%`);
    this.#slider.style.setProperty("--lost", `${(100 * first_lost) / (turns + 1)}%`);
    if (find("#story").textContent !== story) fill(find("#story"), ...withCards(story));
  }
}
