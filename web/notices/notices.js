// Words for the player. One notice shows at a time; the others wait, and come back when it goes.

import { button, element, fill, find } from "../base/dom.js";
import { Signal } from "../base/signal.js";
import { say } from "../base/words.js";

/** @typedef {[label: string, choose: () => unknown]} Choice */
/** @typedef {(Choice | false | null | undefined)[]} Choices the first is the one recommended */

/**
 * @typedef {object} Notice
 * @property {(typeof RANKS)[number]} rank
 * @property {string} text
 * @property {Choices} [choices]
 * @property {boolean} [busy] it shows that work is going on
 * @property {() => unknown} [onDismiss]
 */

// The first that has something to say is shown. An answer is to something that the player did.
// A warning is standing once the player has gone to another address.
const RANKS = /** @type {const} */ ([
  "passing",
  "answer",
  "warning",
  "news",
  "standing",
  "offer",
  "tutorial",
  "aside",
]);
const CARD = /((?:10|[2-9AJQK])[♣♠♥♦])/;

/** By name. @type {Map<string, Notice>} */
const waiting = new Map();
/** @type {Notice | undefined} */
let shown;
let [hushed, toastTimer] = [false, 0];

export const notices = {
  /** Sends the rank of what is now shown. @type {Signal<Notice["rank"] | undefined>} */
  changed: new Signal(),
  /** The button that had the focus has gone. @type {Signal} */
  lostFocus: new Signal(),

  get shown() {
    return shown?.rank;
  },

  /** Show a notice in place of any with the same name, or with null, take that away. @param {string} name @param {Notice | null} notice */
  set(name, notice) {
    waiting.delete(name);
    if (notice) waiting.set(name, notice);
    draw();
  },

  /** Let what the next address brings go ahead of the warnings that are waiting now. */
  age() {
    for (const [name, notice] of waiting)
      if (notice.rank === "warning") waiting.set(name, { ...notice, rank: "standing" });
    draw();
  },

  /** Hold everything back, as during the celebration. @param {boolean} quiet */
  hush(quiet) {
    hushed = quiet;
    draw();
  },
};

/** Say something to screen readers alone. @param {string} text */
export function announce(text) {
  if (text) find("#spoken").replaceChildren(element("p", {}, text));
}

/** Say something that leaves by itself. @param {string} text @param {number} [milliseconds] */
export function toast(text, milliseconds = 2500 + text.length * 40) {
  clearTimeout(toastTimer);
  notices.set("toast", text ? { rank: "passing", text } : null);
  if (text) toastTimer = window.setTimeout(() => toast(""), milliseconds);
}

/**
 * Answer the player. It stays until the next move.
 * @param {string} text
 * @param {Choices} [choices]
 * @param {() => unknown} [onDismiss]
 */
export function prompt(text, choices, onDismiss) {
  if (text) waiting.delete("toast");
  notices.set("prompt", text ? { rank: "answer", text, choices, onDismiss } : null);
}

/** Warn of something until it is dismissed. @param {string} name @param {string} text @param {Choices} [choices] */
export function warn(name, text, choices) {
  notices.set(name, text ? { rank: "warning", text, choices } : null);
}

/** Mark up the cards in some words: in their colour to the eye, and by name to a screen reader. @param {string} text */
export function withCards(text) {
  return text.split(CARD).map((part, index) => {
    const name = index % 2 && say("card", { card: part });
    const look = /[♥♦]/.test(part) ? "card red" : "card";
    return name ? element("b", { class: look, role: "img", "aria-label": name }, part) : part;
  });
}

function draw() {
  const ranked = [...waiting.values()].sort(
    (a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank),
  );
  const notice = hushed ? undefined : ranked[0];
  if (notice === shown) return;
  const [holder, before] = [find("#notice"), shown];
  shown = notice;
  const labels = (/** @type {Notice} */ each) => String(offered(each).map(([label]) => label));
  if (notice && before?.rank === notice.rank && labels(before) === labels(notice)) {
    // Only the words change, so that no button is replaced under a finger.
    if (before.text !== notice.text) fill(find("#notice p"), ...withCards(notice.text));
  } else {
    const hadFocus = holder.contains(document.activeElement);
    fill(holder, notice && render(notice));
    const next = holder.querySelector(".choices button");
    if (hadFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
    else if (hadFocus) notices.lostFocus.send();
  }
  notices.changed.send(notice?.rank);
}

/** @param {Notice} notice */
function render(notice) {
  const { rank, text, busy } = notice;
  const buttons = offered(notice).map(([label], index) =>
    button(label, () => shown && offered(shown)[index][1](), {
      class: `button ${index ? "quiet" : "primary"}`,
    }),
  );
  return element(
    "div",
    { class: `notice ${rank}` },
    element("p", {}, ...withCards(text)),
    busy && element("progress", { "aria-label": say("working") }),
    buttons.length > 0 && element("div", { class: "choices" }, ...buttons),
    rank !== "passing" && button("×", dismiss, { class: "dismiss", "aria-label": say("dismiss") }),
  );
}

/** @param {Notice} notice */
function offered({ choices = [] }) {
  return choices.flatMap((choice) => (choice ? [choice] : []));
}

function dismiss() {
  const notice = shown;
  for (const [name, each] of waiting) if (each === notice) notices.set(name, null);
  notice?.onDismiss?.();
}
