// A rush: its tally and its clock, and going straight on to the next puzzle.

import { element, fill, find } from "../../base/dom.js";
import { duration } from "../../base/format.js";
import { say } from "../../base/words.js";
import { notices } from "../../notices/notices.js";

/** @import {RushView} from "#protocol" */
/** @import {Choices} from "../../notices/notices.js" */
/** @import {Session} from "../../play/session.js" */

/** @param {Session} session */
export function showRush(session) {
  let tick = 0;

  const goOn = () => session.act("exercises.go_on_rushing", {});

  function draw() {
    const rush = session.view?.task?.rush;
    find("#rush").hidden = !rush;
    find("#table").classList.toggle("rushing", Boolean(rush));
    clearTimeout(tick);
    if (!rush) return;
    drawTally(rush);
    const { left, since } = rush;
    const remains = left && Math.max(0, left - Math.max(0, Date.now() - (since ?? Infinity)));
    find("#rush b").textContent = remains === null ? "" : duration(Math.ceil(remains / 1000));
    if (!since || remains === null) return;
    if (remains) tick = window.setTimeout(draw, (remains % 1000) + 5);
    else goOn();
  }

  session.modeChanged.watch(() => {
    if (session.view) return;
    draw();
    notices.set("rush", null);
  });
  session.changed.watch(({ view: { task, state } }) => {
    draw();
    const rush = task?.rush;
    if (rush && state !== "open" && !rush.is_over) goOn();
    if (!task?.remark.length || !rush) return notices.set("rush", null);
    const [label, query] =
      rush.left === null
        ? [say("rush-with-clock"), "rush"]
        : [say("rush-without-clock"), "rush=untimed"];
    /** @type {Choices} */
    const choices = [
      [say("play"), () => notices.set("rush", null)],
      [label, () => session.open(query)],
    ];
    notices.set("rush", { rank: "news", text: say(task.remark), choices });
  });
}

/** @param {RushView} rush */
function drawTally({ solved, missed, most_missed: most }) {
  const misses = Array.from({ length: most }, (_, index) =>
    element("i", { class: index < missed ? "wrong" : null }),
  );
  fill(find("#rush span"), element("strong", {}, `✓ ${solved}`), ...misses);
  find("#rush span").setAttribute("aria-label", say("rush-tally", { solved, missed, most }));
}
