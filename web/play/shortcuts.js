// The keys that stand for buttons.

import { openDialog } from "../dialogs/dialog.js";
import { find } from "../shell/dom.js";
import { listenToKeys } from "../table/keyboard.js";

/** @import {Game} from "./game.js" */

/** @type {Record<string, string>} */
const LETTERS = { u: "undo", r: "redo", h: "hint", n: "new" };

/** @param {Game} game */
export function listenToShortcuts(game) {
  const press = (/** @type {string} */ command) => () =>
    find(`.controls [data-do="${command}"]`).click();
  listenToKeys(game.table, { w: ({ card }) => card && game.explain(card, false) });

  addEventListener("keydown", (event) => {
    if (!document.body.dataset.game || document.querySelector("dialog[open]") || event.altKey)
      return;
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
