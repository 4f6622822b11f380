// The home page: it greets a returning player, and Back returns to the place in its list.

import { PUZZLES } from "#protocol";
import { drawMiniature } from "../../art/posters.js";
import { element, fill, find } from "../../base/dom.js";
import { HOME, site } from "../../base/site.js";
import { say } from "../../base/words.js";
import { showGames } from "../../dialogs/games.js";
import { medalSign } from "../../dialogs/medals.js";
import { showStreak } from "../../dialogs/streak.js";
import { gameOfTheDay } from "../../play/featured.js";
import { favourites, settings } from "../../storage/settings.js";
import { cachedView } from "../../storage/views.js";

/** @import {View} from "#protocol" */
/** @import {Stage} from "../../table/stage.js" */
/** @import {Progress} from "../../play/progress.js" */

const LIST = "main .catalogue";
const MOST_PICTURES = 4;

export class Home {
  /** @param {Progress} progress @param {Stage} stage it has the court cards, once they have come */
  constructor(progress, stage) {
    this.stage = stage;
    this.progress = progress;
    const { session } = progress;
    const isShown = () => session.mode === "home" && session.page === HOME;
    progress.changed.watch(() => isShown() && this.#draw());
    settings.changed.watch(() => isShown() && this.#draw());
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

  #draw() {
    const { progress } = this;
    showGames(find(LIST), progress);
    showToday(progress);
    find(".hero").classList.toggle("returning", progress.recent.length > 0);
    if (!progress.recent.length) return;
    this.#showContinue();
    showStanding(progress.ratings);
    const own = [...new Set([...favourites(), ...progress.recent])].slice(0, MOST_PICTURES);
    // A link that is replaced would lose the focus, or a tap that is under way.
    if (find(".own").dataset.shows !== String(own)) fill(find(".own"), ...own.map(tile));
    find(".own").dataset.shows = String(own);
  }

  #showContinue() {
    const { last, recent } = this.progress;
    const [variant, view] = [last?.variant ?? recent[0], last && cachedView(last.address)?.view];
    const { kind = "", deal = "", day = "" } = last?.naming ?? {};
    const moves = view && say("moves", { count: view.moves });
    const isLost = last?.lost_on && (!view || view.game.line === last.lost_on);
    const detail = [
      site.names[variant],
      last && say("game-name", { kind, deal, day }),
      isLost ? say("outlook-label", { outcome: "unwinnable" }) : moves,
    ];
    // Play means a game to play, even if the last one still lies won on its table.
    find("#continue", HTMLAnchorElement).href = site.link(last?.address ?? `${variant}/?next`);
    const lines = detail.map((line) => line && element("small", {}, ` ${line}`));
    fill(find("#continue span"), last ? say("continue") : say("play"), ...lines);
    Object.assign(find("#continue img"), { hidden: Boolean(view), src: pictureOf(variant) });
    find("#continue canvas").hidden = !view;
    if (view) this.#drawTable(view);
  }

  /** @param {View} view */
  #drawTable(view) {
    const canvas = find("#continue canvas", HTMLCanvasElement);
    const width = Math.round(canvas.clientWidth * Math.max(2, devicePixelRatio));
    Object.assign(canvas, { width, height: Math.round(width / 1.5) });
    drawMiniature(canvas, view, this.stage.look, say);
  }
}

/** @param {Progress} progress */
function showToday(progress) {
  showStreak(find("#today .streak"), progress);
  const variant = gameOfTheDay();
  const link = find("#game-of-the-day", HTMLAnchorElement);
  link.closest("li")?.toggleAttribute("hidden", !variant);
  if (variant) {
    const { daily, medal } = progress.of(variant);
    link.href = site.link(`${variant}/?daily=today`);
    fill(find("#game-of-the-day small"), site.names[variant]);
    const state = daily && say("daily-state", { state: daily });
    fill(find("#game-of-the-day .state"), medalSign(medal), state);
  }
  const { daily: state } = progress.of(PUZZLES);
  fill(find("#todays-puzzle .state"), state && say("daily-puzzle-state", { state }));
  const { due } = progress.training;
  const textContent = say("drills-waiting", { count: due });
  Object.assign(find("#drills-due"), { hidden: !due, textContent });
}

/** @param {number[]} ratings */
function showStanding(ratings) {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index) => [
    (100 * index) / (ratings.length - 1),
    28 - (26 * (rating - least)) / (most - least || 1),
  ]);
  find("#standing polyline", SVGElement).setAttribute("points", points.join(" "));
  const rating = ratings.at(-1);
  if (!rating) return fill(find("#standing span"), element("b", {}, say("your-progress")));
  const change = rating - ratings[0];
  const way = ["down", "level", "up"][Math.sign(change) + 1];
  fill(
    find("#standing span"),
    element("b", {}, say("rating-now", { rating: String(rating) })),
    " ",
    element("small", {}, say("rating-lately", { way, change: Math.abs(change) })),
  );
}

/** Only the best-known games have a large picture. @param {string} variant */
function pictureOf(variant) {
  const large = document.querySelector(`.for-strangers img[src$="/${variant}.webp"]`);
  return large?.getAttribute("src") ?? site.address(`pictures/${variant}-small.webp`);
}

/** @param {string} variant */
function tile(variant) {
  const picture = element("img", { src: pictureOf(variant), width: 360, height: 240, alt: "" });
  const name = element("b", {}, site.names[variant]);
  return element("li", {}, element("a", { href: site.link(`${variant}/?next`) }, picture, name));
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
