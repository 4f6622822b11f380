// Figures and dates as the page writes them.

export const NONE = "–";

const two = (/** @type {number} */ number) => String(number).padStart(2, "0");

/** @param {number | null} seconds */
export function duration(seconds) {
  if (seconds === null) return NONE;
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(Math.floor(seconds % 60))}`;
}

/** @param {number | null} share */
export const percent = (share) => (share === null ? NONE : `${Math.round(share * 100)}%`);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A local date as YYYY-MM-DD. @param {Date} [date] */
export const dayOf = (date = new Date()) =>
  `${String(date.getFullYear()).padStart(4, "0")}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;

/** Noon, which no change of the clocks can push into another day. @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);

const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

/** Not toLocaleDateString, whose first call takes longer than drawing the table. @param {string} day */
export function shortDay(day, withYear = day.slice(0, 4) !== dayOf().slice(0, 4)) {
  const [year, month, date] = day.split("-").map(Number);
  return `${date} ${MONTHS[month - 1].slice(0, 3)}${withYear ? ` ${year}` : ""}`;
}

/** @param {Date} date */
export const monthName = (date) => `${MONTHS[date.getMonth()]} ${date.getFullYear()}`;
