// Showing a shared link's cards before Python is up, from the glimpse that the link carries. It may
// lie, so its one move is only held here until Python has found the table to be the same.

import { message } from "../../base/message.js";
import { Preview } from "./preview.js";

/** @import {CardView, Message, PileView, Update, View} from "#protocol" */

const GLIMPSE =
  /v1-([a-z-]+)\.([0-9A-Za-z-]{1,300})\.((?:[0-9A-Za-z]{3}){0,200})\.([0-9]{1,2})-([0-8])/;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const PLACES = `0123456789${LETTERS}`;
const MOST_CARDS = 104;

/** @param {string} address @returns {string | undefined} the variant of the glimpse in it */
export const glimpsedVariant = (address) => GLIMPSE.exec(address)?.[1];

export class GlimpsePreview extends Preview {
  #start;
  /** @type {string | null} */
  #move = null;

  /** @param {View} start @param {Message[]} rule */
  constructor(start, rule) {
    super();
    this.#start = start;
    this.rule = rule;
    this.play(history.state?.waiting ?? null);
  }

  /** @param {string} address @param {View} opening of the same variant @param {Message} rule */
  static read(address, opening, rule) {
    const [, , cards, moves, draws, task] = GLIMPSE.exec(address) ?? [];
    const written = cards?.split("-").map((pile) => /^([0-9]{1,3})([a-zA-Z]*)$/.exec(pile)) ?? [];
    if (written.length !== opening.piles.length) return null;
    let key = 0;
    const piles = opening.piles.map((pile, index) => {
      const [, hidden = MOST_CARDS + 1, letters = ""] = written[index] ?? [];
      const down = Array.from({ length: Number(hidden) }, () => ({ key: ++key }));
      return pileLike(
        pile,
        [...down, ...[...letters].map((each) => faceUp(each, ++key))],
        Number(draws),
      );
    });
    if (key > MOST_CARDS) return null;
    for (const move of moves.match(/.../g) ?? [])
      addMove(
        piles,
        [...move].map((each) => PLACES.indexOf(each)),
      );
    if (Number(task)) for (const pile of piles) pile.tap = undefined;
    const view = { ...opening, piles, deal: "", title: message("title-glimpse"), target: null };
    const count = Number(task);
    return new GlimpsePreview(view, count ? [message("puzzle-task", { count }), rule] : [rule]);
  }

  /** @param {string | null} text */
  play(text) {
    this.#move = text;
    history.replaceState({ ...history.state, waiting: text }, ""); // A reload keeps this.
    this.waiting = Boolean(text);
    this.update = { view: { ...this.#start, can_undo: this.waiting }, spoken: [] };
  }

  /** @param {Update} opened @returns {[number | null, string] | null} */
  moveAfter({ view: { piles }, as_glimpsed }) {
    if (!this.#move || !as_glimpsed) return null;
    const stock = piles.find(({ tap }) => tap === this.#move);
    if (stock) return [null, stock.id];
    const [source, above, target] = this.#move.split(" ").map(Number);
    return [piles[source].cards.at(-1 - above)?.key ?? null, piles[target].id];
  }
}

/** @param {string} letter @param {number} key @returns {CardView} */
function faceUp(letter, key) {
  const number = LETTERS.indexOf(letter);
  const [rank, suit] = ["A23456789TJQK"[number % 13], Math.floor(number / 13)];
  const name = message("card", { card: rank.replace("T", "10") + "♣♠♥♦"[suit] });
  return { key, face: rank + "CSHD"[suit], name };
}

/** Put other cards in a pile of the opening. @param {PileView} pile @param {CardView[]} cards @param {number} draws @returns {PileView} */
function pileLike(pile, cards, draws) {
  if (pile.kind === "stock") {
    const badge = /** @type {PileView["badge"]} */ ([
      draws,
      message("draws-unit", { count: draws }),
    ]);
    return { ...pile, cards, badge, caption: undefined, label: message("stock-label", { draws }) };
  }
  // The opening's label tells of its own cards, and the pile that it wraps does not.
  const label = /** @type {PileView["label"]} */ (
    pile.label.id === "empty-pile" ? pile.label.args.pile : pile.label
  );
  if (pile.kind === "waste")
    return { ...pile, cards, label, shows: cards.filter(({ face }) => face).length || 1 };
  if (pile.kind !== "column") return { ...pile, cards, label };
  const hidden = cards.filter(({ face }) => !face).length;
  for (const card of cards.slice(hidden)) card.moves = [];
  return { ...pile, cards, label: message("column", { number: Number(pile.id.slice(1)), hidden }) };
}

/** @param {PileView[]} piles @param {number[]} move */
function addMove(piles, [source, above, target]) {
  const [card, to] = [piles[source]?.cards.at(-1 - above), piles[target]?.id];
  if (!card?.face || !to) return;
  card.moves = [...(card.moves ?? []), { text: `${source} ${above} ${target}`, to }];
  card.tap = card.moves.length === 1 && piles[source].kind !== "foundation" ? to : undefined;
}
