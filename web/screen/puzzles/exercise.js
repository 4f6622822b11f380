// What is said in a puzzle, a lesson or a drill: of a miss, of each step of the answer, and at the end.

import { onCommand } from "../../base/dom.js";
import { site } from "../../base/site.js";
import { say } from "../../base/words.js";
import { notices, prompt } from "../../notices/notices.js";
import { share } from "../../notices/share.js";
import { settings } from "../../storage/settings.js";
import { sound } from "../game/sounds.js";

/** @import {Ending, TaskView} from "#protocol" */
/** @import {Choices} from "../../notices/notices.js" */
/** @import {Session} from "../../play/session.js" */
/** @import {Table} from "../../table/table.js" */

/**
 * @param {Session} session
 * @param {Table} table
 * @param {(address: string) => unknown} goTo
 */
export function showExercises(session, table, goTo) {
  const showAnswer = () => session.search("exercises.show_answer", {});

  async function playOn() {
    const address = await session.act("exercises.play_on", {});
    if (address) goTo(site.link(address));
  }

  /** @param {TaskView} task @param {Ending | null} [ending] @returns {Choices} */
  function choicesFor({ advice, next_label }, ending) {
    if (advice) return [[say("next"), () => session.move(advice.card, advice.pile)]];
    if (session.view?.state === "missed")
      return [
        [say("try-again"), () => session.undo()],
        [say("show-answer"), showAnswer],
      ];
    const { share: shared, lesson } = ending ?? {};
    return [
      [say(next_label), () => session.nextExercise()],
      [say("play-on"), playOn],
      shared && [say("share"), () => share(shared)],
      lesson ? [say("see-lesson"), () => goTo(site.link(lesson))] : null,
    ];
  }

  async function tell() {
    const { view, preview } = session;
    const task = view?.task;
    notices.set("exercise", null);
    if (!task || preview) return;
    table.highlight(task.advice ? { advice: task.advice } : { wrong: task.wrong });
    if (view.state === "open") return;
    prompt(""); // A hint has been overtaken.
    table.highlight({ named: [], wrong: view.state === "missed" ? view.marked : [] });
    const ending = task.advice ? null : await session.query("exercises.ending", {});
    if (view !== session.view) return;
    const { before = [], rating = [], after = [] } = ending ?? {};
    const shown = settings.get("ratings") ? rating : [];
    const text = say([...before, ...task.remark, ...shown, ...after]);
    notices.set("exercise", { rank: "news", text, choices: choicesFor(task, ending) });
  }

  session.changed.watch(({ view, played }) => {
    if (played && view.task && view.state === "met") sound("win");
    tell();
  });
  session.modeChanged.watch(() => session.view || tell());
  session.judging.watch((busy) =>
    notices.set("judging", busy ? { rank: "answer", text: say("checking-move"), busy } : null),
  );
  onCommand("next-exercise", () => session.nextExercise());
  onCommand("answer", showAnswer);
}
