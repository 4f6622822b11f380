// What is said in a puzzle, a lesson or a drill: of a miss, of each step of the answer, and at the end.

import { find, onCommand } from "../../base/dom.js";
import { site } from "../../base/site.js";
import { say } from "../../base/words.js";
import { notices, prompt } from "../../notices/notices.js";
import { share } from "../../notices/share.js";
import { isReplay } from "../../play/session.js";
import { settings } from "../../storage/settings.js";
import { sound } from "../game/sounds.js";

/** @import {Ending, Replay, TaskView} from "#protocol" */
/** @import {Choices} from "../../notices/notices.js" */
/** @import {Session} from "../../play/session.js" */
/** @import {Table} from "../../table/table.js" */

/**
 * @param {Session} session
 * @param {Table} table
 * @param {(address: string) => unknown} goTo
 * @param {(replay: Replay["game"]) => unknown} review
 */
export function showExercises(session, table, goTo, review) {
  const showAnswer = () => session.search("exercises.show_answer", {});

  async function playOn() {
    const address = await session.act("exercises.play_on", {});
    if (address) goTo(site.link(address));
  }

  async function showWhy() {
    const replay = await session.search("exercises.two_lines", {});
    if (replay) review(replay);
  }

  /** @param {TaskView} task @param {Ending | null} [ending] @returns {Choices} */
  function choicesFor({ advice, next_label, rush }, ending) {
    if (advice) return [[say("next"), () => session.move(advice.card, advice.pile)]];
    const { share: shared, lesson, again, loses, has_two_lines } = ending ?? {};
    /** @type {Choices} */
    const [next, sharing, why] = [
      [say(next_label), () => session.nextExercise()],
      shared && [say("share"), () => share(shared)],
      has_two_lines && [say("see-why"), showWhy],
    ];
    const openPast = () => find('[data-do="standing"]').click();
    if (rush) return [next, rush.missed > 0 && [say("rush-misses"), openPast], sharing];
    if (session.view?.state === "missed")
      return [why, [say("try-again"), () => session.undo()], [say("show-answer"), showAnswer]];
    if (loses) return [[say("show-the-winning-way"), showAnswer], next, sharing];
    return [
      again ? [say("solve-it-yourself"), () => session.open(again.split("?")[1])] : null,
      next,
      why || [say("play-on"), playOn],
      sharing,
      lesson ? [say("see-lesson"), () => goTo(site.link(lesson))] : null,
    ];
  }

  async function tell() {
    const { view, preview, mode } = session;
    const task = view?.task;
    notices.set("exercise", null);
    if (!task || preview || isReplay(mode)) return;
    const { advice, wrong, named, rush } = task;
    table.highlight(advice ? { advice } : { wrong, named });
    if (view.state === "open" || (rush && !rush.is_over)) return;
    prompt(""); // A hint has been overtaken.
    table.highlight({ named: [], wrong: view.state === "missed" && task.made ? view.marked : [] });
    const ending = advice ? null : await session.query("exercises.ending", {});
    if (view !== session.view) return;
    const { before = [], rating = [], after = [] } = ending ?? {};
    const shown = settings.get("ratings") ? rating : [];
    const text = say([...before, ...task.remark, ...after, ...shown]);
    notices.set("exercise", { rank: "news", text, choices: choicesFor(task, ending) });
  }

  session.changed.watch(({ view, played }) => {
    if (played && view.task && view.state === "met") sound("win");
    tell();
  });
  session.modeChanged.watch(
    (left) => (session.view && ![left, session.mode].some(isReplay)) || tell(),
  );
  session.judging.watch((busy) =>
    notices.set("judging", busy ? { rank: "answer", text: say("checking-move"), busy } : null),
  );
  onCommand("next-exercise", () => session.nextExercise());
  onCommand("answer", showAnswer);
}
