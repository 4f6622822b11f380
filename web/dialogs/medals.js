// A medal in a list or a calendar.

import { element } from "../base/dom.js";
import { say } from "../base/words.js";

/** @import {RecentGame} from "#protocol" */

/** @typedef {NonNullable<RecentGame["medal"]>} Medal */

const PLACES = { gold: "1", silver: "2", bronze: "3" };

/** Its number tells it apart where its colour cannot. @param {Medal | null} [medal] */
export function medalSign(medal) {
  if (!medal || medal === "none") return null;
  const attributes = {
    class: `medal-sign ${medal}`,
    role: "img",
    "aria-label": say("medal", { medal }),
  };
  return element("span", attributes, PLACES[medal]);
}
