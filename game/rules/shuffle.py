"""From a deal number to a deck, exactly as PySolFC does it."""

import random
import re
from collections.abc import Callable

from game.errors import GameError, excerpt
from game.messages import message

from .cards import SUITS, TWO_DECKS, Card

MOST_DIGITS = 64
LONGEST_TEXT = 200
LAST_MICROSOFT_DEAL = 2**33 - 1
FIRST_MERSENNE_DEAL = 32000

# As PySolFC shows it, or with the digits grouped as people write them. A dot or a dash needs three
# digits after it, since "1.5" and "3-5" mean something else.
_PASTED = re.compile(r"#?\s*(ms)?\s*([0-9]+(?:[,\s][0-9]+|[-.][0-9]{3,})*)", re.IGNORECASE)
# Japanese and Chinese keyboards type these. Unicode's own folding would also read 10² as 102.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


def deal_number(deal: int | str) -> str:
    """The one spelling of a deal number as a player may paste it: "#MS 1,000,000" is "ms1000000".

    It is text because numbers outgrow JavaScript's integers.
    """
    if isinstance(deal, bool) or not isinstance(deal, int | str):
        raise GameError(message("deal-of-wrong-type", type=type(deal).__name__))
    too_long = GameError(message("deal-too-long", count=MOST_DIGITS))
    if abs(deal) >= 10**MOST_DIGITS if isinstance(deal, int) else len(deal) > LONGEST_TEXT:
        raise too_long
    text = str(deal).translate(_FULL_WIDTH).strip()
    if re.match(r"#?\s*(ms)?\s*-[0-9]", text, re.IGNORECASE):
        raise GameError(message("deal-negative"))
    match = _PASTED.fullmatch(text)
    if not match:
        raise GameError(
            message("not-a-deal", text=excerpt(text)) if text else message("deal-empty")
        )
    digits = re.sub("[^0-9]", "", match[2]).lstrip("0")
    if not digits:
        raise GameError(message("deal-zero"))
    if len(digits) > MOST_DIGITS:
        raise too_long
    if match[1] and int(digits) > LAST_MICROSOFT_DEAL:
        raise GameError(message("past-last-ms-deal", last=str(LAST_MICROSOFT_DEAL)))
    # Below 32000 both spellings give the same cards.
    return f"ms{digits}" if match[1] and int(digits) >= FIRST_MERSENNE_DEAL else digits


def shuffled_deck(deal: int | str, decks: int = 1) -> list[Card]:
    """List the cards in the order in which they are drawn."""
    text = deal_number(deal)
    number = int(text.removeprefix("ms"))
    microsoft = text.startswith("ms") or number < FIRST_MERSENNE_DEAL
    pick = _microsoft_picker(number) if microsoft else _mersenne_picker(number)
    deck = list(TWO_DECKS[: 52 * decks])
    if microsoft and decks == 1:
        deck = [SUITS.index(suit) * 13 + rank for rank in range(13) for suit in "CDHS"]
    for last in range(len(deck) - 1, 0, -1):
        other = pick(last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return deck[::-1]


def _microsoft_picker(number: int) -> Callable[[int], int]:
    state = number % 2**32

    def pick(choices: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**33
        high = state >> 16
        if number < 2**31:
            return high % 32768 % choices
        if number < 2**32:
            return (high % 32768 + 32768) % choices
        return (high % 65536 + 1) % choices

    return pick


def _mersenne_picker(number: int) -> Callable[[int], int]:
    # Only random() is the same in every Python; shuffle and randrange give other deals.
    generator = random.Random(number)
    return lambda choices: int(generator.random() * choices)
