// Words for the player: a passing toast, a prompt with choices, and banners about the site.

import { button, element, fill, find } from "../base/dom.js";

/** @typedef {Record<string, () => unknown>} Choices by label */

/** By name. @type {Map<string, Element>} */
const banners = new Map();
let toastTimer = 0;
let toastGone = () => {};

/** For screen readers alone. @param {string} text */
export function announce(text) {
  if (text) find("#spoken").replaceChildren(element("p", {}, text));
}

/**
 * It takes no clicks and leaves by itself.
 * @param {string} text
 * @param {number} [milliseconds]
 * @param {() => void} [gone] called when it leaves or is replaced
 */
export function toast(text, milliseconds = 2500 + text.length * 35, gone = () => {}) {
  clearTimeout(toastTimer);
  toastGone();
  toastGone = gone;
  fill(find("#toast"), text && element("p", {}, text));
  if (text) toastTimer = window.setTimeout(() => toast(""), milliseconds);
}

/**
 * Say something about the position. It stays until the next move.
 * @param {string} text
 * @param {Choices} [choices]
 * @param {() => void} [dismiss]
 */
export function prompt(text, choices = {}, dismiss = () => prompt("")) {
  const bar = find("#prompt");
  // The same again is left alone, so that a button is not replaced under a finger.
  if (bar.textContent === (text && `${text}${Object.keys(choices).join("")}×`)) return;
  if (text) toast("");
  const hadFocus = bar.contains(document.activeElement);
  fill(bar, text && notice(text, choices, dismiss));
  announce(text);
  const next = bar.querySelector("button") ?? document.querySelector('#piles [tabindex="0"]');
  if (hadFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * It stays until it is dismissed, or replaced by another with the same name.
 * @param {string} name
 * @param {string} text
 * @param {Choices} [choices]
 */
export function banner(name, text, choices = {}) {
  const remove = () => banners.get(name)?.remove();
  remove();
  if (!text) return;
  const shown = notice(text, choices, remove);
  banners.set(name, shown);
  find("#banners").append(shown);
}

/** @param {string} text @param {Choices} choices @param {() => void} dismiss */
function notice(text, choices, dismiss) {
  const buttons = Object.entries(choices).map(([label, choose]) => button(label, choose));
  return element(
    "div",
    { class: "notice" },
    element("p", {}, text),
    buttons.length > 0 && element("div", { class: "choices" }, ...buttons),
    button("×", dismiss, { class: "dismiss", "aria-label": "Dismiss" }),
  );
}
