// Marks the lessons of the course that the player has done.

/** @import {Progress} from "../../play/progress.js" */

/** @param {Progress} progress */
export function showTraining({ training }) {
  for (const part of document.querySelectorAll("[data-lesson]"))
    part.classList.toggle(
      "done",
      training.lessons.includes(part.getAttribute("data-lesson") ?? ""),
    );
}
