// The kinds of practice, what the player would like more of, and their past puzzles.

import { drawMiniature } from "../art/posters.js";
import { element, fill, find, onCommand } from "../base/dom.js";
import { site } from "../base/site.js";
import { nameOf, say } from "../base/words.js";
import { share } from "../notices/share.js";
import { settings } from "../storage/settings.js";
import { openDialog } from "./dialog.js";

/** @import {PastPuzzle, Share} from "#protocol" */
/** @import {Session} from "../play/session.js" */
/** @import {Stage} from "../table/stage.js" */

const PICTURE = { width: 360, height: 240 };

/** @param {Session} session @param {Stage} stage */
export function setUpPuzzlesDialog(session, stage) {
  const form = find("#puzzles form", HTMLFormElement);
  /** It is made ready ahead, since a browser shares only straight after a tap. @type {Share | null} */
  let shared = null;

  /** @param {PastPuzzle} puzzle */
  function tile({ table, name, variant, is_missed, address }) {
    const canvas = /** @type {HTMLCanvasElement} */ (
      element("canvas", { ...PICTURE, "aria-hidden": "true" })
    );
    drawMiniature(canvas, table, stage.look, say);
    const link = element(
      "a",
      { class: "option", href: site.link(address) },
      canvas,
      element("b", {}, say(name)),
      " ",
      element("small", {}, nameOf(variant)),
      " ",
      is_missed && element("span", { class: "badge" }, say("past-missed")),
    );
    return element("li", {}, link);
  }

  onCommand("standing", async () => {
    const past = await session.ask("exercises.past", {});
    fill(find("#past ul"), ...past.map(tile));
    find("#past").hidden = !past.length;
    const rush = session.view?.task?.rush;
    shared = rush ? null : ((await session.query("exercises.ending", {}))?.share ?? null);
    find('[data-do="share-puzzle"]').hidden = !shared;
    for (const name of /** @type {const} */ (["puzzleGame", "puzzleLevel"]))
      Object.assign(form.elements.namedItem(name) ?? {}, { value: settings.get(name) });
    openDialog("puzzles");
    if (rush?.is_over) find("#past").scrollIntoView();
  });
  onCommand("share-puzzle", () => shared && share(shared));
  form.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    settings.set({ [name]: value });
    // A puzzle that has been begun stays, and so does any that the player asked for by name.
    const { view } = session;
    if (view && view.address !== view.link && !view.can_restart) session.nextExercise();
  });
}
