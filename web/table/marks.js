// Which cards and piles are marked, given what the player is in the middle of.

import { topOf } from "../layout/layout.js";

/** @import {CardView, TableView} from "#protocol" */
/** @import {Arrow, Mark} from "../art/marks.js" */
/** @import {Layout} from "../layout/layout.js" */

/** @typedef {{card: number | null, pile: string}} Pointer */

/**
 * @typedef {object} Highlights
 * @property {number | null} card lifted or tapped, and waiting for a pile
 * @property {string | null} pile tapped, and waiting for a card
 * @property {(string | number)[]} choices the piles or cards that would complete the move
 * @property {number[]} held the cards being dragged
 * @property {string | null} spread a column that is laid out over the rest
 * @property {{card: number, parents: number[], children: number[]} | null} relatives
 * @property {(string | number)[]} named the piles or cards that the coach is speaking of
 * @property {(string | number)[]} wrong the piles or cards of a move that is a mistake
 * @property {Pointer | null} advice
 * @property {Pointer | null} tutorial it gives way to advice
 */

/** @returns {Highlights} */
export function noHighlights() {
  const nothing = { card: null, pile: null, spread: null, relatives: null };
  return { ...nothing, choices: [], held: [], named: [], wrong: [], advice: null, tutorial: null };
}

/**
 * Where two marks fall on one card, the later wins.
 * @param {TableView} view
 * @param {Layout} layout
 * @param {Highlights} highlights
 * @param {boolean} markMovable
 */
export function marksFor(view, layout, highlights, markMovable) {
  const { card, pile, choices, relatives } = highlights;
  const advice = highlights.advice ?? highlights.tutorial;
  /** @type {Map<string | number, Mark>} */
  const marks = new Map();
  /** @param {(string | number | null)[]} ids cards or piles @param {Mark} mark */
  const set = (ids, mark) => {
    for (const id of ids) {
      if (id) marks.set((typeof id === "string" && topOf(layout, id)?.key) || id, mark);
    }
  };
  const liftable = view.piles.flatMap(({ cards }) => cards).filter(({ moves }) => moves);
  const keysOf = (/** @type {typeof liftable} */ cards) => cards.map(({ key }) => key);

  if (pile) set(keysOf(liftable), "dim");
  if (!pile && !card && !view.won) {
    if (markMovable) set(keysOf(liftable.filter(({ moves }) => moves?.length)), "movable");
    set(view.marked, "last");
    set(finishedRuns(view), "target");
  }
  if (advice && !pile) {
    const tail = view.piles
      .map(({ cards }) => keysOf(cards))
      .find((keys) => keys.includes(advice.card ?? 0));
    if (tail) set(tail.slice(tail.indexOf(advice.card ?? 0)), "carried");
  }
  if (!pile) set(highlights.named, "named");
  set(highlights.wrong, "wrong");
  if (advice && !pile) {
    set([advice.pile], advice.card ? "advised place" : "advised");
    set([advice.card], "advised");
  }
  // While the advised card is in hand, its place stands out from the others that would take it.
  const others = choices.filter((id) => !card || card !== advice?.card || id !== advice.pile);
  set(others, "target");
  set([card, pile], "chosen");
  if (relatives) {
    set(relatives.children, "child");
    set(relatives.parents, "target");
    set([relatives.card], "chosen");
  }
  return marks;
}

/** List the king of each whole run that waits for a tap to send it home. @param {TableView} view */
function finishedRuns({ piles }) {
  const homes = piles.filter(({ kind }) => kind === "foundation").map(({ id }) => id);
  const goesHome = (/** @type {CardView} */ { moves }) =>
    moves?.some(({ to }) => homes.includes(to));
  return piles.flatMap(({ cards }) =>
    cards
      .slice(0, -1)
      .filter(goesHome)
      .map(({ key }) => key),
  );
}

/**
 * Route the advice's arrow over the felt beneath the columns, where it covers no card. Where
 * there is no such way, as to a pile that is no column, the card points from below its index.
 * @param {Layout} layout
 * @param {Highlights} highlights
 * @returns {Arrow | null}
 */
export function arrowFor(layout, highlights) {
  const { card, piles, places, spread } = layout;
  const advice = highlights.advice ?? highlights.tutorial;
  const lifted = places.find(({ key }) => key === advice?.card);
  const [from, to] = [lifted?.pile, advice?.pile].map((id) => piles.find((each) => each.id === id));
  if (!lifted || !from || !to || spread || highlights.card || highlights.pile) return null;
  const footOf = (/** @type {typeof from} */ { id, slot }) => ({
    x: slot.x + card.width / 2,
    y: (topOf(layout, id) ?? slot).y + card.height,
  });
  const [start, end] = [footOf(from), footOf(to)];
  const clearance = 14 + card.width * 0.2;
  const least = Math.max(start.y, end.y) + clearance;
  if (from.kind !== "column" || to.kind !== "column" || least > layout.floor) {
    const at = { x: start.x, y: start.y - (card.height - card.strip) / 2 };
    return { at, towards: { x: end.x, y: end.y - card.height / 2 } };
  }
  const passed = piles
    .filter(({ kind }) => kind === "column")
    .map(footOf)
    .filter(({ x }) => (x - start.x) * (x - end.x) <= 0);
  const below = Math.max(...passed.map(({ y }) => y)) + clearance;
  // With no room under a long column, it passes behind it.
  return { start, end, depth: below <= layout.floor ? below : least };
}
