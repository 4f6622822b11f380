// The table by keys. Single letters work only while it has the focus.

import { spotOf } from "./elements.js";

/** @import {Spot} from "../layout/layout.js" */
/** @import {Table} from "./table.js" */

/**
 * @param {Table} table
 * @param {Record<string, (spot: Spot) => void>} shortcuts by lower-case key
 */
export function listenToKeys(table, shortcuts) {
  /** Along the piles as they lie on the screen: the columns, then the rest. @param {Spot} spot @param {number} way */
  function sideways(spot, way) {
    const piles = [...(table.layout?.piles ?? [])].sort(
      (one, other) =>
        Number(other.kind === "column") - Number(one.kind === "column") ||
        one.slot.x - other.slot.x,
    );
    const next = piles.at((piles.findIndex(({ id }) => id === spot.pile) + way) % piles.length);
    if (next) table.elements.focus({ pile: next.id, card: null });
  }

  /** @param {Spot} spot @param {(index: number) => number} choose */
  function along({ pile, card }, choose) {
    const cards = table.pile(pile)?.cards.filter(({ moves }) => moves);
    if (!card || !cards) return;
    const index = choose(cards.findIndex(({ key }) => key === card));
    table.elements.focus({ pile, card: cards[Math.max(0, Math.min(index, cards.length - 1))].key });
  }

  /** @type {typeof shortcuts} */
  const keys = {
    arrowleft: (spot) => sideways(spot, -1),
    arrowright: (spot) => sideways(spot, 1),
    arrowup: (spot) => along(spot, (index) => index - 1),
    arrowdown: (spot) => along(spot, (index) => index + 1),
    home: (spot) => along(spot, () => 0),
    end: (spot) => along(spot, () => Number.POSITIVE_INFINITY),
    enter: (spot) => table.tap(spot, { exact: true }),
    " ": (spot) => table.tap(spot, { exact: true }),
    escape: () => table.cancel(),
    f: (spot) => table.sendHome(spot.card),
    d: () => table.deal(),
    ...shortcuts,
  };

  table.root.addEventListener("keydown", (event) => {
    const spot = spotOf(event.target);
    if (!spot || event.ctrlKey || event.metaKey || event.altKey) return;
    const columns = table.view?.piles.filter(({ kind }) => kind === "column");
    const column = columns?.[Number(event.key) - 1]?.id;
    const action = keys[event.key.toLowerCase()];
    if (column) table.elements.focus({ pile: column, card: null });
    else if (action) action(spot);
    else return;
    event.preventDefault();
  });
}
