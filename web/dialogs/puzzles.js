// The player's standing in puzzles, and what they would like more of.

import { fill, find, onCommand } from "../base/dom.js";
import { say } from "../base/words.js";
import { share } from "../notices/share.js";
import { settings } from "../storage/settings.js";
import { ratingChart } from "./charts.js";
import { openDialog } from "./dialog.js";

/** @import {Settings, Share} from "#protocol" */
/** @import {Session} from "../play/session.js" */

/** @param {Session} session */
export function setUpPuzzlesDialog(session) {
  const choice = find("#puzzles select", HTMLSelectElement);
  /** It is made ready ahead, since a browser shares only straight after a tap. @type {Share | null} */
  let shared = null;

  onCommand("standing", async () => {
    const { figures, trend, drills, course } = await session.ask("progress.standing", {});
    for (const [name, figure] of Object.entries(figures))
      fill(find(`#puzzles [data-figure="${name}"]`), String(figure));
    fill(find("#rating-chart"), trend && ratingChart(trend));
    fill(find("#drills-note"), say(drills));
    fill(find("#course-note"), say(course));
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
