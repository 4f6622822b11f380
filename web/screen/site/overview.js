// The page of progress. Python has worked out every figure on it.

import { element, fill, find } from "../../base/dom.js";
import { PROGRESS, site } from "../../base/site.js";
import { say } from "../../base/words.js";
import { accuracyChart, ratingChart } from "../../dialogs/charts.js";

/** @import {AchievementRow, Overview, RatingView, Weakness} from "#protocol" */
/** @import {Progress} from "../../play/progress.js" */

/** @param {Progress} progress */
export function showOverview(progress) {
  const { session } = progress;
  const isShown = () => session.mode === "home" && session.page === PROGRESS;
  async function refresh() {
    const overview = isShown() && (await session.query("progress.overview", {}));
    if (overview && isShown()) draw(overview);
  }
  session.modeChanged.watch(refresh);
  session.python.log.added.watch(refresh);
  // Another tab's games are heard of through the summary.
  progress.changed.watch(() => isShown() && !find("#overview").hidden && refresh());
  refresh();
}

/** @param {Overview} overview */
function draw(overview) {
  const { accuracy, achievements, next_lesson } = overview;
  drawRating("#game-rating", overview.games);
  drawRating("#puzzle-rating", overview.puzzles);
  const days = overview.days.map(([day, played]) =>
    element("i", { class: played ? "played" : null, title: say("day", { day }) }),
  );
  fill(find("#days-played div"), ...days);
  fill(find("#days-played p"), say(overview.about_days));
  fill(find("#weaknesses p"), say(overview.about_mistakes));
  fill(find("#weaknesses ul"), ...overview.weaknesses.map(weaknessRow));
  fill(find("#about-drills"), say(overview.drills));
  find("#to-drills").hidden = !overview.has_drill_due;
  fill(find("#key-moves-found p"), say(overview.key_moves));
  fill(find("#key-moves-found .trend"), accuracy && accuracyChart(accuracy));
  fill(find("#course-done p"), say(overview.course));
  const href = site.link(next_lesson ?? "");
  Object.assign(find("#course-done a"), { href, hidden: !next_lesson });
  const got = achievements.filter((each) => each.got === each.goal).length;
  fill(find("#achievements h2"), say("achievements-earned", { got, goal: achievements.length }));
  fill(find("#achievements ul"), ...achievements.map(achievementRow));
  find("#overview").hidden = false;
  find("#overview-waits").hidden = true;
}

/** @param {string} section @param {RatingView | null} rating */
function drawRating(section, rating) {
  fill(find(`${section} h2 b`), rating && String(rating.value));
  fill(find(`${section} .trend`), rating && ratingChart(rating.trend));
  find(`${section} .invitation`).hidden = Boolean(rating);
}

/** @param {Weakness} weakness */
function weaknessRow({ name, count, trend, lesson }) {
  const label = `${say("see-lesson")}: ${say(name)}`;
  const link = { class: "button", href: site.link(lesson), "aria-label": label };
  return element(
    "li",
    {},
    element("b", {}, String(count)),
    element("span", {}, say(name), element("small", {}, say(trend))),
    element("a", link, say("see-lesson")),
  );
}

/** @param {AchievementRow} achievement */
function achievementRow({ name, task, got, goal }) {
  const isEarned = got === goal;
  const state = isEarned
    ? element("span", { class: "badge" }, say("achievement-done"))
    : element("small", {}, say("achievement-progress", { got, goal }));
  const bar = !isEarned && element("progress", { value: got, max: goal, "aria-hidden": "true" });
  return element(
    "li",
    {},
    element("b", {}, say(name)),
    state,
    element("small", {}, say(task)),
    bar,
  );
}
