"""What the cells, reserves or waste in the rest of a board can give to the table."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.piles import Waste
from game.rules.variants import Rules

from .board import GAP_BYTE, pack_cells, pack_waste, unpack_waste


class Offer(NamedTuple):
    card: Card
    rest: bytes  # Once the card has gone.
    draws: int = 0  # To bring it to the top of the waste.
    is_last_pass: bool = False  # The cards that are passed over will stay buried.


@lru_cache(maxsize=4096)
def offers(rules: Rules, rest: bytes) -> list[Offer]:
    """List each card that can be played next, after any number of draws.

    A draw onto a waste changes nothing else, so it can always wait until its card is wanted.
    """
    if not rest:
        return []
    if not isinstance(kind := rules.stock, Waste):
        piles = rest.split(GAP_BYTE)
        return [
            Offer(pile[-1], pack_cells([*piles[:index], pile[:-1], *piles[index + 1 :]]))
            for index, pile in enumerate(piles)
        ]
    waste, stock, redeals = unpack_waste(rest)
    found: dict[Card, Offer] = {}
    draws = turned = 0
    while turned < 2:  # One whole pass shows all that any later one would.
        if waste and waste[-1] not in found:
            left = pack_waste(waste[:-1], stock, redeals)
            found[waste[-1]] = Offer(waste[-1], left, draws, kind.is_last_pass(redeals))
        if not kind.can_draw(stock, waste, redeals):
            break
        draws, turned = draws + 1, turned + (not stock)
        _, stock, waste, redeals = kind.draw((), stock, waste, redeals)
    return [*found.values()]


def has_free_cell(rules: Rules, rest: bytes) -> bool:
    return rules.cells.take_cards and (len(rest) + 1) // 2 < rules.cells.count


def after_a_draw(rules: Rules, rest: bytes) -> bytes | None:
    if not rest or not isinstance(kind := rules.stock, Waste):
        return None
    waste, stock, redeals = unpack_waste(rest)
    if not kind.can_draw(stock, waste, redeals):
        return None
    _, stock, waste, redeals = kind.draw((), stock, waste, redeals)
    return pack_waste(waste, stock, redeals)


def stacks_in(rules: Rules, rest: bytes) -> tuple[list[list[Card]], list[Card]]:
    """Lay the rest out for the deadlock proof: piles that give their last card, and cards to come.

    Those come onto the first pile, the last of them first. With a pass to spare, every card counts
    as a pile of its own.
    """
    if not isinstance(kind := rules.stock, Waste):
        return [[*pile] for pile in rest.split(GAP_BYTE)], []
    waste, stock, redeals = unpack_waste(rest)
    if kind.is_last_pass(redeals):
        return [[*waste]], [*stock[::-1]]
    return [[card] for card in waste + stock], []
