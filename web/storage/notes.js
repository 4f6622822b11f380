// Small things that only the page remembers, and can forget without harm.

import { KEYS } from "#protocol";
import { local } from "./local.js";

/** @param {string} name */
function note(name) {
  return {
    read: () => local.read(KEYS.cache + name),
    write: (text = "1") => local.cache(KEYS.cache + name, text),
  };
}

export const lastAddress = note("last");
export const tutorialTaught = note("taught");
export const recordsSafeguarded = note("safeguarded");
export const recordsOffered = note("offered");
