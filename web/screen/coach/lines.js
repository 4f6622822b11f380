// The player's line and a better one: side by side where there is room, and else by a switch.

import { find, onCommand } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { layOut } from "../../layout/layout.js";
import { arrowFor, marksFor, noHighlights } from "../../table/marks.js";
import { Stage } from "../../table/stage.js";
import { chosenLayout } from "../../table/table.js";

/** @import {ReviewStep} from "#protocol" */
/** @import {Table} from "../../table/table.js" */

export class Lines {
  /** The one table shows the player's own line. */
  showsOwn = false;
  /** @type {ReviewStep | null} */
  #step = null;
  #canvas = find("#own-line canvas", HTMLCanvasElement);
  #beside = new Stage(this.#canvas);

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    onCommand("own-side", () => this.#switchTo(true));
    onCommand("better-side", () => this.#switchTo(false));
    new ResizeObserver(() => {
      if (this.#canvas.clientWidth && this.showsOwn) this.#switchTo(false);
      else this.#drawBeside(true);
    }).observe(this.#canvas);
  }

  /** Put a step of the review on the table, or with null, go back to one table. @param {ReviewStep | null} step */
  show(step) {
    const isFirst = !this.#step?.lines;
    this.#step = step;
    this.showsOwn &&= Boolean(step?.lines);
    find("#table").classList.toggle("comparing", Boolean(step?.lines));
    const [own, better] = [find('[data-do="own-side"]'), find('[data-do="better-side"]')];
    own.setAttribute("aria-pressed", String(this.showsOwn));
    better.setAttribute("aria-pressed", String(Boolean(step?.lines) && !this.showsOwn));
    if (!step) return;
    const { table, advice, named, wrong } = this.showsOwn && step.lines ? step.lines.own : step;
    this.table.show(table);
    this.table.highlight({ advice, named, wrong });
    if (!step.lines) return;
    better.textContent = find("#felt .line-name").textContent = say(step.lines.name);
    this.#drawBeside(isFirst);
  }

  /** @param {boolean} own */
  #switchTo(own) {
    this.showsOwn = own;
    this.show(this.#step);
  }

  /** @param {boolean} instant */
  #drawBeside(instant) {
    const [own, stage] = [this.#step?.lines?.own, this.#beside];
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (!own || !width) return;
    const { table: view, ...marked } = own;
    const [layout, highlights] = [
      layOut(view, { width, height }, chosenLayout()),
      { ...noHighlights(), ...marked },
    ];
    stage.courts = this.table.stage.courts;
    stage.sprites.settle(layout, performance.now(), instant ? 0 : stage.pace, {});
    const marks = marksFor(view, layout, highlights, false);
    stage.show({ view, layout, marks, arrow: arrowFor(layout, highlights) });
  }
}
