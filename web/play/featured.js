// The game of the day, from the table that the build has put in.

import { FEATURED } from "#protocol";
import { today } from "../base/days.js";

const DAY = 86_400_000;

/** @returns {string | undefined} a variant, unless today lies outside the table */
export function gameOfTheDay() {
  const place = FEATURED.days[(Date.parse(today()) - Date.parse(FEATURED.from)) / DAY];
  return FEATURED.games[Number(place)];
}
