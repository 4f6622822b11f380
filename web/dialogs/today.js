// Today's dailies across the games, in their dialog and on the home page.

import { Canceller } from "../base/canceller.js";
import { element, fill, find, onCommand } from "../base/dom.js";
import { site } from "../base/site.js";
import { say } from "../base/words.js";
import { gameOfTheDay } from "../play/featured.js";
import { favourites } from "../storage/settings.js";
import { dialogs, openDialog } from "./dialog.js";
import { medalSign } from "./medals.js";

/** @import {Medal} from "./medals.js" */
/** @import {Progress} from "../play/progress.js" */

export class DailyList {
  #grading = new Canceller();

  /** @param {Progress} progress */
  constructor(progress) {
    this.progress = progress;
  }

  /** @param {HTMLElement} list @param {string[]} variants */
  show(list, variants) {
    const levels = variants.map(() => element("small"));
    fill(list, ...variants.map((variant, index) => this.#row(variant, levels[index])));
    this.#grade(variants, levels, this.#grading.cancel());
  }

  stop() {
    this.#grading.cancel();
  }

  /** @param {string} variant @param {HTMLElement} level */
  #row(variant, level) {
    const { daily, streak, medal } = this.progress.of(variant);
    const tag = variant === gameOfTheDay() ? say("game-of-the-day") : "";
    const link = element(
      "a",
      { href: site.link(`${variant}/?daily=today`), class: daily ?? null },
      element("b", {}, site.names[variant]),
      " ",
      element("span", { class: "state" }, ...stateOf(daily, medal)),
      " ",
      level,
      " ",
      element("small", {}, streak || tag),
    );
    return element("li", {}, link);
  }

  /** Each level and par takes a search, so they fill in one by one. @param {string[]} variants @param {HTMLElement[]} labels @param {AbortSignal} signal */
  async #grade(variants, labels, signal) {
    const { session } = this.progress;
    const options = { signal, beforeSlice: () => session.settled() };
    for (const [index, variant] of variants.entries()) {
      const words = await session.query("deals.describe_daily", { variant }, options);
      if (signal.aborted) return;
      labels[index].textContent = say(words);
    }
  }
}

/** @param {Progress} progress */
export function setUpTodayDialog(progress) {
  const dialog = find("#today", HTMLDialogElement);
  const dailies = new DailyList(progress);

  function show() {
    const first = [gameOfTheDay() ?? [], favourites(), progress.recent].flat();
    const variants = new Set([...first, ...Object.keys(site.names)]);
    dailies.show(find("#today .dailies"), [...variants]);
    showStreak(find("#today .streak"), progress);
  }

  onCommand("today", () => {
    show();
    openDialog("today");
  });
  progress.changed.watch(() => dialog.open && show());
  dialogs.changed.watch(() => dialog.open || dailies.stop());
}

/** @param {string} [state] @param {Medal} [medal] */
export function stateOf(state = "untouched", medal = undefined) {
  return [medalSign(medal), say("daily-state", { state })];
}

/** @param {HTMLElement} badge @param {Progress} progress */
export function showStreak(badge, { streak }) {
  badge.hidden = !streak;
  fill(badge, badge.firstElementChild, streak);
}
