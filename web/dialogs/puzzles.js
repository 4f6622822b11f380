// What the player would like more of in puzzles, and sending one to a friend.

import { find, onCommand } from "../base/dom.js";
import { share } from "../notices/share.js";
import { settings } from "../storage/settings.js";
import { openDialog } from "./dialog.js";

/** @import {Settings, Share} from "#protocol" */
/** @import {Session} from "../play/session.js" */

/** @param {Session} session */
export function setUpPuzzlesDialog(session) {
  const choice = find("#puzzles select", HTMLSelectElement);
  /** It is made ready ahead, since a browser shares only straight after a tap. @type {Share | null} */
  let shared = null;

  onCommand("standing", async () => {
    shared = (await session.query("exercises.ending", {}))?.share ?? null;
    find('[data-do="share-puzzle"]').hidden = !shared;
    choice.value = settings.get("puzzleGame");
    openDialog("puzzles");
  });
  onCommand("share-puzzle", () => shared && share(shared));
  choice.addEventListener("change", () => {
    settings.set({ puzzleGame: /** @type {Settings["puzzleGame"]} */ (choice.value) });
    // A puzzle that has been begun stays, and so does any that the player asked for by name.
    const { view } = session;
    if (view && view.address !== view.link && !view.can_restart) session.nextExercise();
  });
}
