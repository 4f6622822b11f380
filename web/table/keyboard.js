// The cards by keys. They work while the focus is on the table, or on one of its buttons.

import { find } from "../base/dom.js";
import { keyOf } from "../base/keys.js";
import { spotOf } from "./elements.js";

/** @import {Spot} from "../layout/layout.js" */
/** @import {Hand} from "./hand.js" */

/** @param {Hand} hand */
export function listenToKeys(hand) {
  const { table } = hand;

  /** Go to a card, and spread its column if it is too thin to read. @param {Spot} spot */
  function goTo(spot) {
    const { pile, card } = table.elements.focus(spot);
    const { spread } = table.highlights;
    if (spread && spread !== pile) table.highlight({ spread: null });
    if (table.isTooThin(card) && !table.highlights.card) table.highlight({ spread: pile });
  }

  /** Go along the piles as they lie on the screen: the columns, then the rest. @param {Spot} spot @param {number} way */
  function sideways(spot, way) {
    const piles = [...(table.layout?.piles ?? [])].sort(
      (one, other) =>
        Number(other.kind === "column") - Number(one.kind === "column") ||
        one.slot.x - other.slot.x,
    );
    const next = piles.at((piles.findIndex(({ id }) => id === spot.pile) + way) % piles.length);
    if (next) goTo({ pile: next.id, card: null });
  }

  /** @param {Spot} spot @param {(index: number) => number} choose */
  function along({ pile, card }, choose) {
    const cards = table.pile(pile)?.cards.filter(({ name }) => name);
    if (!card || !cards) return;
    const index = choose(cards.findIndex(({ key }) => key === card));
    goTo({ pile, card: cards[Math.max(0, Math.min(index, cards.length - 1))].key });
  }

  /** These may be held down. @type {Record<string, (spot: Spot) => unknown>} */
  const travel = {
    arrowleft: (spot) => sideways(spot, -1),
    arrowright: (spot) => sideways(spot, 1),
    arrowup: (spot) => along(spot, (index) => index - 1),
    arrowdown: (spot) => along(spot, (index) => index + 1),
    home: (spot) => along(spot, () => 0),
    end: (spot) => along(spot, () => Number.POSITIVE_INFINITY),
  };
  /** These act once, however long they are held. @type {typeof travel} */
  const act = {
    enter: (spot) => hand.tap(spot, true),
    " ": (spot) => hand.tap(spot, true),
    escape: () => table.select(),
    f: ({ card }) => hand.sendHome(card),
    w: ({ card }) => card && hand.player.explain(card, false),
    d: () => hand.draw(),
  };

  find("#table").addEventListener("keydown", (event) => {
    const { target, ctrlKey, metaKey, altKey, repeat } = event;
    const key = keyOf(event);
    const presses = (key === "enter" || key === " ") && !spotOf(target);
    const isControl = target instanceof HTMLElement && target.matches("button, a");
    if (ctrlKey || metaKey || altKey || target instanceof HTMLInputElement) return;
    if (presses && isControl) return;
    const columns = table.view?.piles.filter(({ kind }) => kind === "column") ?? [];
    const column = /^\d$/.test(key) && columns[(Number(key) + 9) % 10];
    if (!column && !travel[key] && !act[key]) return;
    event.preventDefault();
    if (!table.layout || presses) return;
    if (column) goTo({ pile: column.id, card: null });
    else (travel[key] ?? (repeat ? null : act[key]))?.(table.elements.cursor);
  });
  table.root.addEventListener("keyup", ({ key }) => key === "Tab" && goTo(table.elements.cursor));
}
