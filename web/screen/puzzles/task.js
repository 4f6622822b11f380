// The strip above a puzzle, a lesson or a drill: what to do, the moves made, and the rating.

import { element, fill, find } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { withCards } from "../../notices/notices.js";

/** @import {View} from "#protocol" */
/** @import {Progress} from "../../play/progress.js" */
/** @import {Session} from "../../play/session.js" */

/** @param {Session} session @param {Progress} progress */
export function showTask(session, progress) {
  /** The game of the last exercise, and the id of the one in which the rules then changed. */
  let [lastVariant, changedIn] = ["", ""];

  function draw() {
    const { task, game } = session.view ?? {};
    if (task && game) {
      if (lastVariant && lastVariant !== game.variant) changedIn = game.id;
      lastVariant = game.variant;
      fill(find("#table h1"), say(task.heading) || say("puzzles"));
    }
    const isNew = task && game?.id === changedIn;
    fill(find("#task"), ...withCards(say(task?.text)));
    const rule = [say(task?.level), say(task?.rule)].filter(Boolean).join(" · ");
    fill(find("#rule"), isNew && element("b", {}, say("new-rules")), isNew && " ", rule);
    fill(find("#story"), ...withCards(say(task?.story)));
    const steps = find("#steps");
    steps.hidden = !task?.length;
    if (task?.length) drawSteps(steps, task.length, task.made, session.view?.state);
    const { rating, due } = progress.training;
    find("#rating").textContent = rating === null ? say("unrated") : String(rating);
    find('[data-do="standing"]').classList.toggle("has-news", due > 0);
  }

  session.changed.watch(draw);
  session.modeChanged.watch(draw);
  progress.changed.watch(draw);
}

/** @param {HTMLElement} steps @param {number} length @param {number} made @param {View["state"]} [state] */
function drawSteps(steps, length, made, state) {
  const lookOf = (/** @type {number} */ step) => {
    if (step === made && state === "missed") return "wrong";
    return step <= made ? "made" : null;
  };
  fill(steps, ...Array.from({ length }, (_, index) => element("i", { class: lookOf(index + 1) })));
  steps.setAttribute("aria-label", say("moves-made", { made, count: length }));
}
