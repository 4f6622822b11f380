// The catalogue of sentences. `game/words/` holds its files, and reads them for the build.

import { FluentBundle, FluentNumber, FluentResource, FluentType } from "@fluent/bundle";
import { CATALOGUE, GAP, LOCALE } from "./catalogue.js";
import { today } from "./days.js";
import { duration, NONE } from "./format.js";
import { message } from "./message.js";
import { partsOf, site } from "./site.js";

/** @import {FluentValue, FluentVariable} from "@fluent/bundle" */
/** @import {Message} from "#protocol" */

/** @type {Record<string, string>} */
const SUITS = { "♣": "C", "♠": "S", "♥": "H", "♦": "D" };

/** An argument that only LIST can write. @extends {FluentType<string[]>} */
class Items extends FluentType {
  toString() {
    return this.value.join(", ");
  }
}

const inRegion = new RegExp(`^${LOCALE.split("-")[0]}-([A-Z]{2}|[0-9]{3})$`);
/** Dates follow the browser's region, if it names one for this language. */
export const DATE_LOCALE = navigator.languages.find((tag) => inRegion.test(tag)) ?? LOCALE;

/** Each format is slow to make, so it is made once. @type {Map<string, Intl.DateTimeFormat>} */
const dateFormats = new Map();

/** @param {FluentValue} day YYYY-MM-DD @param {Intl.DateTimeFormatOptions} parts */
function writeDay(day, parts) {
  const key = JSON.stringify(parts);
  const format =
    dateFormats.get(key) ?? new Intl.DateTimeFormat(DATE_LOCALE, { ...parts, timeZone: "UTC" });
  dateFormats.set(key, format);
  return format.format(Date.parse(String(day)));
}

const bundle = new FluentBundle(LOCALE, {
  useIsolating: false, // The marks would reach the clipboard.
  functions: {
    CARD: ([card], grammar) => {
      const symbol = String(card);
      const rank = symbol.slice(0, -1);
      // Fluent matches a variant such as [7] only to a number.
      const name = message("card-name", {
        rank: Number(rank) || rank,
        suit: SUITS[symbol.slice(-1)],
      });
      return write(name.id, { ...name.args, case: String(grammar.case ?? "plain") });
    },
    GAME: ([variant]) => nameOf(String(variant)),
    // This year goes without saying, unless `year` is "always".
    DAY: ([day], { year }) => {
      const isPlain = year !== "always" && String(day).startsWith(today().slice(0, 4));
      return writeDay(day, {
        day: "numeric",
        month: "short",
        year: isPlain ? undefined : "numeric",
      });
    },
    MONTH: ([day]) => writeDay(day, { month: "long", year: "numeric" }),
    // A language that must bend the name can ask for its number, from Monday's 1, and choose by that.
    WEEKDAY: ([day], { as }) =>
      as === "number"
        ? new FluentNumber(new Date(String(day)).getUTCDay() || 7)
        : writeDay(day, { weekday: "long" }),
    TIME: ([seconds]) => duration(Number(seconds.valueOf())),
    LIST: ([items], { type }) => {
      const list = new Intl.ListFormat(LOCALE, {
        type: type === "disjunction" ? type : "conjunction",
      });
      return list.format(/** @type {Items} */ (items).value);
    },
  },
});
bundle.addResource(new FluentResource(CATALOGUE));

/**
 * Write the sentence with this id, or one of Python's messages, or several in a row. Write the id
 * and the arguments' names out at each call, so that a test can check them.
 * @param {string | Message | Message[] | null | undefined} said nothing gives no text
 * @param {Message["args"]} [args]
 * @returns {string}
 */
export function say(said, args = {}) {
  if (!said) return "";
  if (Array.isArray(said)) return sentences(...said.map((each) => say(each)));
  if (typeof said !== "string") return write(said.id, said.args);
  return write(said, args);
}

/** Put written sentences one after another. @param {string[]} written */
export const sentences = (...written) => written.join(GAP);

const percents = new Intl.NumberFormat(LOCALE, { style: "percent" });

/** @param {number | null} share */
export const percent = (share) => (share === null ? NONE : percents.format(share));

/** @param {string} variant @returns {string} */
export function nameOf(variant) {
  const { game, rules } = partsOf(variant);
  if (!rules.length) return site.names[game];
  const names = rules.map((rule) => message("house-rule", { rule }));
  return say("game-with-rules", { game: site.names[game], rules: names });
}

/** @param {string} id @param {Message["args"]} args */
function write(id, args) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`The catalogue has no ${id}`);
  /** @type {Record<string, FluentVariable>} */
  const values = {};
  for (const [name, value] of Object.entries(args)) {
    if (Array.isArray(value))
      values[name] = new Items(value.map((item) => (typeof item === "string" ? item : say(item))));
    else values[name] = typeof value === "object" ? say(value) : value;
  }
  return bundle.formatPattern(pattern, values);
}
