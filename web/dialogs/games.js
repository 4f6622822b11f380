// The list of games, in its dialog and on the home page: recent ones first, and found by name.

import { fill, find, onCommand } from "../base/dom.js";
import { say } from "../base/words.js";
import { openDialog } from "./dialog.js";

/** @import {Progress} from "../play/progress.js" */

/** @param {Progress} progress */
export function setUpGamesDialog(progress) {
  const list = find("#games .catalogue");
  onCommand("games", () => {
    find("#games input", HTMLInputElement).value = "";
    showGames(list, progress);
    openDialog("games");
  });
  progress.changed.watch(() => showGames(list, progress));
  document.addEventListener("input", ({ target }) => {
    const searched = target instanceof Element && target.closest(".catalogue");
    if (searched) showMatches(searched);
  });
}

/** @param {Element} list @param {Progress} progress */
export function showGames(list, progress) {
  const rows = [...list.querySelectorAll(".family [data-variant]")];
  const variantOf = (/** @type {Element} */ row) => row.getAttribute("data-variant") ?? "";
  for (const row of rows) row.classList.toggle("playing", progress.of(variantOf(row)).playing);
  const recent = progress.recent.map((variant) => rows.find((row) => variantOf(row) === variant));
  for (const holder of list.querySelectorAll(".recent ul"))
    fill(holder, ...recent.map((row) => row?.cloneNode(true)));
  showMatches(list);
}

/** @param {Element} list */
function showMatches(list) {
  const plain = (/** @type {string} */ text) =>
    text
      .normalize("NFD")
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
