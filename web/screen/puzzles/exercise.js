// What is said in a puzzle, a lesson or a drill: of a miss, of each step of the answer, and at the end.

import { onCommand } from "../../base/dom.js";
import { site } from "../../base/site.js";
import { say } from "../../base/words.js";
import { notices, prompt } from "../../notices/notices.js";
import { share } from "../../notices/share.js";
import { sound } from "../game/sounds.js";

/** @import {ExerciseView, Ending} from "#protocol" */
/** @import {Choices} from "../../notices/notices.js" */
/** @import {Progress} from "../../play/progress.js" */
/** @import {Session} from "../../play/session.js" */
/** @import {Table} from "../../table/table.js" */

/**
 * @param {Session} session
 * @param {Table} table
 * @param {Progress} progress
 * @param {(address: string) => unknown} goTo
 */
export function showExercises(session, table, progress, goTo) {
  const showAnswer = () => session.search("exercises.show_answer", {});

  async function playOn() {
    const address = await session.act("exercises.play_on", {});
    if (address) goTo(site.link(address));
  }

  /** @param {ExerciseView} exercise @param {Ending | null} ending @returns {Choices} */
  function choicesFor({ kind, state, advice }, ending) {
    if (advice) return [[say("next"), () => session.move(advice.card, advice.pile)]];
    if (state === "missed")
      return [
        [say("try-again"), () => session.undo()],
        [say("show-answer"), showAnswer],
      ];
    const { share: shared, lesson } = ending ?? {};
    return [
      [say("next-exercise", { exercise: kind }), () => session.nextExercise()],
      [say("play-on"), playOn],
      shared && [say("share"), () => share(shared)],
      lesson ? [say("see-lesson"), () => goTo(site.link(lesson))] : null,
    ];
  }

  async function tell() {
    const { view, early } = session;
    const exercise = view?.exercise;
    notices.set("exercise", null);
    if (!exercise || early) return;
    if (exercise.advice) table.highlight({ advice: exercise.advice });
    if (exercise.state === "open") return;
    prompt(""); // A hint has been overtaken.
    table.highlight({ named: [], wrong: exercise.state === "missed" ? view.marked : [] });
    const ending = exercise.advice
      ? null
      : await session.ask("exercises.ending", {}).catch(() => null);
    if (view !== session.view) return;
    const text = say([...(ending?.before ?? []), ...exercise.remark, ...(ending?.after ?? [])]);
    notices.set("exercise", { rank: "news", text, choices: choicesFor(exercise, ending) });
  }

  session.changed.watch(({ view, played }) => {
    if (played && view.won && view.exercise) sound("win");
    tell();
  });
  session.modeChanged.watch(() => session.view || tell());
  // A hint moves the rating, though it brings no new view.
  let kept = session.view;
  session.kept.watch(() => {
    if (kept === session.view && kept?.exercise) progress.refresh();
    kept = session.view;
  });
  session.judging.watch((busy) =>
    notices.set("judging", busy ? { rank: "answer", text: say("checking-move"), busy } : null),
  );
  onCommand("next-exercise", () => session.nextExercise());
  onCommand("answer", showAnswer);
}
