// The player's language. Pages carry a copy of this inside them, so it leans on almost nothing.

import { KEYS, LANGUAGES } from "#protocol";
import { PREFIX } from "./prefix.js";

const KEY = `${PREFIX}${KEYS.cache}language`;

const isOurs = (/** @type {string} */ code) => Object.hasOwn(LANGUAGES, code);

/** Give the code of the language that the player chose, or else met on their first visit. */
export function storedLanguage() {
  try {
    return [localStorage.getItem(KEY) ?? ""].find(isOurs);
  } catch {
    return undefined;
  }
}

/** @param {string} code */
export function storeLanguage(code) {
  try {
    localStorage.setItem(KEY, code);
  } catch {
    // The address still holds the language, for as long as the tab is open.
  }
}

export const browsersLanguage = () =>
  navigator.languages.map((tag) => tag.split("-")[0]).find(isOurs);
