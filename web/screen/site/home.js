// The home page: it greets a returning player, and Back returns to the place in its list.

import { element, fill, find } from "../../base/dom.js";
import { HOME, site } from "../../base/site.js";
import { say } from "../../base/words.js";
import { showGames } from "../../dialogs/games.js";
import { DailyList, showStreak, stateOf } from "../../dialogs/today.js";
import { gameOfTheDay } from "../../play/featured.js";
import { favourites, settings } from "../../storage/settings.js";
import { cachedView } from "../../storage/views.js";

/** @import {GameNaming} from "#protocol" */
/** @import {Progress} from "../../play/progress.js" */

const LIST = "main .catalogue";

export class Home {
  /** @param {Progress} progress */
  constructor(progress) {
    this.progress = progress;
    this.dailies = new DailyList(progress);
    const { session } = progress;
    const isShown = () => session.mode === "home" && session.page === HOME;
    progress.changed.watch(() => isShown() && this.#draw());
    settings.changed.watch(() => isShown() && this.#draw());
    session.modeChanged.watch(() => isShown() || this.dailies.stop());
    document.addEventListener("visibilitychange", () => isShown() && this.#draw());
    // This comes before the click is followed, while the history is still at this page.
    document.addEventListener("click", ({ target }) => rememberPlace(target), { capture: true });
  }

  show() {
    const { search = "", variant, top = 0, recent } = history.state?.place ?? {};
    find(`${LIST} input`, HTMLInputElement).value = search;
    this.#draw();
    // The list above may have grown meanwhile, so the place is a row and not a distance.
    const rows = document.querySelectorAll(`${LIST} ${recent ? ".recent" : ".family"} li`);
    const row = [...rows].find((each) => each.getAttribute("data-variant") === variant);
    if (!row) return;
    scrollBy(0, row.getBoundingClientRect().top - top);
    row.querySelector("a")?.focus({ preventScroll: true });
  }

  /** @param {string} [variant] */
  #showGameOfTheDay(variant) {
    const link = find("#game-of-the-day", HTMLAnchorElement);
    link.closest("li")?.toggleAttribute("hidden", !variant);
    if (!variant) return;
    const { daily, medal } = this.progress.of(variant);
    Object.assign(link, { href: site.link(`${variant}/?daily=today`), className: daily ?? "" });
    fill(find("#game-of-the-day small"), site.names[variant]);
    fill(find("#game-of-the-day .state"), ...stateOf(daily, medal));
  }

  #draw() {
    const { last, recent } = this.progress;
    showGames(find(LIST), this.progress);
    find(".hero").classList.toggle("returning", recent.length > 0);
    const featured = gameOfTheDay();
    this.#showGameOfTheDay(featured);
    const own = [...new Set([...favourites(), ...recent])].filter((each) => each !== featured);
    this.dailies.show(find(".hero .on-return .dailies"), own);
    showStreak(find(".hero .streak"), this.progress);
    if (!recent.length) return;
    const link = find("#continue", HTMLAnchorElement);
    const view = last && cachedView(last.address)?.view;
    const name = site.names[last?.variant ?? recent[0]];
    const which = last && nameOf(last.naming);
    const moves = view && say("moves", { count: view.moves });
    const isLost = last?.lost_on && (!view || view.game.line === last.lost_on);
    const detail = [name, which, isLost ? say("outlook-label", { outcome: "unwinnable" }) : moves]
      .filter(Boolean)
      .join(" · ");
    // Play means a game to play, even if the last one still lies won on its table.
    link.href = site.link(last?.address ?? `${recent[0]}/?next`);
    fill(link, last ? say("continue") : say("play"), " ", element("small", {}, detail));
  }
}

/** @param {GameNaming} naming */
function nameOf({ kind, deal, day }) {
  return say("game-name", { kind, deal, day });
}

/** @param {EventTarget | null} clicked */
function rememberPlace(clicked) {
  if (!(clicked instanceof Element) || !clicked.closest("a") || !document.querySelector(LIST))
    return;
  const row = clicked.closest(`${LIST} li`);
  const place = {
    search: row ? find(`${LIST} input`, HTMLInputElement).value : "",
    variant: row?.getAttribute("data-variant"),
    top: row?.getBoundingClientRect().top,
    recent: Boolean(row?.closest(".recent")),
  };
  history.replaceState({ place }, "");
}
