// Choosing a deal: by kind, by number, or from the games that were left.

import { Refusal } from "../python/client.js";
import { button, element, fill, find, onCommand } from "../shell/dom.js";
import { counted, shortDay } from "../shell/format.js";
import { settings } from "../shell/settings.js";
import { share } from "../shell/share.js";
import { site } from "../shell/site.js";
import { openDialog } from "./dialog.js";

/** @import {Game} from "../play/game.js" */

/** @param {Game} game */
export function setUpDealDialog(game) {
  const { session } = game;
  const dialog = find("#deal", HTMLDialogElement);
  const number = find("#deal input", HTMLInputElement);
  const problem = find("#deal-problem");

  onCommand("choose-deal", () => {
    const shelf = session.view?.shelf ?? [];
    number.value = problem.textContent = "";
    number.placeholder = session.view?.deal ?? "";
    for (const kind of dialog.querySelectorAll("[data-kind]")) {
      kind.ariaCurrent = String(kind.getAttribute("data-kind") === settings.get("difficulty"));
    }
    find("#shelf").hidden = !shelf.length;
    const rows = shelf.map(({ deal, daily, moves }, index) => {
      const name = daily ? `Daily, ${shortDay(daily)}` : `#${deal}`;
      const back = button("Go back", () => session.act("take_back", { index }), {
        "data-closes": true,
        "aria-label": `Go back to ${name}`,
      });
      return element(
        "li",
        {},
        element("span", {}, name, element("small", {}, counted(moves, "move"))),
        back,
      );
    });
    fill(find("#shelf ul"), ...rows);
    openDialog("deal");
  });

  onCommand("deal-kind", ({ dataset }) => {
    settings.set({ difficulty: dataset.kind ?? "winnable" });
    game.deal({ reuse: "none" });
  });

  onCommand("share-deal", () => {
    const { view } = session;
    if (view) share(`Try this deal of ${site.names[view.game]}.`, site.linkTo(view));
  });

  find("#deal form").addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await game.deal({ deal: number.value, reuse: "unfinished" });
      dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    }
  });
}
