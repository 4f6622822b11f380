// Asking before help that would cost rating, a medal or a clean win.

import { find } from "../base/dom.js";
import { say } from "../base/words.js";
import { openDialog } from "./dialog.js";

/** @import {Actions} from "#protocol" */
/** @import {Session} from "../play/session.js" */

/**
 * @param {Session} session
 * @param {Actions["coach.cost"]["details"]} help
 * @returns {Promise<boolean>} whether the player still wants it
 */
export async function acceptsCost(session, help) {
  const cost = await session.act("coach.cost", help);
  if (!cost?.length) return Boolean(cost);
  const dialog = find("#cost", HTMLDialogElement);
  find("#cost p").textContent = say(cost);
  openDialog("cost");
  return new Promise((resolve) => {
    find("#cost .primary").onclick = () => resolve(true);
    dialog.addEventListener("close", () => resolve(false), { once: true });
  });
}
