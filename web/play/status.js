// The line above the table, the buttons' states, and the address.

import { find } from "../shell/dom.js";
import { counted, shortDay } from "../shell/format.js";
import { site } from "../shell/site.js";

/** @import {View} from "../types.js" */

/** @type {Record<string, string>} */
const KINDS = {
  winnable: "Winnable deal",
  easy: "Easy, winnable",
  hard: "Hard, winnable",
  any: "Any deal",
  chosen: "Chosen deal",
  practice: "Practice",
};

/** @param {View} view @param {boolean} live whether Python is there to answer the buttons */
export function showStatus(view, live) {
  const daily = view.daily && `Daily, ${shortDay(view.daily)}${view.proven ? "" : " (unproven)"}`;
  find("#kind").textContent = daily ?? KINDS[view.kind];
  find("#number").textContent = `#${view.deal}`;
  find("#moves").textContent = counted(view.moves, "move");
  if (!live) return;
  enable({ new: true, daily: true, statistics: true, "choose-deal": true, coach: true });
  enable({ undo: view.canUndo, redo: view.canRedo, restart: view.moves > 0, hint: !view.won });
}

/** @param {Record<string, boolean>} commands */
export function enable(commands) {
  for (const [command, enabled] of Object.entries(commands)) {
    const control = find(`:is(.controls, #status) [data-do="${command}"]`, HTMLButtonElement);
    // A button that is disabled would drop the focus.
    if (!enabled && control.matches(":focus")) focusTable();
    control.disabled = !enabled;
  }
}

/** So that a reload comes back to this game, and not to a link that has been left. @param {View} view */
export function showAddress(view) {
  const address =
    view.daily || view.kind === "chosen" ? site.linkTo(view) : site.address(`${view.game}/`);
  if (location.href.split("#")[0] !== address) history.replaceState(null, "", address);
  return address;
}

/** @param {"loading" | "playing" | "stuck" | "won" | "error"} state */
export function setState(state) {
  if (document.body.dataset.state !== state) document.body.dataset.state = state;
}

export function focusTable() {
  find('#piles [tabindex="0"]').focus({ preventScroll: true });
}
