// The streak's sign, on the home page and in the Daily dialog.

import { fill } from "../base/dom.js";

/** @import {Progress} from "../play/progress.js" */

/** @param {HTMLElement} sign @param {Progress} progress */
export function showStreak(sign, { streak }) {
  sign.hidden = !streak;
  fill(sign, sign.firstElementChild, streak);
}
