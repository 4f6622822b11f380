// The language of an address is its first folder. English has none.

import { LANGUAGES } from "#protocol";

export const ENGLISH = "en";

/** @param {string} root of the site @param {string} address */
export function languageOf(root, address) {
  const code = address.slice(root.length).split("/")[0];
  return Object.hasOwn(LANGUAGES, code) ? code : ENGLISH;
}

/** Give an address as it is in some language. @param {string} root @param {string} address @param {string} code */
export function translated(root, address, code) {
  const folder = LANGUAGES[languageOf(root, address)];
  return root + LANGUAGES[code] + address.slice(root.length + folder.length);
}
