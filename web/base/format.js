// Figures as the page writes them. Anything that depends on the language is in words.js.

export const NONE = "–";

export const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");

/** @param {number | null} seconds */
export function duration(seconds) {
  if (seconds === null) return NONE;
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const head = hours ? `${hours}:${twoDigits(minutes)}` : minutes;
  return `${head}:${twoDigits(Math.floor(seconds % 60))}`;
}
