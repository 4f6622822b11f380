// The keys that stand for buttons.

import { find } from "../base/dom.js";
import { dialogs, openDialog } from "../dialogs/dialog.js";
import { listenToKeys } from "../table/keyboard.js";

/** @import {Cards} from "./cards.js" */

/** @type {Record<string, string>} */
const LETTERS = { u: "undo", r: "redo", h: "hint", n: "new" };

/** @param {Cards} cards */
export function listenToShortcuts(cards) {
  const press = (/** @type {string} */ command) => () =>
    find(`.controls [data-do="${command}"]`).click();
  listenToKeys(cards.table, { w: ({ card }) => card && cards.explain(card, false) });

  addEventListener("keydown", (event) => {
    if (!cards.session.variant || dialogs.anyOpen || event.altKey) return;
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey;
    if (command && key === "z") press(event.shiftKey ? "redo" : "undo")();
    else if (command && key === "y") press("redo")();
    else if (!command && LETTERS[key] && find("#table").matches(":focus-within"))
      press(LETTERS[key])();
    else if (key === "?") openDialog("keys");
    else return;
    event.preventDefault();
  });
}
