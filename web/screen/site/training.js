// Marks the home page's puzzle and drills, and the course's lessons, with how far the player has got.

import { PUZZLES } from "#protocol";
import { say } from "../../base/words.js";

/** @import {Progress} from "../../play/progress.js" */

/** @param {Progress} progress */
export function showTraining(progress) {
  const [{ daily, streak }, { due, lessons }] = [progress.of(PUZZLES), progress.training];
  const texts = {
    state: say("daily-puzzle-state", { state: daily ?? "untouched" }),
    streak: streak || say("todays-puzzle-note"),
    due: say("drills-due", { count: due }),
  };
  for (const [name, text] of Object.entries(texts))
    for (const part of all(`[data-training="${name}"]`)) part.textContent = text;
  for (const link of all(".todays-puzzle")) link.classList.toggle("won", daily === "won");
  for (const part of all(".drills-due")) part.toggleAttribute("hidden", !due);
  for (const part of all("[data-lesson]"))
    part.classList.toggle("done", lessons.includes(part.getAttribute("data-lesson") ?? ""));
}

const all = (/** @type {string} */ selector) => document.querySelectorAll(selector);
