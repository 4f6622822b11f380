// Where this copy of the site lives, and what the build put in it.

import { LANGUAGES, PUZZLES } from "#protocol";
import { translated } from "./languages.js";

/**
 * @type {{
 *   root: string, language: string, names: Record<string, string>, worksOffline: boolean,
 *   assets: {app: string, later: string, worker: string, courts: string, rules: string, words: string,
 *     dialogs: string}
 * }}
 */
const built = JSON.parse(document.getElementById("site")?.textContent ?? "");
const root = new URL(built.root, location.href);

export const site = {
  ...built,
  /** Give the address of a file, or of a link that each friend will read in their own language. */
  address: (/** @type {string} */ path) => new URL(path, root).href,
  /** Give the address of a page in the language on the screen. */
  link: (/** @type {string} */ path) => new URL(LANGUAGES[built.language] + path, root).href,
};

export const [HOME, COURSE, PROGRESS] = ["", "learn", "progress"];

/** @param {string} address @returns {string | null} a page of the app, or null for any other */
export function pageAt(address) {
  const path = address.split(/[?#]/)[0].replace(/index\.html$/, "");
  const pages = [HOME, COURSE, PROGRESS, PUZZLES, ...Object.keys(site.names)];
  return pages.find((page) => path === site.link(page && `${page}/`)) ?? null;
}

/** Give an address of the site as it is in some language. @param {string} code @param {string} address */
export const inLanguage = (code, address) => translated(root.href, address, code);

/** @param {string} page */
export const hasTable = (page) => ![HOME, COURSE, PROGRESS].includes(page);

/** Split a variant's slug into its game's and its house rules. @param {string} variant */
export function partsOf(variant) {
  const [game, ...rules] = variant.split("+");
  return { game, rules };
}
