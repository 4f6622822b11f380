// Finding a move in a view.

/** @import {TableView} from "#protocol" */

/** @param {TableView} view @param {number | null} card @param {string} pile */
export function moveText({ piles }, card, pile) {
  if (!card) return piles.find(({ id }) => id === pile)?.tap;
  const lifted = piles.flatMap(({ cards }) => cards).find(({ key }) => key === card);
  return lifted?.moves?.find(({ to }) => to === pile)?.text;
}
