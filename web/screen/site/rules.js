// The Rules dialog, which repeats part of the page below the table.

import { fill, find, onCommand } from "../../base/dom.js";
import { site } from "../../base/site.js";
import { openDialog } from "../../dialogs/dialog.js";
import { fetchPage } from "./navigation.js";

/** @import {Session} from "../../play/session.js" */

/** @param {Session} session */
export function offerRules(session) {
  onCommand("rules", async () => {
    // A puzzle has its own rules, and those of its game as well.
    const { page, variant } = session;
    const games = page === variant ? null : await fetchPage(site.address(`${variant}/`));
    for (const part of ["how-to-play", "strategy"]) {
      const sources = [document, games].map((each) => each?.getElementById(part)?.cloneNode(true));
      fill(
        find(`[data-copy="${part}"]`),
        ...sources.flatMap((each) => [...(each?.childNodes ?? [])]),
      );
    }
    openDialog("rules");
  });
}
