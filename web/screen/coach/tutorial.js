// Shows a new player the Yukon move whenever the table offers a good one, until they have made it.

import { say } from "../../base/words.js";
import { notices } from "../../notices/notices.js";
import { tutorialTaught } from "../../storage/notes.js";

/** @import {Advice} from "#protocol" */
/** @import {Session} from "../../play/session.js" */
/** @import {Table} from "../../table/table.js" */

/** @param {Session} session @param {Table} table */
export function teachTheYukonMove(session, table) {
  /** @type {Advice | null} */
  let tutorial = null;
  let taught = Boolean(tutorialTaught.read());

  /** @param {Advice | null} advice */
  function show(advice) {
    tutorial = advice;
    notices.set(
      "tutorial",
      advice && { rank: "tutorial", text: say(advice.reason), onDismiss: finish },
    );
  }

  function finish() {
    taught = true;
    tutorialTaught.write();
    show(null);
  }

  async function look() {
    const { view, mode, preview } = session;
    if (taught || tutorialTaught.read() || !view?.can_coach) return show(null);
    if (mode !== "playing") return show(preview?.tutorial ?? null);
    const found = await session.search("coach.tutorial", {});
    if (found !== undefined && view.game.line === session.view?.game.line) show(found);
    return undefined;
  }

  session.changed.watch(({ moved, arrived, played, isPreview }) => {
    if (moved) show(null);
    if (played?.carried && !taught) finish();
    else if (moved || arrived || isPreview) look();
  });
  session.modeChanged.watch((left) => left === "loading" || look());
  // Its arrow shows with its words, and stays under a passing remark.
  notices.changed.watch((rank) => {
    const wanted =
      rank === "tutorial" || (rank === "passing" && table.highlights.tutorial) ? tutorial : null;
    if (wanted !== table.highlights.tutorial) table.highlight({ tutorial: wanted });
  });
}
