// All that the script needs of the page's language. It is a file apart, so that nobody downloads another's.

import { site } from "./site.js";

/**
 * @typedef {object} Written by the build
 * @property {string} LOCALE
 * @property {string} GAP it stands between two sentences
 * @property {string} CATALOGUE the sentences that are said in play, in Fluent's syntax
 */

export const { LOCALE, GAP, CATALOGUE } = /** @type {Written} */ (
  await import(site.address(site.assets.words))
);
