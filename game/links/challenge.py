"""A game's moves as the fragment of a link. docs/formats.md defines it, and it can never change."""

import re
from binascii import crc32
from typing import Literal, NamedTuple, TypeAlias, cast

from game.errors import GameError
from game.messages import message
from game.rules.moves import Move
from game.rules.position import deal

from .medals import Medal
from .numbering import read_moves, write_moves

MOST_MOVES = 1000
LONGEST = 2000  # characters
MOST_COUNT = 999_999_999

# "lost" stops at the last position that could be won, and "saved" is the reply to it.
# "practice" is a win of a deal that had been won before. It alone needs version 2.
ChallengeKind: TypeAlias = Literal["won", "practice", "lost", "saved"]

_VERSION = re.compile("c([0-9]+|$)")
_FORM = re.compile(
    "(?P<body>c(?:1(?!-practice)|2|3-(?P<medal>gold|silver|bronze|none))"
    "-(?P<kind>won|practice|lost|saved)(?P<counts>(?:-[0-9]{1,9}){5})-(?P<moves>[0-9A-Za-z]+))"
    "-(?P<check>[0-9a-f]{8})"
)
# What a mail program puts in where it breaks a long line.
_BREAKS = re.compile(r"\s|%20|%0[AaDd]")


class Challenge(NamedTuple):
    """The moves can be checked. The time, the help and the medal are only what the sender says."""

    kind: ChallengeKind
    moves: tuple[Move, ...]
    seconds: int = 0
    undos: int = 0
    restarts: int = 0
    hints: int = 0
    medal: Medal | None = None  # It alone needs version 3.

    @property
    def counts(self) -> tuple[int, int, int, int]:
        return self.seconds, self.undos, self.restarts, self.hints

    @property
    def is_from_the_deal(self) -> bool:
        """Say whether the sender played all of a win, so that there is something to beat."""
        return self.kind in ("won", "practice")


def is_challenge(fragment: str) -> bool:
    """Say whether a fragment was meant as a challenge, whole or not."""
    return bool(_VERSION.match(fragment))


def write_challenge(variant: str, number: str, challenge: Challenge) -> str | None:
    """Write the fragment, or return None for a game that is too long."""
    if len(challenge.moves) > MOST_MOVES:
        return None
    digits = write_moves(deal(variant, number), challenge.moves)
    counts = (min(count, MOST_COUNT) for count in (*challenge.counts, len(challenge.moves)))
    version = "c2" if challenge.kind == "practice" else "c1"
    head = f"c3-{challenge.medal}" if challenge.medal else version
    body = "-".join((head, challenge.kind, *map(str, counts), digits))
    return f"{body}-{_check(variant, number, body)}"


def read_challenge(variant: str, number: str, fragment: str) -> Challenge:
    """Read a fragment by playing its moves. Whatever follows its end is ignored."""
    version = _VERSION.match(fragment)
    if version and version[1] not in ("", "1", "2", "3"):
        raise GameError(message("link-too-new"))
    found = _FORM.match(_BREAKS.sub("", fragment[:LONGEST]))
    if not found and len(fragment) > LONGEST:
        raise GameError(message("link-too-long", count=LONGEST))
    if not found or found["check"] != _check(variant, number, found["body"]):
        raise GameError(message("link-changed"))
    seconds, undos, restarts, hints, length = map(int, found["counts"].split("-")[1:])
    if length > MOST_MOVES:
        raise GameError(message("holds-too-many-moves", count=MOST_MOVES))
    moves, end = read_moves(deal(variant, number), found["moves"], length)
    if end.won == (found["kind"] == "lost"):
        raise GameError(message("link-untrue"))
    kind, medal = cast(ChallengeKind, found["kind"]), cast(Medal | None, found["medal"])
    return Challenge(kind, moves, seconds, undos, restarts, hints, medal)


def _check(variant: str, number: str, body: str) -> str:
    return f"{crc32(f'{variant} {number} {body}'.encode()):08x}"
