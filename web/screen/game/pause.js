// Pausing: the clock stops, and the cards are hidden so that the time stays honest.

import { find, onCommand } from "../../base/dom.js";
import { focusTable } from "./status.js";

/** @import {Session} from "../../play/session.js" */

/** @param {Session} session */
export function offerPausing(session) {
  onCommand("pause", () => {
    if (session.mode === "playing") session.enter("paused");
    else if (session.mode === "paused") session.enter("playing");
  });
  session.modeChanged.watch((left) => {
    const paused = session.mode === "paused";
    if (paused) session.cancelSearch();
    find("#table").classList.toggle("paused", paused);
    find("#paused").hidden = !paused;
    if (paused) find("#paused button").focus();
    else if (left === "paused") focusTable();
  });
}
