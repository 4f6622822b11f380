// The one place that decides the player's language. Every page carries a copy, so it is kept small.

import { KEYS, LANGUAGES } from "#protocol";
import { parseJson } from "../base/failures.js";
import { ENGLISH } from "../base/languages.js";
import { PREFIX, unlessRefused } from "../storage/access.js";

const VERSION = 1;

/** The offline page adds this to a query, when it has had to open another language than was named. */
export const FELL_BACK = "offline";

const isOurs = (/** @type {string} */ code) => Object.hasOwn(LANGUAGES, code);
const read = (/** @type {string} */ key) =>
  unlessRefused(() => localStorage.getItem(PREFIX + key), null);

/** Give the code of the language that the player chose, or else met on their first visit. */
export function storedLanguage() {
  const text = read("language");
  // Someone who has played, and has no language stored, has been playing in English.
  if (text === null) return read(`${KEYS.cache}last`) ? ENGLISH : undefined;
  const { version, code } = parseJson(text) ?? {};
  return version === VERSION && isOurs(code) ? String(code) : undefined;
}

/** If it cannot be stored, the address holds it while the tab is open. @param {string} code */
export function storeLanguage(code) {
  const text = JSON.stringify({ version: VERSION, code });
  unlessRefused(() => localStorage.setItem(`${PREFIX}language`, text), undefined);
}

/** Our Chinese is Simplified, so for a reader of Traditional it comes after their other languages. */
function browsersLanguages() {
  const tags = navigator.languages;
  const isTraditional = (/** @type {string} */ tag) => /^zh-(hant|tw|hk|mo)/i.test(tag);
  // A browser adds a bare "zh" by itself.
  const first = tags.filter(
    (tag) => !isTraditional(tag) && !(tag === "zh" && tags.some(isTraditional)),
  );
  return [...first, ...tags].map((tag) => tag.split("-")[0]);
}

/** Give the language for an address that names none. */
export function playersLanguage() {
  // On iOS an installed app starts with empty storage, so its address says what it was installed in.
  const wanted = location.search === "?resume" ? [location.hash.slice(1)] : browsersLanguages();
  return storedLanguage() ?? wanted.find(isOurs) ?? ENGLISH;
}

/**
 * Choose the language in which to show a page.
 * @param {string} code of the page that the browser has opened
 * @param {string} [visit] how it came there, as the browser's navigation timing has it
 */
export function languageToShow(code, visit) {
  if (new URLSearchParams(location.search).has(FELL_BACK)) return code;
  // Back may lead to a page from before a change of language.
  if (visit === "back_forward") return storedLanguage() ?? code;
  if (code !== ENGLISH) return code;
  // A reload is no first visit, even where nothing can be stored.
  return visit === "reload" ? (storedLanguage() ?? code) : playersLanguage();
}
