// Which cards and piles are lit, given what the player is in the middle of.

import { topOf } from "../layout/layout.js";

/** @import {TableView} from "#protocol" */
/** @import {Layout, Rect} from "../layout/layout.js" */
/** @import {Mark} from "./painter.js" */

/**
 * @typedef {object} Attention
 * @property {number | null} card lifted or tapped, and waiting for a pile
 * @property {string | null} pile tapped, and waiting for a card
 * @property {(string | number)[]} choices the piles or cards that would complete the move
 * @property {{card: number, parents: number[], children: number[]} | null} relatives
 * @property {{card: number | null, pile: string | null} | null} advice without a pile, only a clue
 */

/**
 * @param {TableView} view
 * @param {Layout} layout
 * @param {Attention} attention
 * @param {boolean} markMovable
 */
export function marksFor(view, layout, { card, pile, choices, relatives, advice }, markMovable) {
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
  else if (card) set([card], "child");
  else if (!view.won) {
    if (markMovable) set(keysOf(liftable.filter(({ moves }) => moves?.length)), "movable");
    set(view.marked, "last");
  }
  set([pile], "child");
  set(choices, "lit");
  if (relatives) {
    set([relatives.card], "last");
    set(relatives.children, "child");
    set(relatives.parents, "lit");
  }
  if (advice && !pile) set([advice.card, advice.pile], "lit");
  return marks;
}

/** @param {Layout} layout @param {Attention} attention @returns {{from: Rect, to: Rect} | null} */
export function arrowFor(layout, { advice, card, pile: destination }) {
  const from = layout.places.find(({ key }) => key === advice?.card);
  const pile = layout.piles.find(({ id }) => id === advice?.pile);
  if (!from || !pile || layout.spread || card || destination) return null;
  const { x, y } = topOf(layout, pile.id) ?? pile.slot;
  return {
    from: { ...from, width: layout.card.width, height: from.shows },
    to: { ...pile.slot, x, y },
  };
}
