// Where this copy of the site lives, and what the build put in it.

import { PUZZLES } from "#protocol";

/**
 * @type {{
 *   root: string, names: Record<string, string>, worksOffline: boolean,
 *   assets: {app: string, worker: string, courts: string, rules: string}
 * }}
 */
const built = JSON.parse(document.getElementById("site")?.textContent ?? "");
const root = new URL(built.root, location.href);

export const site = {
  ...built,
  address: (/** @type {string} */ path) => new URL(path, root).href,
};

export const [HOME, COURSE] = ["", "learn"];

/** @param {string} address @returns {string | null} a page of the app, or null for any other */
export function pageAt(address) {
  const path = address.split(/[?#]/)[0].replace(/index\.html$/, "");
  const pages = [HOME, COURSE, PUZZLES, ...Object.keys(site.names)];
  return pages.find((page) => path === site.address(page && `${page}/`)) ?? null;
}

/** @param {string} page */
export const hasTable = (page) => page !== HOME && page !== COURSE;

/** Split a variant's slug into its game's and its house rules. @param {string} variant */
export function partsOf(variant) {
  const [game, ...rules] = variant.split("+");
  return { game, rules };
}
