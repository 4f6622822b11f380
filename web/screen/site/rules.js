// The Rules dialog, which repeats part of the page below the table.

import { fill, find, onCommand } from "../../base/dom.js";
import { partsOf, site } from "../../base/site.js";
import { openDialog } from "../../dialogs/dialog.js";
import { showFacts, showHouseRules } from "../game/house.js";
import { fetchPage } from "./navigation.js";

/** @import {Session} from "../../play/session.js" */

/** @param {Session} session */
export function offerRules(session) {
  onCommand("rules", async () => {
    // A puzzle has its own rules, and those of its game as well.
    const { page, variant } = session;
    const { game } = partsOf(variant);
    const games = page === game ? null : await fetchPage(site.link(`${game}/`));
    for (const part of ["how-to-play", "strategy"]) {
      const sources = [document, games].map((each) => each?.getElementById(part)?.cloneNode(true));
      fill(
        find(`[data-copy="${part}"]`),
        ...sources.flatMap((each) => [...(each?.childNodes ?? [])]),
      );
    }
    showFacts(variant);
    showHouseRules(session);
    openDialog("rules");
  });
  session.changed.watch(({ arrived, view }) => arrived && showFacts(view.game.variant));
}
