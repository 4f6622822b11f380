// The player's language. Pages carry a copy of this inside them, so it leans on almost nothing.

import { KEYS, LANGUAGES } from "#protocol";
import { PREFIX } from "./access.js";

const VERSION = 1;

const isOurs = (/** @type {string} */ code) => Object.hasOwn(LANGUAGES, code);

/** Give the code of the language that the player chose, or else met on their first visit. */
export function storedLanguage() {
  try {
    const text = localStorage.getItem(`${PREFIX}language`);
    // Someone who has played, and has no language stored, has been playing in English.
    if (text === null) return localStorage.getItem(`${PREFIX}${KEYS.cache}last`) ? "en" : undefined;
    const { version, code } = JSON.parse(text);
    return version === VERSION && isOurs(code) ? String(code) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} code */
export function storeLanguage(code) {
  try {
    localStorage.setItem(`${PREFIX}language`, JSON.stringify({ version: VERSION, code }));
  } catch {
    // The address still holds the language, for as long as the tab is open.
  }
}

export const browsersLanguage = () =>
  navigator.languages.map((tag) => tag.split("-")[0]).find(isOurs);
