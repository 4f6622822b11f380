"""A card as a small integer, and its text.

A card is `suit * 13 + rank`, so the card after it on its foundation is `card + 1`.
In a column it may also carry the FACE_DOWN bit. With two decks, one of each equal pair carries the
TWIN bit, so that the page and the solver can follow it. No rule tells the two apart. With fewer suits,
a card keeps its number but shows another suit, and those that then look alike are twins too.
"""

from functools import cache
from typing import TypeAlias

from game.errors import GameError, excerpt
from game.messages import message

Card: TypeAlias = int

RANKS = "A23456789TJQK"
SUITS = "CSHD"  # the order of the foundations
ACE, KING = 0, 12
DECK = range(52)
FACE_DOWN, TWIN = 64, 128
TWO_DECKS = bytes(DECK) + bytes(card | TWIN for card in DECK)


def rank(card: Card) -> int:
    return card % FACE_DOWN % 13


def suit(card: Card) -> int:
    return card % FACE_DOWN // 13


def is_red(card: Card) -> bool:
    return suit(card) >= 2


def symbol(card: Card) -> str:
    """The written name of a face-up card, such as "7♥"."""
    return RANKS[rank(card)].replace("T", "10") + "♣♠♥♦"[suit(card)]


TEXT = {card: RANKS[rank(card)] + SUITS[suit(card)] for card in TWO_DECKS}
TEXT |= {card | FACE_DOWN: text.lower() for card, text in TEXT.items()}
_BY_TEXT = {text: card for card, text in TEXT.items() if card < TWIN}

# Tables for bytes.translate. A face is a card turned up, whichever deck it is from.
TURN_UP = bytes(byte & ~FACE_DOWN for byte in range(256))
ONE_DECK = bytes(byte & ~TWIN for byte in range(256))
FACES = TURN_UP.translate(ONE_DECK)
_FACE_UP = bytes(byte for byte in range(256) if not byte & FACE_DOWN)


@cache
def alike_table(suits: int) -> bytes:
    """Make a table that gives all twins one byte, and leaves face-down cards face down."""
    shown = {4: "CSHD", 2: "SSHH", 1: "SSSS"}[suits]
    changes = [13 * (SUITS.index(shown[suit(card)]) - suit(card)) for card in DECK]
    return bytes(byte + changes[FACES[byte]] if FACES[byte] in DECK else byte for byte in ONE_DECK)


def parse_card(text: object) -> Card:
    """Read "7H", or "7h" for the same card face down."""
    if not isinstance(text, str) or text not in _BY_TEXT:
        raise GameError(message("not-a-card", text=excerpt(text)))
    return _BY_TEXT[text]


def face_down_in(cards: bytes) -> bytes:
    return cards.translate(None, _FACE_UP)


def count_face_down(column: bytes) -> int:
    return len(face_down_in(column))


def turn_top_up(column: bytes) -> bytes:
    if column and column[-1] & FACE_DOWN:
        return column[:-1] + bytes((column[-1] - FACE_DOWN,))
    return column
