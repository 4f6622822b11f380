// The keys that stand for buttons.

import { PUZZLES } from "#protocol";
import { find } from "../../base/dom.js";
import { keyOf } from "../../base/keys.js";
import { dialogs, openDialog } from "../../dialogs/dialog.js";

/** @import {Session} from "../../play/session.js" */

/** @type {Record<string, string>} */
const LETTERS = { u: "undo", r: "redo", h: "hint", n: "new", p: "pause" };
const MAY_REPEAT = ["undo", "redo"];

/** @param {Session} session */
export function listenToShortcuts(session) {
  addEventListener("keydown", (event) => {
    document.body.classList.add("uses-keys");
    const [key, { target, repeat }] = [keyOf(event), event];
    // A held Enter would press each button that the focus passes to.
    const onButton = target instanceof HTMLButtonElement && key === "enter";
    if (repeat && onButton && !MAY_REPEAT.includes(target.dataset.do ?? "")) event.preventDefault();
    if (session.mode === "home" || dialogs.anyOpen || event.altKey) return;
    const asked = commandFor(key, event);
    const command = asked === "new" && session.page === PUZZLES ? "next-exercise" : asked;
    if (session.view?.task?.rush && command !== "keys") return;
    if (command === "keys") openDialog("keys");
    else if (!command) return;
    else if (!repeat || MAY_REPEAT.includes(command)) find(`#table [data-do="${command}"]`).click();
    event.preventDefault();
  });
}

/** @param {string} key @param {KeyboardEvent} event */
function commandFor(key, { ctrlKey, metaKey, shiftKey }) {
  if (ctrlKey || metaKey) return { z: shiftKey ? "redo" : "undo", y: "redo" }[key];
  if (key === "?") return "keys";
  return find("#table").matches(":focus-within") ? LETTERS[key] : undefined;
}
