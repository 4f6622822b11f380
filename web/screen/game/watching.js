// Playing back the game that a friend has sent. The player's own game waits as it is.

import { Canceller } from "../../base/canceller.js";
import { delay } from "../../base/delay.js";
import { find, onCommand } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { acceptsCost } from "../../dialogs/cost.js";
import { prompt } from "../../notices/notices.js";

/** @import {Choices} from "../../notices/notices.js" */
/** @import {Session} from "../../play/session.js" */
/** @import {Table} from "../../table/table.js" */

const PAUSE = 700; // milliseconds between moves

/** @param {Session} session @param {Table} table */
export function offerWatching(session, table) {
  const playback = new Canceller();
  const stop = () => session.mode === "watching" && session.enter("playing");

  /** @param {number} played @param {boolean} onward @returns {Promise<void>} */
  async function show(played, onward) {
    const signal = playback.cancel(session.signal);
    const frame = await session.query("friends.watch", { played });
    if (signal.aborted) return;
    if (!frame) return void stop();
    table.show(frame.table, { instant: !played });
    /** @type {Choices} */
    const steps = [
      onward && [say("pause"), () => show(played, false)],
      !onward && [say("resume"), () => show(played + 1, true)],
      !onward && [say("next"), () => show(played + 1, false)],
      [say("stop"), stop],
    ];
    /** @type {Choices} */
    const end = [
      [say("back-to-your-game"), stop],
      [say("watch-again"), () => show(0, true)],
    ];
    prompt(say(frame.caption), frame.last ? end : steps, stop);
    if (frame.last || !onward) return;
    await table.stage.still();
    await delay(frame.quick ? PAUSE / 5 : PAUSE);
    if (!signal.aborted) await show(played + 1, !document.hidden);
  }

  onCommand("watch", async () => {
    await session.settled();
    if (!session.view?.can_watch || !(await acceptsCost(session, { kind: "watch" }))) return;
    session.enter("watching");
    show(0, true);
  });
  session.modeChanged.watch((left) => left === "watching" && prompt(""));
  onCommand("coach", () => {
    find('#coach [data-do="watch"]').hidden = !session.view?.can_watch;
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && stop());
}
