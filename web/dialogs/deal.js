// Choosing a deal: by kind, by number, or from the games that were left.

import { button, element, fill, find, onCommand } from "../base/dom.js";
import { site } from "../base/site.js";
import { share } from "../notices/share.js";
import { settings } from "../storage/settings.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import {Settings, Unfinished} from "#protocol" */
/** @import {Session} from "../play/session.js" */

/** @param {Session} session */
export function setUpDealDialog(session) {
  const dialog = find("#deal", HTMLDialogElement);
  const number = find("#deal input", HTMLInputElement);
  const problem = find("#deal-problem");

  /** @param {Unfinished} unfinished */
  function row({ name, detail, back }) {
    const attributes = { "data-closes": true, "aria-label": back.label };
    const words = element("span", {}, name, element("small", {}, detail));
    return element(
      "li",
      {},
      words,
      button("Go back", () => session.goBack(back), attributes),
    );
  }

  onCommand("choose-deal", async () => {
    await session.settled();
    const unfinished = await session.ask("list_unfinished", { variant: session.variant });
    number.value = problem.textContent = "";
    number.placeholder = session.view?.deal ?? "";
    for (const kind of dialog.querySelectorAll("[data-kind]")) {
      const current = kind.getAttribute("data-kind") === settings.get("difficulty");
      kind.setAttribute("aria-current", String(current));
    }
    find("#unfinished").hidden = !unfinished.length;
    fill(find("#unfinished ul"), ...unfinished.map(row));
    openDialog("deal");
  });

  onCommand("deal-kind", ({ dataset }) => {
    settings.set({ difficulty: /** @type {Settings["difficulty"]} */ (dataset.kind) });
    session.newGame();
  });

  onCommand("share-deal", () => {
    if (session.view) share(session.view.invitation, site.address(session.view.link));
  });

  find("#deal form").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await session.newGame(number.value, (text) => fill(problem, text))) closeDialog(dialog);
  });
}
