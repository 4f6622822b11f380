// The marks that say how far the player has got: on the Daily button, the home page and Games.

/** @import {Session} from "../play/session.js" */

/** @param {Session} session */
export async function markProgress(session) {
  const overview = await session.ask("overview", {});
  for (const mark of document.querySelectorAll("[data-daily-of]")) {
    const won = Boolean(overview[mark.getAttribute("data-daily-of") || session.variant]?.daily_won);
    mark.classList.toggle("done", won);
    const words = mark.querySelector(".words");
    if (words) words.textContent = won ? "Daily won" : "Today’s daily";
  }
  for (const mark of document.querySelectorAll("[data-progress-of]"))
    mark.textContent = overview[mark.getAttribute("data-progress-of") ?? ""].note;
}
