// Choosing a deal: by level, by number, or from the games that were left.

import { button, element, fill, find, onCommand } from "../base/dom.js";
import { pageAt, site } from "../base/site.js";
import { say } from "../base/words.js";
import { share } from "../notices/share.js";
import { nameFor, settings } from "../storage/settings.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import {Level, Share, Unfinished} from "#protocol" */
/** @import {Session} from "../play/session.js" */

// A page's name and what follows it, wherever the site lives and whatever words came with it.
const LINK = /([\w-]+)\/?(?:index\.html)?(\?\S+)/;

/** @param {Session} session @param {(address: string) => unknown} goTo */
export function setUpDealDialog(session, goTo) {
  const dialog = find("#deal", HTMLDialogElement);
  const number = find("#deal input", HTMLInputElement);
  const problem = find("#deal-problem");

  /** It is made ready ahead, since a browser shares only straight after a tap. @type {Share | undefined} */
  let invitation;

  /** @param {Unfinished} unfinished */
  function row({ name, detail, back }) {
    const attributes = { "data-closes": true, "aria-label": say(back.label) };
    const words = element("span", {}, say(name), element("small", {}, say(detail)));
    return element(
      "li",
      {},
      words,
      button(say("go-back"), () => session.goBack(back), attributes),
    );
  }

  /** @param {Level} level */
  function option({ level, promise, chosen }) {
    const name = say("level-name", { level });
    // The level is kept only once it has been dealt, since the search may be cancelled.
    const { page } = session;
    const click = async () => {
      if (await session.newGame({ level })) settings.set({ [nameFor("level", page)]: level });
    };
    const attributes = { class: "option", "data-closes": true, "aria-current": String(chosen) };
    const words = [element("b", {}, name), " ", element("small", {}, say(promise))];
    return element("button", { type: "button", click, ...attributes }, ...words);
  }

  onCommand("choose-deal", async () => {
    await session.settled();
    const { variant } = session;
    const levels = await session.ask("deals.levels", { variant });
    const unfinished = await session.ask("opening.unfinished", { variant });
    invitation = await session.query("friends.invitation", {});
    number.value = problem.textContent = "";
    number.placeholder = session.view?.deal ?? "";
    const others = levels.filter((each) => !each.is_main);
    fill(find("#deal .options"), ...levels.filter((each) => each.is_main).map(option));
    fill(find("#other-levels .options"), ...others.map(option));
    const open = others.some((each) => each.chosen);
    Object.assign(find("#other-levels"), { hidden: !others.length, open });
    find("#unfinished").hidden = !unfinished.length;
    fill(find("#unfinished ul"), ...unfinished.map(row));
    openDialog("deal");
  });

  onCommand("share-deal", () => {
    if (invitation) share(invitation);
  });

  find("#deal form").addEventListener("submit", async (event) => {
    event.preventDefault();
    // On iOS a link never opens in the installed app, so it has to be pasted.
    const [, page, rest] = LINK.exec(number.value) ?? [];
    if (page && pageAt(site.link(`${page}/`))) return void goTo(site.link(`${page}/${rest}`));
    if (page) return fill(problem, say("link-to-no-game"));
    if (await session.newGame({ deal: number.value }, (text) => fill(problem, text)))
      closeDialog(dialog);
  });
}
