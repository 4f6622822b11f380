// The strip above a puzzle, a lesson or a drill: what to do, the moves made, and the rating.

import { element, fill, find } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { withCards } from "../../notices/notices.js";

/** @import {ExerciseView} from "#protocol" */
/** @import {Progress} from "../../play/progress.js" */
/** @import {Session} from "../../play/session.js" */

/** @param {Session} session @param {Progress} progress */
export function showGoal(session, progress) {
  function draw() {
    const exercise = session.view?.exercise;
    fill(find("#task"), say(exercise?.task));
    fill(find("#rule"), say(exercise?.rule));
    fill(find("#story"), ...withCards(say(exercise?.story)));
    const steps = find("#steps");
    steps.hidden = !exercise || exercise.kind === "drill";
    if (exercise) drawSteps(steps, exercise);
    const { rating, due } = progress.training;
    find("#rating").textContent = rating === null ? say("unrated") : String(rating);
    find('[data-do="standing"]').classList.toggle("has-news", due > 0);
  }

  session.changed.watch(draw);
  session.modeChanged.watch(draw);
  progress.changed.watch(draw);
}

/** @param {HTMLElement} steps @param {ExerciseView} exercise */
function drawSteps(steps, { length, made, state }) {
  const lookOf = (/** @type {number} */ step) => {
    if (step === made && state === "missed") return "wrong";
    return step <= made ? "made" : null;
  };
  fill(steps, ...Array.from({ length }, (_, index) => element("i", { class: lookOf(index + 1) })));
  steps.setAttribute("aria-label", say("moves-made", { made, count: length }));
}
