// Progress in finding a deal, when none was ready and the search is slow enough to notice.

import { PUZZLES } from "#protocol";
import { say } from "../../base/words.js";
import { notices, prompt } from "../../notices/notices.js";

/** @import {Choices} from "../../notices/notices.js" */
/** @import {Session} from "../../play/session.js" */

const NOTICED_AFTER = 200; // milliseconds

/** @param {Session} session */
export function showDealing(session) {
  /** @type {number | null} */
  let started = null;
  const cancel = () => session.cancelSearch();
  session.dealing.watch((tried) => {
    started = tried === null ? null : (started ?? performance.now());
    if (tried === null || started === null) return notices.set("dealing", null);
    if (performance.now() - started < NOTICED_AFTER) return;
    prompt("");
    // With no game on the table, there is nothing to go back to.
    /** @type {Choices} */
    const choices = [session.view && [say("cancel"), cancel]];
    const text = session.page === PUZZLES ? say("finding-puzzle") : say("dealing");
    notices.set("dealing", { rank: "answer", text, choices, busy: true, onDismiss: cancel });
  });
}
