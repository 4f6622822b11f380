// The list of games, in its dialog and on the home page: favourites and recent ones first, and found by name.

import { fill, find, onCommand } from "../base/dom.js";
import { say } from "../base/words.js";
import { favourites, nameFor, settings } from "../storage/settings.js";
import { openDialog } from "./dialog.js";

/** @import {Progress} from "../play/progress.js" */

const TO_KATAKANA = 0x60;

/** @param {Progress} progress */
export function setUpGamesDialog(progress) {
  const list = find("#games .catalogue");
  onCommand("games", () => {
    find("#games input", HTMLInputElement).value = "";
    showGames(list, progress);
    openDialog("games");
  });
  progress.changed.watch(() => showGames(list, progress));
  settings.changed.watch(() => {
    for (const each of document.querySelectorAll(".catalogue")) showGames(each, progress);
  });
  onCommand("favourite", toggleFavourite);
  document.addEventListener("input", ({ target }) => {
    const searched = target instanceof Element && target.closest(".catalogue");
    if (searched) showMatches(searched);
  });
}

/** The list above it grows or shrinks, so the star is kept under the finger. @param {HTMLElement} star */
function toggleFavourite(star) {
  const [variant, list] = [star.closest("li")?.dataset.variant ?? "", star.closest(".catalogue")];
  const [name, { top }] = [nameFor("favourite", variant), star.getBoundingClientRect()];
  settings.set({ [name]: !settings.get(name) });
  const same = star.isConnected ? star : list?.querySelector(`[data-variant="${variant}"] button`);
  if (!(same instanceof HTMLElement)) return;
  if (same === star)
    (star.closest(".content") ?? window).scrollBy(0, star.getBoundingClientRect().top - top);
  same.focus({ preventScroll: true });
}

/** @param {Element} list @param {Progress} progress */
export function showGames(list, progress) {
  const rows = [...list.querySelectorAll(".family [data-variant]")];
  const variantOf = (/** @type {Element} */ row) => row.getAttribute("data-variant") ?? "";
  const pinned = favourites();
  for (const row of rows) {
    row.classList.toggle("playing", progress.of(variantOf(row)).playing);
    row
      .querySelector("button")
      ?.setAttribute("aria-pressed", String(pinned.includes(variantOf(row))));
  }
  const leading = [pinned, progress.recent.filter((variant) => !pinned.includes(variant))];
  const copyOf = (/** @type {string} */ variant) =>
    rows.find((row) => variantOf(row) === variant)?.cloneNode(true);
  for (const [index, holder] of list.querySelectorAll(".recent ul").entries())
    fill(holder, ...leading[index].map(copyOf));
  showMatches(list);
}

/** @param {Element} list */
function showMatches(list) {
  const plain = (/** @type {string} */ text) =>
    text
      .normalize("NFKD") // This also folds full-width and half-width letters.
      .replace(/[ぁ-ゖ]/g, (hiragana) => String.fromCharCode(hiragana.charCodeAt(0) + TO_KATAKANA))
      .toLowerCase()
      .replace(/[^\p{L}\p{N},]/gu, "");
  const wanted = plain(list.querySelector("input")?.value ?? "");
  for (const row of list.querySelectorAll("li")) {
    const twice = Boolean(wanted && row.closest(".recent"));
    row.hidden = twice || !plain(row.dataset.names ?? "").includes(wanted);
  }
  const sections = [...list.querySelectorAll("section")];
  for (const section of sections) section.hidden = !section.querySelector("li:not([hidden])");
  const none = sections.every(({ hidden }) => hidden);
  for (const note of list.querySelectorAll(".no-match"))
    note.textContent = none ? say("no-such-name") : "";
}
